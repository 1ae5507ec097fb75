"""Perft beside Moby Dam and kish, the gain from a second thread, and keeping to a time budget."""

import argparse
import re
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from common import Api, read_lines

ROUNDS = 25
# The start, a position full of kings' captures, and Woldouby's.
INTERNATIONAL = [
    ("W:W31-50:B1-20", 10),
    ("B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24", 8),
    ("W:W25,27,28,30,32,33,34,35,37,38:B12,13,14,16,18,19,21,23,24,26", 14),
]


def side_by_side(title: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    """Alternates two measures of nodes a second, and prints their medians and ratio."""
    pairs = [(ours(), theirs()) for _ in range(ROUNDS)]
    first, second = (statistics.median(speeds) / 1e6 for speeds in zip(*pairs, strict=True))
    ratios = sorted(a / b for a, b in pairs)
    spread = f"{statistics.median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})"
    print(f"{title}: {first:.1f} against {second:.1f} million a second, {spread}")


def moby_dam(program: str, position: str, depth: int) -> float:
    output = subprocess.check_output([program, "-b", "-c", str(depth), position], text=True)
    return 1000 * float(re.findall(r"(\d+) kN/s", output)[-1])


def kish_speed(depth: int) -> float:
    import kish

    started = time.perf_counter()
    return float(kish.Board().perft(depth)) / (time.perf_counter() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moby-perft", help="Moby Dam's perft program")
    parser.add_argument("--kish", action="store_true", help="compare with the kish package")
    parser.add_argument("--positions", type=Path, help="JSON Lines with `game` and `final`")
    args, api = parser.parse_args(), Api()

    def speed(op: str, game: str, **fields: object) -> float:
        reply = api(op, game, **fields)
        return float(1000 * reply["nodes"] / reply["ms"])

    if args.moby_perft:
        peer = partial(moby_dam, args.moby_perft)
        english = partial(speed, "perft", "english", depth=11)
        side_by_side("English perft 11", english, partial(peer, *INTERNATIONAL[0]))
        for number, (position, depth) in enumerate(INTERNATIONAL, 1):
            ours = partial(speed, "perft", "international", position=position, depth=depth)
            side_by_side(f"International {number}", ours, partial(peer, position, depth))
    if args.kish:
        side_by_side("Turkish", partial(speed, "perft", "turkish", depth=8), partial(kish_speed, 8))

    search = partial(speed, "advise", "english", time_ms=1000)
    side_by_side("Two threads and one", partial(search, threads=2), partial(search, threads=1))

    if args.positions:
        finals = [row["final"] for row in read_lines(args.positions) if row["game"] == "english"]
        finals = [fen for fen in finals if api("moves", "english", position=fen)["moves"]]
        for budget in (20, 100):
            times = []
            for fen in finals:
                started = time.perf_counter()
                api("advise", "english", position=fen, time_ms=budget)
                times.append(1000 * (time.perf_counter() - started))
            print(f"{len(finals)} positions at {budget} ms: the slowest took {max(times):.1f} ms")


if __name__ == "__main__":
    main()
