"""Tournaments, reviews, rollouts and self-play on Dask. Needs `tablero[cluster]`.

Work goes out in numbered batches. Each game's seed follows from its number, and searches are
limited by nodes, so the results do not depend on the workers. Given a folder as `out`, each batch
is written as it arrives, and the same call later does only what is missing.
"""

import hashlib
import itertools
import json
import math
import statistics
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from os import PathLike
from typing import Any

from distributed import Client, Future, LocalCluster, as_completed

from . import _tablero
from ._arena import Interval, Plan, Players, Summary, summary
from ._batches import Folder
from ._replies import Json, Review
from ._requests import Source, located, record, request, start_of, text_of
from ._tablero import State
from .errors import BadPosition, BadRequest

__all__ = ["Cluster"]

Out = str | PathLike[str] | None
# A batch's size, and the work that gives a result for each of its items.
Task = tuple[int, Callable[[], list[Any]]]

NODES = 20_000
# The batches that are with the scheduler at once, for each worker thread and at the least.
AHEAD, LEAST_AHEAD = 4, 64


def _play(plan: Plan, first: int, end: int) -> list[Json]:
    return list(json.loads(plan.contest().play(first, end)))


def _play_out(start: Json, random_plies: int, first: int, end: int) -> list[Json]:
    return list(json.loads(_tablero.play_out(json.dumps(start), first, end, random_plies)))


def _margins(start: Json, first: int, end: int) -> list[list[float]]:
    return [game["margins"] for game in _play_out(start, 0, first, end)]


def _review(games: list[Json], settings: Json) -> list[Json]:
    def one(game: Json) -> Json:
        if "error" in game:
            return {**game, "moves": [], "summary": {}}
        text = game.get("pdn") or record(game["game"], start_of(game), game["moves"])
        return {**request("review", text=text, **settings)["games"][0], "tags": game["tags"]}

    return [one(game) for game in games]


def _spans(total: int, batch: int) -> list[tuple[int, int]]:
    if total < 1 or batch < 1:
        raise BadRequest("A run needs at least one game, and so does a batch.")
    return [(first, min(first + batch, total)) for first in range(0, total, batch)]


def _tasks(work: Callable[[int, int], list[Any]], total: int, batch: int) -> list[Task]:
    return [(end - first, partial(work, first, end)) for first, end in _spans(total, batch)]


