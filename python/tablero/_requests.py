"""The API's requests as functions."""

import json
from collections.abc import Callable
from os import PathLike
from typing import Any

from . import _tablero
from ._replies import Advice, Game, Json, Reason, Review, Solution, Tree, build, reasons
from ._tablero import State
from .errors import from_code

Source = State | str | PathLike[str]

Heuristic = Callable[[State, int], float]
"""The value of an unfinished game for a seat. More is better, and a win is worth a million."""


def _answer(op: str, heuristic: Heuristic | None, /, **fields: Any) -> Json:
    text = json.dumps({"op": op, **fields}, default=str)
    reply: Json = json.loads(_tablero.answer(text, heuristic))
    return reply


def request(op: str, **fields: Any) -> Json:
    """Any request of the API, and its reply as it is in JSON."""
    return _answer(op, None, **fields)


def located(state: State | str) -> Json:
    """The fields that name a state, or a game's start."""
    if isinstance(state, str):
        return {"game": state}
    return {"game": state.game, "position": state.start, "moves": state.history}


def record(game: str, start: str | None, events: list[str]) -> str:
    """A game in the saved form, which `read` and `review` take."""
    stamp = {"format": "tablero-record", "version": 1}
    return json.dumps({**stamp, "game": game, "start": start, "events": events})


def start_of(found: Json) -> str | None:
    """Where a game from `read` starts, unless that is the game's own start."""
    return None if State(found["game"]).position == found["start"] else str(found["start"])


def text_of(source: Source) -> str:
    """A game as a record, a file's contents, or text as it is."""
    if isinstance(source, State):
        return record(source.game, source.start, source.history)
    return source if isinstance(source, str) else _tablero.read_text(source)


def games(*, lang: str = "en") -> dict[str, Game]:
    """The catalogue, by name."""
    return {game["name"]: build(Game, game) for game in request("games", lang=lang)["games"]}


def advise(
    state: State | str,
    player: str = "best",
    *,
    time_ms: int | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    threads: int = 1,
    seed: int = 0,
    lang: str = "en",
    heuristic: Heuristic | None = None,
) -> Advice:
    """What `player` would play, and why. With no limit it thinks for a second.

    The players `minimax` and `alphabeta` value their leaves by `heuristic`, if one is given.
    """
    limits = {"time_ms": time_ms, "depth": depth, "nodes": nodes, "threads": threads}
    reply = _answer(
        "advise", heuristic, **located(state), **limits, player=player, seed=seed, lang=lang
    )
    candidates = {candidate["move"]: candidate["value"] for candidate in reply["candidates"]}
    kinds = {candidate["move"]: candidate["kind"] for candidate in reply["candidates"]}
    chances = {
        candidate["move"]: candidate["probabilities"]
        for candidate in reply["candidates"]
        if "probabilities" in candidate
    }
    why = reasons(reply["reasons"])
    return build(Advice, reply, reasons=why, candidates=candidates, kinds=kinds, chances=chances)


def solve(
    state: State | str, *, time_ms: int | None = None, threads: int = 1, book: bool = True
) -> Solution:
    """The proven outcome, or `unknown` once the time is up; by default, after ten seconds."""
    return build(
        Solution, request("solve", **located(state), time_ms=time_ms, threads=threads, book=book)
    )


def tree(
    source: State | str | list[Any],
    depth: int | None = None,
    *,
    algorithm: str = "alphabeta",
    lang: str = "en",
    heuristic: Heuristic | None = None,
) -> Tree:
    """Minimax or alpha-beta on a state, or on leaves given as nested lists."""
    where = {"leaves": source} if isinstance(source, list) else located(source)
    fields: Json = {"depth": depth, "algorithm": algorithm, "format": "svg", "lang": lang}
    return build(Tree, _answer("tree", heuristic, **where, **fields))


def diagram(state: State | str, *, reason: Reason | None = None, lang: str = "en") -> str:
    """The board as SVG, with a `reason` of that state's advice drawn on it."""
    shapes = reason.shapes if reason else None
    return str(request("diagram", **located(state), shapes=shapes, lang=lang)["svg"])


def read(source: str | PathLike[str], *, game: str | None = None) -> list[State]:
    """The last state of each game in a `Path`, or in text. One that cannot be read is an error."""
    states = []
    for found in request("read", text=text_of(source), game=game)["games"]:
        if "error" in found:
            raise from_code(**found["error"])
        state = State(found["game"], start_of(found))
        for event in found["moves"]:
            # At the board a draw has to be claimed, and games go on past it.
            state = (State(state.game, state.position) if state.is_over else state).play(event)
        states.append(state)
    return states


def review(
    source: Source,
    *,
    game: str | None = None,
    time_ms: int | None = None,
    depth: int | None = None,
    nodes: int | None = None,
    threads: int = 1,
    lang: str = "en",
) -> list[Review]:
    """Judges every move of a state's game, or of the games in a `Path` or in text."""
    limits = {"time_ms": time_ms, "depth": depth, "nodes": nodes, "threads": threads}
    reply = request("review", text=text_of(source), game=game, **limits, lang=lang)
    return [Review._of(reviewed) for reviewed in reply["games"]]
