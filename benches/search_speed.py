"""Search speed beside another build of Tablero, in alternate searches of the same positions."""

import argparse
import json
import random
import statistics
from typing import Any

from common import TABLERO, Conversation, mean_and_margin

# Each game, with a limit that takes about a twentieth of a second.
LIMITS = {
    "english": {"nodes": 300_000},
    "international": {"nodes": 200_000},
    "morris": {"nodes": 200_000},
    "gomoku": {"nodes": 30_000},
    "chinese-checkers": {"nodes": 100_000},
    "portes": {"depth": 3},
    "escoba": {"nodes": 100_000},
}
# Escoba is then at the start of a hand, with a choice to make.
OPENING_PLIES = 12


def ask(program: Conversation, **request: Any) -> Any:
    return json.loads(program.ask(json.dumps(request)))


def opening(program: Conversation, game: str) -> list[str]:
    moves: list[str] = []
    for _ in range(OPENING_PLIES + 1):
        seed = random.randrange(1 << 30)
        board = ask(program, op="board", game=game, moves=moves, chance="draw", seed=seed)
        listed = ask(
            program, op="moves", game=game, moves=[event["text"] for event in board["log"]]
        )
        moves = [event["text"] for event in board["log"]] + [random.choice(listed["moves"])["move"]]
    return moves[:-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", help="the other build's program")
    parser.add_argument("--positions", type=int, default=60)
    args = parser.parse_args()
    ours = Conversation(TABLERO, "api")
    theirs = Conversation(args.other, "api")
    random.seed(0)
    for game, limit in LIMITS.items():
        ratios = []
        same = 0
        for _ in range(args.positions):
            request = {"op": "advise", "game": game, "moves": opening(ours, game), "book": False}
            order = random.sample([ours, theirs], 2)
            replies = {program: ask(program, **request, **limit) for program in order}
            speed = {program: reply["nodes"] / reply["ms"] for program, reply in replies.items()}
            if min(reply["ms"] for reply in replies.values()) > 1:
                ratios.append(speed[ours] / speed[theirs])
            same += len({(reply["move"], reply["nodes"]) for reply in replies.values()}) == 1
        print(
            f"{game}: {mean_and_margin(ratios)} times as fast"
            f" (median {statistics.median(ratios):.3f}),"
            f" with the same move and nodes in {same} of {args.positions}",
            flush=True,
        )


if __name__ == "__main__":
    main()
