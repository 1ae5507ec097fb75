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

# Our name, theirs, and a size of batch whose arrays fit in a processor's cache.
PAIRS = [
    ("checkers", "checkers", 1024),
    ("backgammon", "backgammon", 256),
    ("connect4", "connect_four", 2048),
]
ROUNDS = 15
SECONDS = 0.4
WARM_UP_STEPS = 60

Step = Callable[[], None]


def ours(game: str, size: int, threads: int | None) -> Step:
    batch = Batch(game, size, seed=0, version=2, threads=threads)

    def step() -> None:
        batch.observations()
        batch.masks()
        batch.step(batch.random_actions())

    return step


def theirs(name: str, size: int) -> Step:
    game = pyspiel.load_game(name)
    observer = make_observation(game)
    states = [game.new_initial_state() for _ in range(size)]
    observations = np.zeros((size, observer.tensor.size), np.float32)
    has_chance = states[0].is_chance_node()

    def step() -> None:
        masks = np.zeros((size, game.num_distinct_actions()), np.int8)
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


def rate(step: Step, size: int) -> float:
    started = time.perf_counter()
    steps = 0
    while (spent := time.perf_counter() - started) < SECONDS:
        step()
        steps += size
    return steps / spent


def main() -> None:
    for name, other, size in PAIRS:
        sides = [ours(name, size, None), ours(name, size, 1), theirs(other, size)]
        for step in sides * WARM_UP_STEPS:
            step()
        rounds = [[rate(step, size) for step in sides] for _ in range(ROUNDS)]
        *own, peer = zip(*rounds, strict=True)
        print(f"{name}: OpenSpiel {statistics.median(peer):,.0f} steps a second")
        for label, rates in zip(["default threads", "one thread"], own, strict=True):
            ratios = sorted(one / other for one, other in zip(rates, peer, strict=True))
            spread = f"{statistics.median(ratios):.1f}x ({ratios[0]:.1f} to {ratios[-1]:.1f})"
            print(f"  {label}: {statistics.median(rates):,.0f}, {spread}")


if __name__ == "__main__":
    main()
