"""Gomoku on 15×15 against Rapfi with its built-in evaluation, at equal and at tenfold time."""

import argparse
import shlex

from common import timed_score

THEIR_MS = 50
# Rapfi keeps this much of a turn's time back for the protocol, so it is given as much more.
RESERVE_MS = 30


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rapfi", required=True, metavar="PATH")
    parser.add_argument("--games", default="200")
    parser.add_argument("--time-ms", type=int, nargs="+", default=[THEIR_MS, 10 * THEIR_MS])
    args, rest = parser.parse_known_args()
    flags = ["--games", args.games, "--time-ms", str(THEIR_MS + RESERVE_MS), "--threads", "1"]
    peer = f"gomocup:{shlex.quote(args.rapfi)}"
    for ours in args.time_ms:
        result = timed_score("gomoku:size=15", f"best:time_ms={ours}", peer, *flags, *rest)
        print(f"At {ours} ms: {result}", flush=True)


if __name__ == "__main__":
    main()
