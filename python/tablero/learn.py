"""NumPy observations, action masks and batched stepping. Needs `tablero[learn]`."""

import random
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _tablero
from ._tablero import Move, State
from .errors import BadRequest

__all__ = ["Batch", "Encoding"]


class Encoding:
    """One game's states as arrays of `shape`, and its moves as numbers below `action_count`."""

    def __init__(self, game: str) -> None:
        self.game = State(game).game
        self._encoder = _tablero.Encoder(game)
        self.shape = tuple(self._encoder.shape)
        self.action_count = self._encoder.action_count

    def __reduce__(self) -> tuple[type["Encoding"], tuple[str]]:
        return Encoding, (self.game,)

    def observe(self, states: Sequence[State], seat: int | None = None) -> NDArray[np.float32]:
        """Each state as `seat` may see it; by default, as its mover does."""
        seats = [(state.to_move or 0) if seat is None else seat for state in states]
        return np.frombuffer(self._encoder.observe(states, seats), np.float32).reshape(
            len(states), *self.shape
        )

    def masks(self, states: Sequence[State]) -> NDArray[np.int8]:
        """A row for each state, with 1 at its legal actions."""
        return np.frombuffer(self._encoder.masks(states), np.int8).reshape(
            len(states), self.action_count
        )

    def actions(self, state: State) -> dict[int, Move]:
        """The legal actions, and the move that each stands for."""
        return dict(zip(self._encoder.actions(state), state.moves, strict=True))


class Batch:
    """Games that are stepped together, with chance from `seed`. A finished one starts again."""

    def __init__(self, game: str, size: int, seed: int | None = None) -> None:
        self.encoding = Encoding(game)
        self._start = State(game)
        self._random = random.Random(seed)
        self.states = [self._fresh() for _ in range(size)]

    def _fresh(self) -> State:
        return self._start.roll(self._random.getrandbits(64))

    def observations(self) -> NDArray[np.float32]:
        """Each game as its mover sees it."""
        return self.encoding.observe(self.states)

    def masks(self) -> NDArray[np.int8]:
        """Each game's legal actions."""
        return self.encoding.masks(self.states)

    def movers(self) -> NDArray[np.int64]:
        """Each game's seat to move."""
        return np.array([state.to_move for state in self.states], np.int64)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action in each game, or in none if one is illegal.

        Returns each game's reward for each seat, which is 0 until its end, and whether it ended.
        """
        chosen = np.asarray(actions)
        if chosen.shape != (len(self.states),):
            raise BadRequest(
                f"{len(self.states)} games need as many actions, not the shape {chosen.shape}."
            )
        seeds = [self._random.getrandbits(64) for _ in self.states]
        self.states = self.encoding._encoder.step(self.states, chosen.tolist(), seeds)
        ended = np.array([state.is_over for state in self.states], np.bool_)
        rewards = np.zeros((len(self.states), self._start.seats), np.float32)
        for at in np.flatnonzero(ended):
            rewards[at], self.states[at] = self.states[at].margins, self._fresh()
        return rewards, ended