class Cluster:
    """The scheduler at `address`, or else `workers` new processes that listen only on loopback.

    By default there is a worker for each core. With `workers=0` the work is done in this process.
    """

    def __init__(self, address: str | None = None, *, workers: int | None = None) -> None:
        self._local: LocalCluster | None = None
        self.client: Client | None = None
        if address is None and workers != 0:
            pages = "127.0.0.1:0"
            self._local = LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address=pages,
                worker_dashboard_address=pages,
                scheduler_kwargs={"dashboard": False},
            )
        if address or self._local:
            self.client = Client(address or self._local, set_as_default=False)

    def close(self) -> None:
        """Lets go of the scheduler, and stops any local workers."""
        for part in (self.client, self._local):
            if part is not None:
                part.close()

    def __enter__(self) -> "Cluster":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _finished(self, tasks: dict[int, Task]) -> Iterator[tuple[int, list[Any]]]:
        """Each task's number and results, as they come. Dask does a lost worker's tasks again."""
        client = self.client
        if client is None:
            yield from ((number, work()) for number, (_, work) in tasks.items())
            return
        waiting, arriving = iter(tasks.items()), as_completed(loop=client.loop)
        numbers: dict[Future[list[Any]], int] = {}

        def send(count: int) -> None:
            for number, (_, work) in itertools.islice(waiting, count):
                future = client.submit(work, pure=False)
                numbers[future] = number
                arriving.add(future)

        try:
            send(max(LEAST_AHEAD, AHEAD * sum(client.nthreads().values())))
            for future in arriving:
                send(1)
                yield numbers.pop(future), future.result()
        finally:
            client.cancel(list(numbers))

    def _run(self, job: Json, tasks: list[Task], out: Out) -> Iterator[Any]:
        """The results of all the tasks, in order. With a folder they wait there, not in memory."""
        if out is None:
            held = dict(self._finished(dict(enumerate(tasks))))
            return itertools.chain.from_iterable(held[number] for number in range(len(tasks)))
        folder = Folder(out, job)
        missing = {
            number: task
            for number, task in enumerate(tasks)
            if folder.load(number, task[0]) is None
        }
        for number, results in self._finished(missing):
            folder.save(number, results)

        def stored(number: int, task: Task) -> list[Any]:
            return folder.load(number, task[0]) or task[1]()

        return itertools.chain.from_iterable(itertools.starmap(stored, enumerate(tasks)))

    def tournament(
        self,
        game: State | str,
        players: Players,
        *,
        games: int = 100,
        nodes: int = NODES,
        seed: int = 0,
        batch: int = 10,
        out: Out = None,
    ) -> Summary:
        """As `tablero.tournament`, and with the same results."""
        plan = Plan.of(game, players, seed, {"nodes": nodes})
        contest, job = plan.contest(), {"tournament": plan.fields, "batch": batch}
        played = self._run(job, _tasks(partial(_play, plan), contest.total(games), batch), out)
        # The standings need a game's ending, but not its moves.
        brief = [{**each, "record": {**each["record"], "events": []}} for each in played]
        return summary(contest.summarise(json.dumps(brief), 0))

    def self_play(
        self,
        game: str,
        *,
        games: int,
        player: str = "best",
        nodes: int = NODES,
        random_plies: int = 4,
        seed: int = 0,
        batch: int = 10,
        out: Out = None,
    ) -> Iterator[Json]:
        """Games of `player` against itself, each with its `steps`, `margins` and `record`.

        A step has the `position` as the mover's `seat` saw it, the `move`, and its `value` if the
        player formed one. The first `random_plies` make the games differ.
        """
        start = {"game": State(game).game, "player": player, "nodes": nodes, "seed": seed}
        job = {"self_play": start, "random_plies": random_plies, "batch": batch}
        return self._run(job, _tasks(partial(_play_out, start, random_plies), games, batch), out)

    def rollouts(
        self,
        state: State,
        *,
        trials: int = 1000,
        player: str = "level:8",
        nodes: int = NODES,
        seed: int = 0,
        batch: int = 50,
        out: Out = None,
    ) -> Interval:
        """How far ahead the side to move finishes, when `player` plays on for everyone."""
        if state.to_move is None:
            raise BadPosition("The game is over, so there is nothing to play out.")
        if trials < 2:
            raise BadRequest("An interval needs at least two trials.")
        start = {**located(state), "player": player, "nodes": nodes, "seed": seed}
        results = self._run(
            {"rollouts": start, "batch": batch},
            _tasks(partial(_margins, start), trials, batch),
            out,
        )
        margins = [each[state.to_move] for each in results]
        mean, half = statistics.fmean(margins), 1.96 * statistics.stdev(margins) / math.sqrt(trials)
        return Interval(mean, mean - half, mean + half)

    def review(
        self,
        sources: Sequence[Source],
        *,
        nodes: int = NODES,
        lang: str = "en",
        batch: int = 2,
        out: Out = None,
    ) -> Iterator[Review]:
        """As `tablero.review`, for each source's games in turn. Workers need not see the files."""
        games: list[Json] = []
        for text in map(text_of, sources):
            # PDN can hold a game that went on past a draw, which a record cannot.
            plain, written = (
                request("read", text=text, pdn=pdn, lang=lang)["games"] for pdn in (False, True)
            )
            games += [
                rich if "pdn" in rich else game for game, rich in zip(plain, written, strict=True)
            ]
        settings = {"nodes": nodes, "lang": lang}
        job = {
            "review": hashlib.sha256(json.dumps(games).encode()).hexdigest(),
            **settings,
            "batch": batch,
        }
        tasks: list[Task] = [
            (end - first, partial(_review, games[first:end], settings))
            for first, end in _spans(len(games), batch)
        ]
        return map(Review._of, self._run(job, tasks, out))
