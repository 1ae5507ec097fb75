"""What the benchmarks share: the release build, its API, and intervals."""

import json
import math
import os
import statistics
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
TABLERO = os.environ.get("TABLERO", str(ROOT / "target" / "release" / "tablero"))
BARE = "best:book=false,tables=false"

Json = dict[str, Any]


class Conversation:
    """A program that is spoken to a line at a time."""

    def __init__(self, *command: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def ask(self, lines: str, answer: str = "") -> str:
        """Sends `lines`, and returns the rest of the first line that starts with `answer`."""
        assert self.process.stdin and self.process.stdout
        print(lines, file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith(answer):
                return line.removeprefix(answer).strip()
        raise RuntimeError(f"{self.process.args!r} ended")


class Api(Conversation):
    """`tablero api`."""

    def __init__(self) -> None:
        super().__init__(TABLERO, "api")

    def __call__(self, op: str, game: str, **fields: Any) -> Json:
        reply: Json = json.loads(self.ask(json.dumps({"op": op, "game": game, **fields})))
        if "error" in reply:
            raise RuntimeError(reply["error"]["message"])
        return reply


def match(game: str, first: str, second: str, *flags: str) -> Json:
    """The summary of `tablero match`."""
    command = [TABLERO, "match", game, first, second, "--json", *flags]
    summary: Json = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return summary


def score(game: str, first: str, second: str, *flags: str) -> str:
    """The first player's wins, draws and losses, and its score with a 95% interval."""
    met = match(game, first, second, *flags)["pairings"][0]
    mean, low, high = (100 * met["score"][name] for name in ("mean", "low", "high"))
    forfeits = f", forfeits {met['forfeits']}" if any(met["forfeits"]) else ""
    games = f"{met['wins']}, {met['draws']}, {met['losses']}"
    return f"{games}: {mean:.1f}% ({low:.1f} to {high:.1f}){forfeits}"


def timed_score(game: str, first: str, second: str, *flags: str) -> str:
    """The score, and how the time that the two really took compares."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "results.jsonl"
        result = score(game, first, second, *flags, "--out", str(out))
        games = read_lines(out)[1:]
    own, other = (
        sum(played["thinking_ms"][played["players"].index(player)] for played in games)
        for player in (0, 1)
    )
    return f"{result}, in {own / other:.2f} of its time"


def read_lines(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def mean_and_margin(values: Sequence[float], digits: int = 3) -> str:
    """The mean, with half the width of its 95% interval."""
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values):.{digits}f} ± {margin:.{digits}f}"
