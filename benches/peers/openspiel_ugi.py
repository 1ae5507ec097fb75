"""OpenSpiel's MCTS with random playouts as a UGI engine for `english`. Needs `open-spiel`."""

import itertools
import re

import pyspiel
from ugi import limit, serve

GAME = pyspiel.load_game("checkers")


def square(number: int) -> str:
    """OpenSpiel's first player sits at the bottom, so its board is ours seen from Black."""
    row, place = divmod(number - 1, 4)
    return f"{'abcdefgh'[6 - 2 * place + row % 2]}{row + 1}"


NUMBERS = {square(number): str(number) for number in range(1, 33)}


def choose(position: list[str], limits: list[str]) -> str:
    state, legal = GAME.new_initial_state(), limits[limits.index("searchmoves") + 1 :]
    for move in position[2:]:
        for start, end in itertools.pairwise(map(int, re.split("[-x]", move))):
            if not state.is_terminal():
                state.apply_action(state.string_to_action(square(start) + square(end)))
    seconds, seed = limit(limits, "movetime", 100) / 1000, len(position)
    playouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        GAME, playouts, 2, 10**9, 500, True, seed, False, max_wall_clock_time=seconds
    )
    # Each jump of a chain is a turn of its own there, and gets the whole time if there is a choice.
    mover, path = state.current_player(), list[str]()
    while state.current_player() == mover and not state.is_terminal():
        actions = state.legal_actions()
        action = actions[0] if len(actions) == 1 else bot.step(state)
        name = state.action_to_string(action)
        path = [*(path or [NUMBERS[name[:2]]]), NUMBERS[name[2:]]]
        state.apply_action(action)
    # With no path, its own draw rule has ended the game: see benches/openspiel_match.py.
    return "-".join(path) or legal[0]


if __name__ == "__main__":
    serve("OpenSpiel MCTS", choose)
