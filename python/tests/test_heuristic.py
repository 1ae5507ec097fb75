import pytest

import tablero


def material(state, seat):
    worth = {"b": 100, "bk": 150, "w": -100, "wk": -150}
    lead = sum(worth[piece] for stack in state.cells.values() for piece in stack)
    return lead if seat == 0 else -lead


def minimax(state, depth, seat):
    if depth == 0:
        return material(state, seat)
    values = [minimax(state.play(move), depth - 1, seat) for move in state.moves]
    return max(values) if state.to_move == seat else min(values)


@pytest.mark.parametrize("algorithm", ["minimax", "alphabeta"])
def test_a_function_values_the_leaves_of_the_tree_and_of_advice(algorithm):
    state = tablero.State("checkers", moves=["11-15", "22-18", "15x22"])
    expected = minimax(state, 3, 1)
    assert tablero.tree(state, 3, algorithm=algorithm, heuristic=material).value == expected
    assert tablero.advise(state, algorithm, depth=3, heuristic=material).value == expected


def test_a_function_chooses_the_move_but_a_win_outranks_it():
    def corner(state, _):
        return 999 * len(state.cells["a1"])

    for position, move in [("X../.O./...", "a1"), ("XX./OO./...", "c3")]:
        state = tablero.State("tictactoe", position)
        assert tablero.advise(state, "minimax", depth=1, heuristic=corner).move == move


def test_a_searcher_plays_matches_and_is_named_after_its_heuristic():
    met = tablero.match("checkers:size=6", tablero.alphabeta(material, 3), "random", games=10)
    assert met.players[0] == "alphabeta(material, 3)" and met.score.mean > 0.7


def test_a_faulty_heuristic_is_reported():
    with pytest.raises(ZeroDivisionError):
        tablero.tree("connect4", 9, heuristic=lambda state, seat: 1 / seat)
    with pytest.raises(ValueError, match="NaN"):
        tablero.advise("connect4", "minimax", depth=1, heuristic=lambda *_: float("nan"))
    with pytest.raises(tablero.BadRequest, match="minimax and alphabeta"):
        tablero.advise("checkers", heuristic=material)
