"""The banks of puzzles: whether a longer search confirms them, and their ratings rank them."""

import argparse
import random
import statistics
import time

from common import Api, Json

BANKED = [
    "english",
    "international",
    "portes",
    "plakoto",
    "fevga",
    "escoba",
    "connect4",
    "gomoku",
    "morris",
]
# Ten times what verified them, or with dice one roll further.
LONGER = {"tavli": {"depth": 4}, "escoba": {"nodes": 800_000}}
USUAL_LONGER = {"nodes": 2_500_000}
LEVELS = range(1, 10)
TRIES = 3
FRESH_MS = 1000


def draw(api: Api, game: str, count: int) -> list[Json]:
    drawn = [api("puzzle", game, seed=seed) for seed in range(3 * count)]
    return list({puzzle["position"]: puzzle for puzzle in drawn}.values())[:count]


def own_turns(api: Api, game: str, puzzle: Json) -> list[tuple[list[str], str]]:
    """The moves before each of the solver's choices, with the right one."""
    solution = puzzle["solution"]
    turns = [(solution[:at], move) for at, move in enumerate(solution)]
    states = [api("moves", game, position=puzzle["position"], moves=before) for before, _ in turns]
    return [
        turn
        for turn, state in zip(turns, states, strict=True)
        if state["to_move"] == states[0]["to_move"] and len(state["moves"]) > 1
    ]


def is_confirmed(api: Api, game: str, puzzle: Json, limit: Json) -> bool:
    """Whether the search makes the solver's moves, and calls the first one's rival a mistake."""
    asked = {"position": puzzle["position"], **limit}
    turns = own_turns(api, game, puzzle)
    advice = [api("advise", game, moves=before, **asked) for before, _ in turns]
    if [given["move"] for given in advice] != [move for _, move in turns]:
        return False
    rival = advice[0]["candidates"][1]["move"]
    verdict = api("advise", game, why_not=rival, **asked)["why_not"]["verdict"]
    return verdict in ("mistake", "blunder")


def failure_rate(api: Api, game: str, puzzle: Json, rng: random.Random) -> float:
    """The share of the levels' tries that fail, with other seeds than those that rated it."""
    turns = own_turns(api, game, puzzle)

    def solves(level: int) -> bool:
        asked = {"position": puzzle["position"], "player": f"level:{level}"}
        return all(
            api("advise", game, moves=before, seed=rng.getrandbits(32), **asked)["move"] == move
            for before, move in turns
        )

    return statistics.mean(not solves(level) for level in LEVELS for _ in range(TRIES))


def ranks(values: list[float]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + ordered.count(value) / 2 for value in values]


def measure_bank(api: Api, info: Json, count: int) -> None:
    game = info["name"]
    lessons = api("course", game)["lessons"]
    sample = draw(api, game, count)
    limit = LONGER.get(info["family"], USUAL_LONGER)
    confirmed = sum(is_confirmed(api, game, puzzle, limit) for puzzle in sample)
    rng = random.Random(0)
    failures = [failure_rate(api, game, puzzle, rng) for puzzle in sample]
    ratings = [puzzle["rating"] for puzzle in sample]
    print(
        f"{game}: {sum(lesson['count'] for lesson in lessons)} puzzles in {len(lessons)} themes;"
        f" {confirmed} of {len(sample)} confirmed;"
        f" rank correlation {statistics.correlation(ranks(ratings), ranks(failures)):.2f}",
        flush=True,
    )


def measure_fresh(api: Api, game: str, count: int) -> None:
    spent = []
    for seed in range(count):
        began = time.perf_counter()
        try:
            api("puzzle", game, seed=seed, time_ms=FRESH_MS)
            spent.append(1000 * (time.perf_counter() - began))
        except RuntimeError as error:
            print(f"{game}: {error}")
    print(f"{game}: {len(spent)} of {count} found, the slowest in {max(spent, default=0):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--sample", type=int, default=30, help="puzzles from each bank")
    parser.add_argument("--fresh", type=int, default=3, help="puzzles of each game that has none")
    args = parser.parse_args()
    api = Api()
    infos = {info["name"]: info for info in api("games", "english")["games"]}
    for game in args.names or infos:
        if game in BANKED:
            measure_bank(api, infos[game], args.sample)
        else:
            measure_fresh(api, game, args.fresh)


if __name__ == "__main__":
    main()
