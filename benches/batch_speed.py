"""Steps with observations and masks, from Python, beside OpenSpiel's. Needs `open-spiel`.

Each side keeps a batch of random games going, and makes NumPy arrays of the observations and the
masks before each step. OpenSpiel writes its observations in place, which is its quickest way.
It takes two steps for a double in backgammon, where we take one.
"""

import random
import statistics
import time
from collections.abc import Callable

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

from tablero.learn import Batch

PAIRS = [("checkers", "checkers"), ("backgammon", "backgammon"), ("connect4", "connect_four")]
SIZE = 512
ROUNDS = 7
SECONDS = 0.7
WARM_UP_STEPS = 60

Step = Callable[[], None]


def ours(game: str, threads: int | None) -> Step:
    batch = Batch(game, SIZE, seed=0, version=2, threads=threads)

    def step() -> None:
        batch.observations()
        batch.masks()
        batch.step(batch.random_actions())

    return step


def theirs(name: str) -> Step:
    game = pyspiel.load_game(name)
    observer = make_observation(game)
    states = [game.new_initial_state() for _ in range(SIZE)]
    observations = np.zeros((SIZE, observer.tensor.size), np.float32)
    has_chance = states[0].is_chance_node()

    def step() -> None:
        masks = np.zeros((SIZE, game.num_distinct_actions()), np.int8)
        for at, state in enumerate(states):
            while has_chance and state.is_chance_node():
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(outcomes, weights)[0])
            observer.set_from(state, state.current_player())
            observations[at] = observer.tensor
            legal = state.legal_actions()
            masks[at].put(legal, 1)
            state.apply_action(random.choice(legal))
            if state.is_terminal():
                states[at] = game.new_initial_state()

    return step


def rate(step: Step) -> float:
    started = time.perf_counter()
    steps = 0
    while (spent := time.perf_counter() - started) < SECONDS:
        step()
        steps += SIZE
    return steps / spent


def main() -> None:
    for name, other in PAIRS:
        sides = [ours(name, None), ours(name, 1), theirs(other)]
        for step in sides * WARM_UP_STEPS:
            step()
        *own, peer = zip(*([rate(step) for step in sides] for _ in range(ROUNDS)), strict=True)
        print(f"{name}: OpenSpiel {statistics.median(peer):,.0f} steps a second")
        for label, rates in zip(["all cores", "one thread"], own, strict=True):
            ratios = sorted(one / other for one, other in zip(rates, peer, strict=True))
            spread = f"{statistics.median(ratios):.1f}x ({ratios[0]:.1f} to {ratios[-1]:.1f})"
            print(f"  {label}: {statistics.median(rates):,.0f}, {spread}")


if __name__ == "__main__":
    main()
