"""Every game as a Gymnasium environment, against one of Tablero's players.

It needs `tablero[learn]`. Importing it registers `tablero/Game-v0` for `gymnasium.make`.
"""

import json
import operator
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from . import _tablero
from ._rendering import check_render_mode, render
from ._tablero import State
from .errors import BadRequest
from .learn import Encoding

__all__ = ["Env"]

Observation = NDArray[np.float32]
Info = dict[str, Any]


class Env(gymnasium.Env[Observation, np.int64]):
    """The agent has one `seat`, by default another at random in each game, and `opponent` the rest.

    The reward is the agent's margin, at the end. `info["action_mask"]` has the legal actions. Any
    other ends the game with `illegal_reward`, and sets `info["illegal"]`.
    """

    # Gymnasium wants a rate for any environment that renders.
    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        game: str,
        opponent: str = "level:1",
        *,
        seat: int | None = None,
        version: int = 2,
        illegal_reward: float = -10.0,
        render_mode: str | None = None,
    ) -> None:
        check_render_mode(render_mode)
        self.encoding = Encoding(game, version)
        self.game_state = State(game)
        if seat is not None and not 0 <= seat < self.game_state.seats:
            raise BadRequest(f"There is no seat {seat} among {self.game_state.seats}.")
        self.opponent = opponent
        self.illegal_reward = illegal_reward
        self.render_mode = render_mode
        self.seat = seat or 0
        self._is_seat_fixed = seat is not None
        self.action_space = spaces.Discrete(self.encoding.action_count)
        self.observation_space = spaces.Box(0, 1, self.encoding.shape, np.float32)

    def _seed(self) -> int:
        return int(self.np_random.integers(2**63))

    def _play_on(self, state: State) -> None:
        """Has chance and the opponent act, until it is the agent's turn or the game is over."""
        while (state := state.roll(self._seed())).to_move not in (None, self.seat):
            request = {"op": "advise", "player": self.opponent, "seed": self._seed()}
            state = _tablero.reply_to(state, json.dumps(request))
        self.game_state = state

    def _observe(self) -> Observation:
        observation: Observation = self.encoding.observe([self.game_state], self.seat)[0]
        return observation

    def _info(self) -> Info:
        return {"action_mask": self.encoding.masks([self.game_state])[0], "seat": self.seat}

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that masking learners look for."""
        return np.asarray(self._info()["action_mask"], np.bool_)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        if not self._is_seat_fixed:
            self.seat = int(self.np_random.integers(self.game_state.seats))
        self._play_on(State(self.encoding.game))
        return self._observe(), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        move = self.encoding.actions(self.game_state).get(operator.index(action))
        if move is None:
            info = {**self._info(), "illegal": True}
            return self._observe(), self.illegal_reward, True, False, info
        self._play_on(self.game_state.play(move))
        margins = self.game_state.margins
        reward = margins[self.seat] if margins else 0.0
        return self._observe(), reward, self.game_state.is_over, False, self._info()

    def render(self) -> Any:
        return render(self.game_state, self.render_mode)


gymnasium.register("tablero/Game-v0", entry_point="tablero.gymnasium:Env")
