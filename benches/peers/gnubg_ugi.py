"""GNU Backgammon as a UGI engine for `portes`: cubeless, with triple wins worth only double.

It runs inside that program, as `gnubg -t -q -r -p benches/peers/gnubg_ugi.py`. `go depth N`
searches its N-1 plies, with its pruning nets and usual move filters.
"""

import inspect
import sys
from pathlib import Path

import gnubg

# GNU Backgammon runs this file without setting `__file__` or the module path.
sys.path.insert(0, str(Path(inspect.getfile(lambda: None)).parent))
from ugi import limit, serve  # noqa: E402

BAR = 25


def side(text: str) -> tuple[int, ...]:
    counts = [0] * BAR
    for item in filter(None, text[1:].split(",")):
        point, _, count = item.partition("x")
        counts[(BAR if point == "bar" else int(point)) - 1] = int(count or 1)
    return tuple(counts)


def choose(position: list[str], limits: list[str]) -> str:
    mover, white, black, dice = position[1].split(":")
    board = (side(black), side(white)) if mover == "W" else (side(white), side(black))
    gnubg.command(f"set dice {dice[1]} {dice[2]}")
    cube = gnubg.cubeinfo() | {"jacoby": 0, "gammonprice": ((1.0, 0.0), (0.0, 0.0))}
    search = gnubg.evalcontext() | {"cubeful": 0, "plies": limit(limits, "depth", 3) - 1}
    points = gnubg.findbestmove(board, cube, search)
    steps = [f"{a}/{max(b, 0)}" for a, b in zip(points[::2], points[1::2], strict=True) if a > 0]
    return ",".join(steps) or "pass"


for setting in ("player 0 human", "player 1 human", "display off", "threads 1"):
    gnubg.command(f"set {setting}")
gnubg.command("new game")
serve("GNU Backgammon", choose)
