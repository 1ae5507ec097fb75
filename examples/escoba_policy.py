"""Teaches a small network Escoba by self-play, and has it meet one of Tablero's levels.

    python3 examples/escoba_policy.py            # a few minutes
    python3 examples/escoba_policy.py --updates 50 --games 200

The method is REINFORCE with a learned baseline, in NumPy alone. The network has an output for each
part of an action (the card played, and each card taken), and an action's logit is the sum of its
parts'. So what it learns about taking a seven holds for every capture with a seven in it.
"""

import argparse
import random
import time
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

import tablero
from tablero.learn import Batch, Encoding

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]

GAMES_AT_ONCE = 128
PLAYS_IN_A_DEAL = 36
HIDDEN = 128
LEARNING_RATE = 0.002
# Adam's decay of the gradient's mean and of its square.
DECAYS = (0.9, 0.999)

ENCODING = Encoding("escoba", version=2)
PARTS = ENCODING.action_parts().astype(np.float32)


@dataclass
class Decisions:
    """What the network saw and did in one turn of each game."""

    observations: Floats
    hidden: Floats
    baselines: Floats
    # The gradient of the log-probability of the chosen action, by the outputs.
    score: Floats
    actions: Integers


class Policy:
    """One hidden layer. The outputs are one for each part of an action, and then the baseline."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        shapes = [(ENCODING.shape[0], HIDDEN), (HIDDEN, PARTS.shape[1] + 1)]
        self.weights = [rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes]
        self.moments = [np.zeros((2, *shape), np.float32) for shape in shapes]

    def decide(self, observations: Floats, masks: NDArray[np.int8], explore: bool) -> Decisions:
        hidden = np.maximum(observations @ self.weights[0], 0)
        outputs = hidden @ self.weights[1]
        # Few of the thousands of actions are legal, so only those are given a logit.
        games, legal = np.divmod(np.flatnonzero(masks.view(np.bool_)), masks.shape[1])
        firsts = np.searchsorted(games, np.arange(len(masks)))
        logits = (PARTS[legal] * outputs[games, :-1]).sum(axis=1)
        odds = np.exp(logits - np.maximum.reduceat(logits, firsts)[games])
        chances = odds / np.add.reduceat(odds, firsts)[games]
        # The largest logit after Gumbel noise is a draw from the softmax.
        draws = logits + explore * self.rng.gumbel(size=len(logits))
        actions = legal[np.lexsort((-draws, games))[firsts]]
        score = PARTS[actions] - np.add.reduceat(PARTS[legal] * chances[:, None], firsts)
        return Decisions(observations, hidden, outputs[:, -1], score, actions)

    def learn(self, turns: list[Decisions], margins: Floats, step: int, rate: float) -> None:
        """Makes likelier what did better than the baseline, and brings the baseline nearer."""
        observations = np.concatenate([turn.observations for turn in turns])
        hidden = np.concatenate([turn.hidden for turn in turns])
        score = np.concatenate([turn.score for turn in turns])
        advantages = margins - np.concatenate([turn.baselines for turn in turns])
        by_outputs = np.pad(score, ((0, 0), (0, 1)), constant_values=0.5) * advantages[:, None]
        by_hidden = (by_outputs @ self.weights[1].T) * (hidden > 0)
        gradients = [observations.T @ by_hidden, hidden.T @ by_outputs]
        for weights, moments, gradient in zip(self.weights, self.moments, gradients, strict=True):
            moments[0] += (1 - DECAYS[0]) * (gradient - moments[0])
            moments[1] += (1 - DECAYS[1]) * (gradient**2 - moments[1])
            mean = moments[0] / (1 - DECAYS[0] ** step)
            square = moments[1] / (1 - DECAYS[1] ** step)
            weights += rate * mean / (np.sqrt(square) + 1e-8)

    def __call__(self, state: tablero.State, _: random.Random) -> tablero.Move:
        """Plays the likeliest action."""
        decision = self.decide(ENCODING.observe([state]), ENCODING.masks([state]), explore=False)
        return ENCODING.actions(state)[int(decision.actions[0])]


def train(updates: int, seed: int) -> Policy:
    policy = Policy(np.random.default_rng(seed))
    batch = Batch("escoba", GAMES_AT_ONCE, seed, version=2)
    for step in range(1, updates + 1):
        # Every deal has as many plays, so all the games end together.
        turns = []
        movers = []
        for _ in range(PLAYS_IN_A_DEAL):
            turns.append(policy.decide(batch.observations(), batch.masks(), explore=True))
            movers.append(batch.movers())
            rewards, _ended = batch.step(turns[-1].actions)
        margins = np.concatenate([rewards[np.arange(GAMES_AT_ONCE), seats] for seats in movers])
        policy.learn(turns, margins, step, LEARNING_RATE * (1.05 - step / updates))
    return policy


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains an Escoba policy, and tests it.")
    parser.add_argument("--updates", type=int, default=2000)
    parser.add_argument("--games", type=int, default=4000, help="games of the test")
    parser.add_argument("--against", default="level:2")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    policy = train(options.updates, options.seed)
    deals = options.updates * GAMES_AT_ONCE
    print(f"Trained on {deals:,} deals in {time.process_time():.0f} s of processor time.")
    lead = tablero.match("escoba", policy, options.against, games=options.games).points
    interval = f"{lead.low:+.2f} to {lead.high:+.2f}"
    print(f"Against {options.against}: {lead.mean:+.2f} points a deal ({interval}).")


if __name__ == "__main__":
    main()
