import pickle
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import tablero
from tablero.gymnasium import Env
from tablero.learn import Batch, Encoding, values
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


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", ["escoba:players=3", "tavli:target=2", "backgammon"])
def test_pettingzoo_accepts_version_2(game):
    api_test(env(game, version=2), num_cycles=300)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", GAMES)
def test_gymnasium_accepts_every_game(game):
    check_env(gymnasium.make("tablero/Game-v0", game=game, opponent="level:2").unwrapped)


def test_an_environment_rewards_the_agents_own_margin():
    game = Env("tictactoe", "level:10", seat=1)
    rewards = []
    for seed in range(10):
        _, info = game.reset(seed=seed)
        over = False
        while not over:
            assert game.game_state.to_move == 1
            _, reward, over, _, info = game.step(info["action_mask"].argmax())
        rewards.append(reward)
    assert min(rewards) == -1 and max(rewards) <= 0
    _, info = game.reset(seed=0)
    _, reward, over, _, info = game.step(info["action_mask"].argmin())
    assert (reward, over, info["illegal"]) == (-10, True, True)


@pytest.mark.parametrize("game", ["three-morris", "english", "backgammon", "escoba:players=3"])
def test_a_batch_goes_as_its_states_do_on_any_number_of_threads(game):
    one, three = (Batch(game, 400, seed=3, version=2, threads=threads) for threads in (1, 3))
    encoding = one.encoding
    endings = 0
    for _ in range(70):
        states = one.states
        actions = one.random_actions()
        assert (one.observations() == encoding.observe(states)).all()
        assert (three.observations() == one.observations()).all()
        assert (three.masks() == encoding.masks(states)).all()
        assert three.movers().tolist() == [state.to_move for state in states]
        rewards, ended = three.step(actions)
        one.step(actions)
        for at, state in enumerate(states):
            after = state.play(encoding.actions(state)[actions[at]])
            assert after.is_over == ended[at]
            assert np.allclose(rewards[at], after.margins or 0)
        endings += ended.sum()
    assert endings > 0


def test_a_batch_goes_on_from_states_that_are_set_or_pickled():
    batch = Batch("tictactoe", 2, seed=0)
    batch.states[1] = tablero.State("tictactoe", "XX./OO./...")
    batch = pickle.loads(pickle.dumps(batch))
    rewards, ended = batch.step([4, 8])
    assert rewards.tolist() == [[0, 0], [1, -1]] and ended.tolist() == [False, True]
    assert [state.history for state in batch.states] == [["b2"], []]
    batch.states = batch.states * 2
    assert batch.masks().sum(axis=1).tolist() == [8, 9, 8, 9]


def test_values_are_those_of_advice_at_depth_1():
    for game in ["portes", "fevga", "backgammon:cube=false"]:
        states = Batch(game, 260, seed=0).states
        advised = [tablero.advise(state, depth=1).value for state in states[-3:]]
        assert np.allclose(values(states, threads=2)[-3:], advised, atol=0.002)
    ahead, behind = (tablero.State("english", f"{side}:W29,30,31,32:B1") for side in "WB")
    assert values([ahead])[0] > 0.5 > -0.5 > values([behind])[0]
    with pytest.raises(tablero.BadPosition):
        values([tablero.State("portes")])


def test_a_value_and_a_sampled_hand_owe_nothing_to_the_true_hand():
    state = tablero.State("escoba").roll(5)
    guess = state.sample_hidden(seed=1)
    assert guess.view(0) == state.view(0) and guess.view(1) != state.view(1)
    assert guess.sample_hidden(seed=1) == guess == pickle.loads(pickle.dumps(guess))
    assert values([guess]) == values([state])
    assert tablero.advise(guess.play(guess.moves[0]), nodes=100).move


def test_the_example_policy_learns():
    example = Path(__file__).parents[2] / "examples/escoba_policy.py"
    options = ["--updates", "60", "--games", "400", "--against", "random"]
    printed = subprocess.check_output([sys.executable, example, *options], text=True)
    assert float(printed.rsplit("(", 1)[1].split()[0]) > 0
