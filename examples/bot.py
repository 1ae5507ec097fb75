"""A complete UGI bot for any game. It plays the move that takes or moves the most.

tablero tournament escoba "ugi:python3 examples/bot.py" random level:2 expert
"""

import random
import sys


def choose(position: str, moves: list[str]) -> str:
    """Your idea goes here. `position` is in the game's own notation."""
    return max(moves, key=lambda move: (sum(map(move.count, "x+,")), random.random()))


def main() -> None:
    position = ""
    for line in sys.stdin:
        command, _, rest = line.strip().partition(" ")
        if command == "ugi":
            print("id name Greedy")
            # Declaring this option has the arena list the legal moves after `go`.
            print("option name LegalMoves type check default true")
            # And this one has it send the position itself, not the moves that led there.
            print("option name Fen type check default true")
            print("ugiok")
        elif command == "isready":
            print("readyok")
        elif command == "position":
            position = rest.removeprefix("fen ")
        elif command == "go":
            print("bestmove", choose(position, rest.partition("searchmoves")[2].split()))
        elif command == "quit":
            break
        sys.stdout.flush()


if __name__ == "__main__":
    main()
