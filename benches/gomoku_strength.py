"""Gomoku on 15×15 against Rapfi with its built-in evaluation, at equal and at tenfold time."""

import argparse
import shlex
import tempfile
from pathlib import Path

from common import read_lines, score

THEIR_MS = 50
# Rapfi keeps this much of a turn's time back for the protocol, so it is given as much more.
RESERVE_MS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rapfi", required=True, metavar="PATH")
    parser.add_argument("--games", default="200")
    args = parser.parse_args()
    for ours in (THEIR_MS, 10 * THEIR_MS):
        with tempfile.TemporaryDirectory() as folder:
            out = Path(folder) / "results.jsonl"
            flags = [
                "--games",
                args.games,
                "--time-ms",
                str(THEIR_MS + RESERVE_MS),
                "--threads",
                "1",
                "--out",
                str(out),
            ]
            result = score(
                "gomoku:size=15",
                f"best:time_ms={ours}",
                f"gomocup:{shlex.quote(args.rapfi)}",
                *flags,
            )
            games = read_lines(out)[1:]
        own, peer = (
            sum(game["thinking_ms"][game["players"].index(player)] for game in games)
            for player in (0, 1)
        )
        print(f"At {ours} ms: {result}, using {own / peer:.1f} times Rapfi's time", flush=True)


if __name__ == "__main__":
    main()
