"""Sanmill as a UGI engine for `morris`. The arguments are the command of its UCI engine."""

import re
import subprocess
import sys

from ugi import limit, serve

# Its highest level, deepening until the time is up, and with its databases left off.
OPTIONS = {"SkillLevel": "30", "IDSEnabled": "true", "DrawOnHumanExperience": "false"}
ENGINE = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def actions(move: str) -> list[str]:
    """To Sanmill a removal is a move of its own."""
    return re.split("(?=x)", move)


def best_action(history: list[str], time_ms: int) -> str:
    assert ENGINE.stdout
    position = " ".join(["position startpos moves", *history])
    print(f"{position}\ngo depth 60 movetime {time_ms}", file=ENGINE.stdin, flush=True)
    return next(found[1] for line in ENGINE.stdout if (found := re.search(r"bestmove (\S+)", line)))


def choose(position: list[str], limits: list[str]) -> str:
    """Sanmill gets the whole time for a move, and as much again for its removal."""
    history = [action for move in position[2:] for action in actions(move)]
    time_ms = limit(limits, "movetime", 100)
    move = best_action(history, time_ms)
    if move not in limits[limits.index("searchmoves") + 1 :]:
        move += best_action([*history, move], time_ms)
    return move


if __name__ == "__main__":
    for name, value in OPTIONS.items():
        print(f"setoption name {name} value {value}", file=ENGINE.stdin)
    serve("Sanmill", choose)
