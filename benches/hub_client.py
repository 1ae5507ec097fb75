"""Plays whole games against the Hub engine through pydraughts, pondering, and past repetitions.

Run it with a Python that has pydraughts. It fails if the client does, or if either of those never
happened.
"""

import argparse
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import draughts
from common import TABLERO
from draughts.engine import HubEngine, Limit

LIMIT = Limit(time=2, inc=0.05)
# Kings that can go to and fro, with men enough for a game afterwards.
SHUFFLED_START = "W:WK50,31,32,36,37,38:BK1,14,15,16,19,20"
SHUFFLE = ["50-45", "1-6", "45-50", "6-1"] * 3


def is_finished(board: Any) -> bool:
    """Nobody claims a draw, as on a site where a repetition has to be claimed."""
    return not board.legal_moves() or len(board.move_stack) >= 200


def play(engine: Any, rival: Any, board: Any, counts: Counter[str]) -> None:
    """The engine moves first, and thinks on the rival's time."""
    found = engine.play(board, LIMIT, ponder=False)
    with ThreadPoolExecutor() as pool:
        while True:
            board.push(found.move)
            counts["moves"] += 1
            if is_finished(board):
                return
            pondering = None
            if found.ponder:
                expected = board.copy()
                expected.push(found.ponder)
                pondering = pool.submit(engine.play, expected, LIMIT, True)
            reply = rival.play(board, Limit(movetime=0.05), ponder=False).move
            if random.random() < 0.03:
                reply = random.choice(board.legal_moves())
            board.push(reply)
            is_hit = pondering is not None and reply.hub_move == found.ponder.hub_move
            if pondering:
                counts["ponder hits" if is_hit else "ponder misses"] += 1
                (engine.ponderhit if is_hit else engine.stop)()
                found = pondering.result(timeout=30)
            if is_finished(board):
                return
            if not is_hit:
                found = engine.play(board, LIMIT, ponder=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4)
    random.seed(0)
    engines = [HubEngine([TABLERO, "engine", "international", "--protocol", "hub"]) for _ in "ab"]
    counts: Counter[str] = Counter()
    try:
        for engine in engines:
            engine.init()
        for number in range(parser.parse_args().games):
            board = draughts.Board(fen=SHUFFLED_START if number % 2 else "startpos")
            for move in SHUFFLE if number % 2 else []:
                board.push(draughts.Move(board, hub_move=move))
            play(engines[0], engines[1], board, counts)
            counts["games"] += 1
            counts["games past a repetition"] += number % 2
    finally:
        for engine in engines:
            engine.kill_process()
    print(dict(counts))
    assert counts["ponder hits"] and counts["ponder misses"] and counts["games past a repetition"]


if __name__ == "__main__":
    main()
