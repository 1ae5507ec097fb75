"""Every game as a PettingZoo environment. Needs `tablero[learn]`."""

import operator
import random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ._rendering import RENDER_MODES, check_render_mode, render
from ._tablero import State
from .errors import IllegalMove
from .learn import Encoding

__all__ = ["Env", "env"]

Observation = dict[str, NDArray[Any]]


class Env(AECEnv[str, Any, Any]):
    """An action is a whole move. Chance acts between turns, and rewards come at the end."""

    def __init__(self, game: str, render_mode: str | None = None, version: int = 1) -> None:
        check_render_mode(render_mode)
        self.encoding = Encoding(game, version)
        self.game_state = State(game)
        self.render_mode = render_mode
        self.metadata = {
            "name": f"tablero_{self.encoding.game}_v{version - 1}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.game_state.seats)]
        count = self.encoding.action_count
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, self.encoding.shape, np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._random = random.Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._reach(State(self.encoding.game))

    def _reach(self, state: State) -> None:
        self.game_state = state = state.roll(self._random.getrandbits(64))
        self.rewards = dict(zip(self.agents, state.margins or [0.0] * state.seats, strict=True))
        self.terminations = dict.fromkeys(self.agents, state.is_over)
        self.agent_selection = self.agents[state.to_move or 0]
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        seat, state = self.possible_agents.index(agent), self.game_state
        # Another seat's legal moves would show its cards.
        mask = self.encoding.masks([state])[0] * np.int8(seat == state.to_move)
        return {"observation": self.encoding.observe([state], seat)[0], "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.game_state.is_over:
            self._was_dead_step(action)
            return
        move = (
            None
            if action is None
            else self.encoding.actions(self.game_state).get(operator.index(action))
        )
        if move is None:
            raise IllegalMove(f"Action {action} is not legal in {self.game_state.position}.")
        self._reach(self.game_state.play(move))

    def render(self) -> str | None:
        return render(self.game_state, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""


def env(game: str, render_mode: str | None = None, version: int = 1) -> Env:
    """The environment of `game`, which may have options, with that `version` of its encoding."""
    return Env(game, render_mode, version)
