"""`best` against OpenSpiel's MCTS, at equal time."""

import argparse
import itertools
import shlex
import sys
import tempfile
from pathlib import Path

from common import ROOT, read_lines, score


def is_drawn_there(game: str, moves: list[str]) -> bool:
    """Whether a limit of OpenSpiel's would have drawn the game, so that it could not play on."""
    runs = itertools.groupby(moves, key=lambda move: "x" in move)
    quiet = max(len(list(run)) * (not capture) for capture, run in runs)
    return {"english": quiet >= 40, "morris": len(moves) >= 200}.get(game, False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["english", "gomoku", "morris", "chinese-checkers"])
    parser.add_argument("--games", default="100")
    parser.add_argument("--time-ms", default="100")
    args = parser.parse_args()
    adapter = [sys.executable, str(ROOT / "benches" / "peers" / "openspiel_ugi.py"), args.game]
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "results.jsonl"
        flags = ["--games", args.games, "--time-ms", args.time_ms, "--out", str(out)]
        flags += ["--threads", "1", "--grace-ms", "10000"]
        print(args.game, score(args.game, "best", f"ugi:{shlex.join(adapter)}", *flags))
        games = read_lines(out)[1:]

    points = 0.0
    for game in games:
        drawn = is_drawn_there(args.game, game["record"]["events"])
        points += 0.5 if drawn else (game["scores"][game["players"].index(0)] + 1) / 2
    print(f"Counting as drawn every game that OpenSpiel's rule draws: {points} of {len(games)}")


if __name__ == "__main__":
    main()
