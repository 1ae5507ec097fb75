import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import tablero
from tablero.learn import Batch, Encoding
from tablero.pettingzoo import env

GAMES = [
    *tablero.games(),
    "escoba:players=4",
    "mnk:width=5,height=4,players=4,marks=2",
    "chinese-checkers:players=3",
]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoo_accepts_every_game(game):
    api_test(env(game), num_cycles=300)


@pytest.mark.parametrize("game", ["escoba", "plakoto"])
def test_a_seed_repeats_an_episode(game):
    seed_test(lambda: env(game))


@pytest.mark.parametrize("game", GAMES)
def test_each_legal_move_has_an_action_of_its_own(game):
    batch, rng = Batch(game, 4, seed=1), np.random.default_rng(1)
    for _ in range(120):
        masks = batch.masks()
        assert masks.sum(axis=1).tolist() == [len(state.moves) for state in batch.states]
        rewards, ended = batch.step([rng.choice(np.flatnonzero(mask)) for mask in masks])
        assert not rewards[~ended].any() and np.allclose(rewards.sum(axis=1), 0) | (
            "players=3" in game
        )


def test_an_observation_is_from_the_seats_own_side():
    state, encoding = tablero.State("tictactoe", "X../.O./..X"), Encoding("tictactoe")
    own, other, cell, to_move = encoding.observe([state])[0].transpose(2, 0, 1)
    assert np.argwhere(own).tolist() == [[1, 1]] and np.argwhere(other).tolist() == [[0, 0], [2, 2]]
    assert cell.all() and to_move.all()
    black, white = (
        Encoding("english").observe([tablero.State("english")], seat)[0] for seat in (0, 1)
    )
    assert (black[..., :5] == white[..., :5]).all() and black[5:, :, 0].sum() == 12


def test_an_observation_has_no_hidden_cards():
    deal = ["1o", "2o", "3o", "4o", "5o", "6o", "7o"]
    states = [
        tablero.State("escoba", moves=deal + [rank + suit for rank in "123"]) for suit in "ce"
    ]
    first, second = Encoding("escoba").observe(states, 0)
    assert (first == second).all() and first[0, :, 0].tolist() == [0, 0, 0, 0, 1, 1, 1, 0, 0, 0]


def test_one_illegal_action_steps_no_game():
    batch = Batch("connect4", 2)
    with pytest.raises(tablero.IllegalMove, match="41"):
        batch.step([0, 41])
    assert [state.history for state in batch.states] == [[], []]
