"""A program written against release 1. It is never to be changed."""

import pickle

import pytest

import tablero
from tablero.learn import Batch, Encoding


def test_a_state_is_played_advised_on_and_pickled():
    state = tablero.State("tictactoe", "XX./OO./...")
    advice = tablero.advise(state, nodes=5000)
    assert (advice.move, advice.exact) == ("c3", True)
    end = pickle.loads(pickle.dumps(state.play(advice.move)))
    assert (end.is_over, end.scores, end.history, end.start) == (
        True,
        [1, -1],
        ["c3"],
        "XX./OO./...",
    )
    with pytest.raises(tablero.errors.IllegalMove):
        state.play("a3")


def test_arrays_keep_their_shapes_and_actions_their_numbers():
    shapes = {"english": (8, 8, 6), "morris": (7, 7, 6), "portes": (116,), "escoba": (4, 10, 5)}
    for game, shape in shapes.items():
        assert Batch(game, size=2, seed=0).observations().shape == (2, *shape)
    actions = Encoding("tictactoe").actions(tablero.State("tictactoe").play("a1"))
    assert sorted(actions) == list(range(1, 9))
