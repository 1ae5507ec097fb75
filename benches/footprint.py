"""Start-up time, memory with default settings, and how reading grows with a file."""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from common import TABLERO, Api

ROUNDS = 40


def run(*args: str) -> tuple[float, float]:
    """A command's seconds, and its peak memory in MB."""
    started = time.perf_counter()
    process = subprocess.Popen([TABLERO, *args], stdout=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    assert process.returncode == 0, args
    return time.perf_counter() - started, usage.ru_maxrss / 1024


def main() -> None:
    rounds = [(run("--version")[0], run("advise", "tictactoe")[0]) for _ in range(ROUNDS)]
    bare, first = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"--version {bare:.1f} ms, a first tic-tac-toe answer {first:.1f} ms")

    names = [game["name"] for game in Api()("games", "tictactoe")["games"]]
    commands = [["advise", name] for name in names]
    commands += [["solve", name] for name in ("english", "morris", "qubic", "polar", "gomoku")]
    commands += [["solve", "connect4", "--no-book"], ["advise", "connect4", "444441155"]]
    peaks = sorted((run(*command)[1], " ".join(command)) for command in commands)
    print("Most memory:", ", ".join(f"{name} {peak:.0f} MB" for peak, name in peaks[:-6:-1]))

    with tempfile.TemporaryDirectory() as folder:
        sample, file = Path(folder) / "sample.pdn", Path(folder) / "games.pdn"
        run(
            "match",
            "english",
            "random",
            "random",
            "--games",
            "1000",
            "--opening-plies",
            "0",
            "--pdn",
            str(sample),
        )
        for thousands in (10, 100):
            with file.open("wb") as games:
                games.writelines(sample.read_bytes() for _ in range(thousands))
            seconds, peak = run("read", str(file), "--json")
            print(f"Reading {thousands},000 games: {seconds:.1f} s, {peak:.0f} MB")


if __name__ == "__main__":
    main()
