"""The engine's side of UGI, for the adapters."""

import sys
import time
from collections.abc import Callable


def serve(name: str, choose: Callable[[list[str], list[str]], str]) -> None:
    """Answers each `go` with `choose(words of the position, of the go)`, and its CPU time."""
    position: list[str] = []
    for line in sys.stdin:
        match line.split():
            case ["ugi"]:
                print(f"id name {name}\noption name LegalMoves type check default true\nugiok")
            case ["isready"]:
                print("readyok")
            case ["position", *position]:
                pass
            case ["go", *limits]:
                started = time.process_time()
                move = choose(position, limits)
                print(f"info time {1000 * (time.process_time() - started):.3f} pv {move}")
                print(f"bestmove {move}")
            case ["quit"]:
                break
        sys.stdout.flush()


def limit(limits: list[str], name: str, default: int) -> int:
    return int(limits[limits.index(name) + 1]) if name in limits else default
