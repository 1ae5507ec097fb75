"""Whole random games from Python, beside OpenSpiel's. Needs `tablero` and `open-spiel`."""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import pyspiel

import tablero

PAIRS = [("english", "checkers"), ("portes", "backgammon"), ("connect4", "connect_four")]
ROUNDS, SECONDS = 7, 0.5


def ours(state: tablero.State, has_chance: bool) -> None:
    while not state.is_over:
        if has_chance and state.is_chance:
            state = state.roll(random.getrandbits(64))
        else:
            state = state.play(random.choice(state.moves))


def theirs(game: Any, has_chance: bool) -> None:
    state = game.new_initial_state()
    while not state.is_terminal():
        if has_chance and state.is_chance_node():
            actions, weights = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(random.choices(actions, weights)[0])
        else:
            state.apply_action(random.choice(state.legal_actions()))


def rate(play: Callable[[], None]) -> float:
    started, games = time.perf_counter(), 0
    while (spent := time.perf_counter() - started) < SECONDS:
        play()
        games += 1
    return games / spent


def main() -> None:
    for name, other in PAIRS:
        start = tablero.State(name)
        players = [
            partial(ours, start, start.is_chance),
            partial(theirs, pyspiel.load_game(other), start.is_chance),
        ]
        rounds = [[rate(play) for play in players] for _ in range(ROUNDS)]
        ratios = sorted(own / peer for own, peer in rounds)
        own, peer = (statistics.median(rates) for rates in zip(*rounds, strict=True))
        spread = f"{statistics.median(ratios):.2f}x ({ratios[0]:.2f} to {ratios[-1]:.2f})"
        print(f"{name}: {own:.0f} games a second, OpenSpiel {peer:.0f}, {spread}")


if __name__ == "__main__":
    main()
