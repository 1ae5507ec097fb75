"""Matches and tournaments, between built-in players, outside engines and Python functions."""

import inspect
import json
import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike

from ._replies import Json, build
from ._tablero import Contest, Move, State
from .errors import BadRequest

Player = str | Callable[[State], Move | str] | Callable[[State, random.Random], Move | str]
"""A player's name, or a function of the state and, if it likes, of a seeded `Random`."""

Players = Sequence[Player] | Mapping[str, Player]

DEFAULT_TIME_MS = 100
GRACE_MS = 1000


@dataclass(frozen=True)
class Interval:
    """A mean and its 95% interval."""

    mean: float
    low: float
    high: float


@dataclass(frozen=True)
class Pairing:
    """How the first of two players did against the second."""

    players: list[str]
    games: int
    wins: int
    draws: int
    losses: int
    score: Interval
    elo: Interval
    points: Interval
    forfeits: list[dict[str, int]]


@dataclass(frozen=True)
class Standing:
    """How one player did against all that it met."""

    player: str
    games: int
    score: Interval
    elo: Interval
    points: Interval


@dataclass(frozen=True)
class Summary:
    """The outcome of a run, with the standings best first, and each late player's overruns."""

    game: str
    seed: int
    pairings: list[Pairing]
    standings: list[Standing]
    overruns: list[tuple[str, int]] = field(default_factory=list)

    def __str__(self) -> str:
        width = max((len(row.player) for row in self.standings), default=0)
        scores = ((row.player, row.score) for row in self.standings)
        return "\n".join(
            f"{name:{width}}  {score.mean:6.1%}  ({score.low:.1%} to {score.high:.1%})"
            for name, score in scores
        )


def summary(text: str) -> Summary:
    reply = json.loads(text)

    def intervals(row: Json) -> Json:
        return {name: build(Interval, row[name]) for name in ("score", "elo", "points")}

    pairings = [build(Pairing, row, **intervals(row)) for row in reply["pairings"]]
    standings = [build(Standing, row, **intervals(row)) for row in reply["standings"]]
    overruns = [(row["player"], row["moves"]) for row in reply["overruns"]]
    return build(Summary, reply, pairings=pairings, standings=standings, overruns=overruns)


def _seeded(function: Callable[..., Move | str]) -> Callable[[State, int], Move | str]:
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return lambda state, seed: function(state, random.Random(seed))
    return lambda state, _: function(state)


@dataclass(frozen=True)
class Plan:
    """All that decides how a run's games go: the arena's plan, and the functions that play."""

    fields: Json
    functions: dict[str, Callable[..., Move | str]]

    @staticmethod
    def of(game: State | str, players: Players, seed: int, limits: Json) -> "Plan":
        names: list[str] = []
        functions: dict[str, Callable[..., Move | str]] = {}
        labelled = (
            players.items() if isinstance(players, Mapping) else [("", each) for each in players]
        )
        for label, player in labelled:
            if isinstance(player, str):
                names.append(player)
                continue
            if not callable(player):
                raise BadRequest(f"A player is a name or a function, not {player!r}.")
            name = label or getattr(player, "__name__", type(player).__name__)
            if name in functions or name in (each for _, each in labelled):
                name += f" ({len(names) + 1})"
            functions[name] = player
            names.append(name)
        where = {"game": game} if isinstance(game, str) else {"game": game.game}
        if isinstance(game, State) and (game.start or game.history):
            where["position"] = game.position
        fields = {"players": names, "schedule": "round_robin", "seed": seed}
        return Plan({**where, **fields, "limits": {**limits, "grace_ms": GRACE_MS}}, functions)

    def contest(self) -> Contest:
        return Contest(
            json.dumps(self.fields), {name: _seeded(each) for name, each in self.functions.items()}
        )


def tournament(
    game: State | str,
    players: Players,
    *,
    games: int = 100,
    time_ms: int | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    seed: int = 0,
    threads: int = 1,
    out: str | PathLike[str] | None = None,
) -> Summary:
    """Everyone meets everyone for `games`, in pairs with the same openings, dice and deals.

    A mapping gives names to the functions. With no limit a move gets 100 ms. `out` is a results
    file, which a later call resumes. An exception in a function ends the run and is raised here,
    while an illegal move forfeits its game.
    """
    if time_ms is None and depth is None and nodes is None:
        time_ms = DEFAULT_TIME_MS
    plan = Plan.of(game, players, seed, {"time_ms": time_ms, "depth": depth, "nodes": nodes})
    return summary(plan.contest().run(games, threads, out))


def match(
    game: State | str,
    first: Player,
    second: Player,
    *,
    games: int = 100,
    time_ms: int | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    seed: int = 0,
    threads: int = 1,
    out: str | PathLike[str] | None = None,
) -> Pairing:
    """A `tournament` of two, with the first one's figures."""
    return tournament(
        game,
        [first, second],
        games=games,
        time_ms=time_ms,
        depth=depth,
        nodes=nodes,
        seed=seed,
        threads=threads,
        out=out,
    ).pairings[0]
