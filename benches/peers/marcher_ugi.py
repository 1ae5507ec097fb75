"""Marcher as a UGI engine for `english`. The argument is the folder of its Python module."""

import ctypes
import importlib
import itertools
import os
import re
import sys

from ugi import limit, serve

sys.path.insert(0, sys.argv[1])
MARCHER = importlib.import_module("search_engine")

# A piece is its owner, 1 for White and 2 for Black, plus 2 for a king.
Board = dict[int, int]


def bit(number: int) -> int:
    row, place = divmod(number - 1, 4)
    return 8 * row + 2 * place + (row + 1) % 2


def path(move: str) -> list[int]:
    return [bit(int(number)) for number in re.split("[-x]", move)]


def hop(board: Board, start: int, end: int) -> None:
    piece = board.pop(start)
    board[end] = piece + 2 if (piece, end // 8) in [(1, 0), (2, 7)] else piece
    if abs(start - end) > 9:
        del board[(start + end) // 2]


def search(board: Board, player: int, seconds: float) -> list[int]:
    """Its next step or single jump. What it prints meanwhile is thrown away."""
    sets = [sum(1 << at for at in board if board[at] == piece) for piece in (1, 2, 3, 4)]
    kept = os.dup(1)
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 1)
        answer = MARCHER.search_position(*sets, player, seconds, 50)
        ctypes.CDLL(None).fflush(None)
    os.dup2(kept, 1)
    os.close(kept)
    return list(answer[0])


def choose(position: list[str], limits: list[str]) -> str:
    board = {bit(n): 2 if n <= 12 else 1 for n in [*range(1, 13), *range(21, 33)]}
    for move in position[2:]:
        for start, end in itertools.pairwise(path(move)):
            hop(board, start, end)
    player, seconds = 2 - len(position[2:]) % 2, limit(limits, "movetime", 100) / 1000
    moves, made = limits[limits.index("searchmoves") + 1 :], 0
    # Each jump of a chain is a search of its own, and gets the whole time if there is a choice.
    while len(moves) > 1:
        hops = [path(move)[made : made + 2] for move in moves]
        chosen = search(board, player, seconds) if hops.count(hops[0]) < len(hops) else hops[0]
        if chosen not in hops:
            # In mid-chain it does not know which piece has to go on.
            assert made > 0, f"{chosen} is not among {hops}"
            chosen = hops[0]
        hop(board, *chosen)
        moves, made = [m for m, own in zip(moves, hops, strict=True) if own == chosen], made + 1
    return moves[0]


if __name__ == "__main__":
    serve("Marcher", choose)
