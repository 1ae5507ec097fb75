"""`best` against OpenSpiel's MCTS in English checkers, at equal time."""

import argparse
import itertools
import shlex
import sys
import tempfile
from pathlib import Path

from common import ROOT, match, read_lines

# OpenSpiel calls a game drawn after this many plies without a capture, and cannot play on.
ITS_DRAW = 40


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", default="100")
    parser.add_argument("--time-ms", default="50")
    args = parser.parse_args()
    adapter = shlex.join([sys.executable, str(ROOT / "benches" / "peers" / "openspiel_ugi.py")])
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "results.jsonl"
        flags = ["--games", args.games, "--time-ms", args.time_ms, "--out", str(out)]
        print(match("english", "best", f"ugi:{adapter}", *flags)["pairings"][0])
        games = read_lines(out)[1:]

    score = 0.0
    for game in games:
        runs = itertools.groupby(game["record"]["events"], key=lambda move: "x" in move)
        stalled = any(not capture and len(list(run)) >= ITS_DRAW for capture, run in runs)
        score += 0.5 if stalled else (game["scores"][game["players"].index(0)] + 1) / 2
    print(f"Counting as drawn every game that OpenSpiel's rule draws: {score} of {len(games)}")


if __name__ == "__main__":
    main()
