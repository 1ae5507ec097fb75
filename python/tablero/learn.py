"""NumPy observations, action masks, values and batched stepping. Needs `tablero[learn]`."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _tablero
from ._tablero import Move, State
from .errors import BadRequest

__all__ = ["Batch", "Encoding", "values"]

# Waking a core takes as long as stepping a few hundred games of the quickest kind.
GAMES_A_CORE = 512


def _threads(wanted: int | None) -> int:
    if wanted is not None and wanted < 1:
        raise BadRequest("'threads' must be at least 1.")
    return wanted or _tablero.cores()


def values(states: Sequence[State], threads: int | None = None) -> NDArray[np.float32]:
    """What Tablero's evaluation expects each state's mover to gain, from one look at each move.

    That is in points where there are dice or cards, and otherwise from -1 to 1.
    """
    return np.frombuffer(_tablero.values(states, _threads(threads)), np.float32)


class Encoding:
    """One game's states as arrays of `shape`, and its moves as numbers below `action_count`.

    In `version` 2, an action of tavli or Escoba always means the same, and an observation has all
    that the seat knows. In version 1, such an action is a place in the list of legal moves.
    """

    def __init__(self, game: str, version: int = 1) -> None:
        self.game = State(game).game
        self.version = version
        self._encoder = _tablero.Encoder(game, version)
        self.shape = tuple(self._encoder.shape)
        self.action_count = self._encoder.action_count

    def __reduce__(self) -> tuple[type["Encoding"], tuple[str, int]]:
        return Encoding, (self.game, self.version)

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
        moves: dict[int, Move] = {}
        for action, move in zip(self._encoder.actions(state), state.moves, strict=True):
            moves.setdefault(action, move)
        return moves

    def action_parts(self) -> NDArray[np.uint8]:
        """A row for each action that counts its parts, in version 2 of tavli and Escoba."""
        parts = self._encoder.action_parts()
        if parts is None:
            raise BadRequest("Only version 2 of tavli, backgammon and Escoba has action parts.")
        return np.frombuffer(parts, np.uint8).reshape(self.action_count, -1)


class Batch:
    """Games that are stepped together, with chance from `seed`. A finished one starts again.

    They are stepped on `threads`, by default a core for every 512, and go the same way on any.
    """

    def __init__(
        self,
        game: str,
        size: int,
        seed: int | None = None,
        *,
        version: int = 1,
        threads: int | None = None,
    ) -> None:
        self.encoding = Encoding(game, version)
        self._seats = State(game).seats
        self._threads = threads
        self._random = random.Random(seed)
        self._start(size)

    def _start(self, size: int) -> None:
        seed = self._random.getrandbits(64)
        threads = _threads(self._threads)
        if self._threads is None:
            threads = min(threads, max(1, size // GAMES_A_CORE))
        self._games = _tablero.Games(self.encoding._encoder, self._seats, size, seed, threads)
        # The list that `states` handed out or was given, and the states that the games are at.
        self._listed: list[State] | None = None
        self._taken_up: list[State] = []

    def __getstate__(self) -> dict[str, Any]:
        kept = {name: value for name, value in vars(self).items() if name != "_games"}
        return {**kept, "_listed": self.states}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept)
        self._start(len(kept["_listed"]))
        self.states = kept["_listed"]

    @property
    def states(self) -> list[State]:
        """Each game's state. They can be set, all or one, for the games to go on from there."""
        if self._listed is None:
            self._listed = self._games.states()
            self._taken_up = list(self._listed)
        return self._listed

    @states.setter
    def states(self, states: Sequence[State]) -> None:
        self._listed = list(states)
        self._taken_up = []

    def _current(self) -> _tablero.Games:
        """The games, with any change to `states` taken up."""
        listed = self._listed
        if listed is not None and list(map(id, listed)) != list(map(id, self._taken_up)):
            self._games.set_states(listed)
            self._taken_up = list(listed)
        return self._games

    def observations(self) -> NDArray[np.float32]:
        """Each game as its mover sees it."""
        games = self._current()
        flat = np.frombuffer(games.observations(), np.float32)
        return flat.reshape(len(games), *self.encoding.shape)

    def masks(self) -> NDArray[np.int8]:
        """Each game's legal actions."""
        flat = np.frombuffer(self._current().masks(), np.int8)
        return flat.reshape(-1, self.encoding.action_count)

    def movers(self) -> NDArray[np.int64]:
        """Each game's seat to move."""
        return np.frombuffer(self._current().movers(), np.int64)

    def random_actions(self) -> NDArray[np.int64]:
        """The action of a random legal move in each game."""
        return np.frombuffer(self._current().random_actions(self._random.getrandbits(64)), np.int64)

    def values(self) -> NDArray[np.float32]:
        """What `values` gives for the games."""
        return values(self.states, self._threads)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays an action in each game, or in none if one is illegal.

        Returns each game's reward for each seat, which is 0 until its end, and whether it ended.
        """
        games = self._current()
        chosen = np.asarray(actions)
        if chosen.shape != (len(games),):
            raise BadRequest(
                f"{len(games)} games need as many actions, not the shape {chosen.shape}."
            )
        if chosen.size and chosen.dtype.kind not in "iubO":
            raise TypeError(f"An action is a whole number, not a {chosen.dtype}.")
        flat = np.frombuffer(games.step(chosen.astype(np.int64).tobytes()), np.float32)
        outcomes = flat.reshape(-1, self._seats + 1)
        self._listed = None
        return outcomes[:, :-1].copy(), outcomes[:, -1] != 0
