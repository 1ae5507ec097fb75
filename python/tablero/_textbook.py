"""Minimax and alpha-beta as players, with a heuristic of one's own."""

import random
from dataclasses import dataclass

from ._requests import Heuristic, advise
from ._tablero import State


@dataclass(frozen=True)
class _Searcher:
    algorithm: str
    heuristic: Heuristic
    depth: int

    @property
    def __name__(self) -> str:
        name = getattr(self.heuristic, "__name__", type(self.heuristic).__name__)
        return f"{self.algorithm}({name}, {self.depth})"

    def __call__(self, state: State, rng: random.Random) -> str:
        seed = rng.getrandbits(64)
        return advise(
            state, self.algorithm, depth=self.depth, seed=seed, heuristic=self.heuristic
        ).move


def minimax(heuristic: Heuristic, depth: int) -> _Searcher:
    """A player for matches, which searches `depth` moves ahead and values the leaves so."""
    return _Searcher("minimax", heuristic, depth)


def alphabeta(heuristic: Heuristic, depth: int) -> _Searcher:
    """The same player as `minimax`, which visits fewer leaves."""
    return _Searcher("alphabeta", heuristic, depth)
