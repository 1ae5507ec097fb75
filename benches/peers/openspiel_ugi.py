"""OpenSpiel's MCTS with random playouts as a UGI engine. Needs `open-spiel`.

The argument is `english`, `gomoku`, `morris` or `chinese-checkers`. OpenSpiel makes a turn of each
jump and removal, and each gets the whole time if there is a choice.
"""

import itertools
import re
import sys
from collections.abc import Callable
from typing import Any

import pyspiel
from ugi import limit, serve

# The names of OpenSpiel's actions, as lists of our names for the cells in them.
Cells = Callable[[str], list[str]]


def checkers_cells(action: str) -> list[str]:
    """OpenSpiel's first player sits at the bottom, so its board is ours seen from Black."""
    squares = [("abcdefgh".index(action[at]), int(action[at + 1]) - 1) for at in (0, 2)]
    return [str(4 * row + (7 - column) // 2 + 1) for column, row in squares]


def gomoku_cells(action: str) -> list[str]:
    row, column = map(int, action.split(","))
    return [f"{chr(ord('a') + column)}{row + 1}"]


def numbered(names: list[str]) -> Cells:
    return lambda action: [names[int(number)] for number in re.findall(r"\d+", action)]


POINTS = re.findall("..", "a7d7g7b6d6f6c5d5e5a4b4c4e4f4g4c3d3e3b2d2f2a1d1g1")
ROWS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
HOLES = [f"{chr(ord('a') + y)}{x + 1}" for y, length in enumerate(ROWS) for x in range(length)]
GAMES: dict[str, tuple[str, Cells]] = {
    "english": ("checkers", checkers_cells),
    "gomoku": ("gomoku(size=10)", gomoku_cells),
    "morris": ("nine_mens_morris", numbered(POINTS)),
    "chinese-checkers": ("chinese_checkers", numbered(HOLES)),
}
NAME = sys.argv[1]
GAME, CELLS = pyspiel.load_game(GAMES[NAME][0]), GAMES[NAME][1]


def written(steps: list[list[str]]) -> list[str]:
    """The cells of a whole turn, as we name them."""
    cells = [cell for cell, _ in itertools.groupby(itertools.chain(*steps))]
    return [cells[0], cells[-1]] if NAME == "chinese-checkers" else cells


def find_turn(state: Any, mover: int, cells: list[str], steps: list[list[str]]) -> Any:
    """The state after the actions that make up our move, or None."""
    if state.current_player() != mover:
        return state if written(steps) == cells else None
    for action in state.legal_actions():
        longer = [*steps, CELLS(state.action_to_string(action))]
        if longer[0][0] == cells[0]:
            found = find_turn(state.child(action), mover, cells, longer)
            if found is not None:
                return found
    return None


def choose(position: list[str], limits: list[str]) -> str:
    state, legal = GAME.new_initial_state(), limits[limits.index("searchmoves") + 1 :]
    for move in position[2:]:
        if not state.is_terminal():
            state = find_turn(state, state.current_player(), re.split("[-x]", move), [])
    seconds, seed = limit(limits, "movetime", 100) / 1000, len(position)
    playouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(
        GAME, playouts, 2, 10**9, 500, True, seed, False, max_wall_clock_time=seconds
    )
    mover, steps = state.current_player(), list[list[str]]()
    while state.current_player() == mover and not state.is_terminal():
        actions = state.legal_actions()
        action = actions[0] if len(actions) == 1 else bot.step(state)
        steps.append(CELLS(state.action_to_string(action)))
        state.apply_action(action)
    # With no steps, its own draw rule has ended the game: see benches/openspiel_match.py.
    return "-".join(written(steps)) if steps else legal[0]


if __name__ == "__main__":
    serve("OpenSpiel MCTS", choose)
