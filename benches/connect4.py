"""The Connect Four solver on files of scored positions, and its speed beside BitBully's.

Each line of a file is the columns played and the score for the mover.
"""

import argparse
import time
from pathlib import Path

from common import Api, Json


def score(reply: Json, discs: int) -> int:
    """22 less the winner's discs, signed for the mover."""
    if reply["outcome"] == "draw":
        return 0
    won = 22 - (discs + int(reply["plies"]) + 1) // 2
    return won if reply["outcome"] == "win" else -won


def solve(api: Api, columns: str, book: bool, threads: int = 1) -> tuple[int, float]:
    """Our score and seconds."""
    started = time.perf_counter()
    reply = api("solve", "connect4", position=columns, book=book, threads=threads, time_ms=10**6)
    return score(reply, len(columns)), time.perf_counter() - started


def bitbully(columns: str) -> tuple[int, float]:
    """Its score and seconds, with no book and an empty table. Emptying the table is not timed."""
    from bitbully import bitbully_core

    board, solver = bitbully_core.BoardCore(), bitbully_core.BitBullyCore()
    board.setBoard([int(column) - 1 for column in columns])
    started = time.perf_counter()
    return int(solver.mtdf(board, 0)), time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--first", type=int, help="only so many positions of each file")
    parser.add_argument("--bitbully", action="store_true", help="alternate with it, with no books")
    parser.add_argument("--threads", type=int, help="alternate with so many, with no book")
    parser.add_argument("--play", action="store_true", help="also check the move of `best`")
    args, api = parser.parse_args(), Api()
    for file in args.files:
        rows = [line.split() for line in file.read_text().splitlines()[: args.first]]
        wrong, ours, theirs, spoilt, slowest = 0, 0.0, 0.0, 0, 0.0
        together = 0.0
        for columns, wanted in rows:
            found, seconds = solve(api, columns, book=not (args.bitbully or args.threads))
            ours += seconds
            wrong += found != int(wanted)
            if args.threads:
                found, seconds = solve(api, columns, book=False, threads=args.threads)
                together += seconds
                wrong += found != int(wanted)
            if args.bitbully:
                found, seconds = bitbully(columns)
                assert found == int(wanted)
                theirs += seconds
            if args.play:
                advice = api("advise", "connect4", position=columns)
                slowest = max(slowest, advice["ms"])
                after = (
                    api("advise", "connect4", position=advice["position"], time_ms=10**4)
                    if api("moves", "connect4", position=advice["position"])["moves"]
                    else advice
                )
                kept = advice["value"] if after is advice else -after["value"]
                spoilt += not after["exact"] or kept != (int(wanted) > 0) - (int(wanted) < 0)
        line = f"{file.name}: {wrong} of {len(rows)} wrong, {1000 * ours / len(rows):.2f} ms each"
        if args.threads:
            line += f", {ours / together:.2f} times as fast on {args.threads} threads"
        if args.bitbully:
            line += f", BitBully {1000 * theirs / len(rows):.2f} ms, {theirs / ours:.2f}x"
        if args.play:
            line += f", {spoilt} moves spoil the outcome, slowest {slowest:.0f} ms"
        print(line, flush=True)


if __name__ == "__main__":
    main()
