"""A Tablero bot for any game. Try it:  tablero bot check "python3 bot.py" checkers

For each move it is sent one line of JSON, the turn, and answers with one line. A turn has:
  cells    the board, such as {"1": ["b"], "14": [], "32": ["wk"]}
  mine     which pieces are yours, such as ["b", "bk"]
  moves    each legal "move", with the "position", "cells" and "result" that it leads to
and game, seat, position, history, coordinates and time_ms.
Only answers may go to standard output. Print anything else to standard error.
"""

import json
import random
import sys
from typing import Any

Json = dict[str, Any]


def worth(turn: Json, option: Json) -> float:
    """Your idea goes here: how good the board is for you after one of the moves."""
    if option["result"] is not None:  # The move ends the game.
        return 1000 * float(option["result"])
    pieces = [piece for stack in option["cells"].values() for piece in stack]
    return sum(1 if piece in turn["mine"] else -1 for piece in pieces)


def choose(turn: Json) -> Json:
    random.shuffle(turn["moves"])
    best = max(turn["moves"], key=lambda option: worth(turn, option))
    return {"move": best["move"], "reason": f"It leaves a board worth {worth(turn, best)}."}


def ask(position: str) -> Json:
    """For a deeper search: the referee gives the "moves" of any position, and who is "to_move"."""
    print(json.dumps({"ask": position}), flush=True)
    answer: Json = json.loads(sys.stdin.readline())
    return answer


if __name__ == "__main__":
    while line := sys.stdin.readline():
        print(json.dumps(choose(json.loads(line))), flush=True)
