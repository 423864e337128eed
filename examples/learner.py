"""Learns Territory with NumPy alone, saves what it has learned, and offers that as a bot.

    python learner.py --games 20000
    taisen rate territory --bots learner:bot easy
    taisen connect http://127.0.0.1:8000/m/ID --bot learner:bot

The policy scores a move by what lies at each distance from its cell, so it can play on any field. REINFORCE
tunes those few weights against `easy`, with the margin as the reward.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import taisen

Array = NDArray[Any]

FILE = Path("learner.npy")
PLANES = [0, 1, 2, 3, 4, 5, 7]  # own hands, the rival's hands, and where the field has cells
DISTANCES = np.arange(1, 7)
NUM_ENVS, LEARNING_RATE = 64, 5.0


def surroundings(observations: Array) -> Array:
    """Returns, by game and cell, each kind of piece at each distance, and how much of that ring is field."""
    is_cell = observations[0, :, :, 7] == 1
    cells = np.argwhere(is_cell)
    apart = np.abs(cells.T[:, :, None] - cells.T[:, None, :]).max(axis=0)
    rings = (apart[:, None, :] == DISTANCES[:, None]).astype(np.float32)
    counts = rings.reshape(-1, len(cells)) @ observations[:, is_cell][..., PLANES].astype(np.float32)
    counts = counts.reshape(len(observations), len(cells), len(DISTANCES), len(PLANES))
    counts[..., -1] /= 8 * DISTANCES
    return counts.reshape(len(observations), len(cells), -1)


def scores(weights: Array, features: Array, masks: Array) -> Array:
    """Scores each game's placements, which are ordered by hand and then by cell. The last action is `go`."""
    by_action = (features @ weights).transpose(0, 2, 1).reshape(len(features), -1)
    return np.where(masks[:, :-1], by_action, -np.inf)


def bot(game: taisen.Game[Any]) -> taisen.Bot[Any]:
    weights = np.load(FILE)

    def policy(observation: Array, action_mask: Array) -> int:
        return int(scores(weights, surroundings(observation[None]), action_mask[None]).argmax())

    return taisen.lab.policy_bot(game, policy)


def train(games: int) -> Array:
    envs = taisen.lab.vector_env("territory", NUM_ENVS, "easy", reward="margin", autoreset_mode="SameStep")
    rng = np.random.default_rng(0)
    weights = np.zeros((len(DISTANCES) * len(PLANES), 3), np.float32)  # a column for each hand
    observations, info = envs.reset(seed=0)
    for _ in range(games // NUM_ENVS):
        gradients, ended = np.zeros((NUM_ENVS, *weights.shape), np.float32), np.zeros(NUM_ENVS, bool)
        while not ended.all():  # all games have equally many moves, so they end together
            features = surroundings(observations)
            logits = scores(weights, features, info["action_mask"])
            probabilities = np.exp(logits - logits.max(axis=1, keepdims=True))
            probabilities /= probabilities.sum(axis=1, keepdims=True)
            actions = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)  # a draw from the probabilities
            surprise = (np.arange(logits.shape[1]) == actions[:, None]) - probabilities
            gradients += (surprise.reshape(NUM_ENVS, 3, -1) @ features).transpose(0, 2, 1)
            observations, rewards, ended, _, info = envs.step(actions)
        advantages = rewards - rewards.mean()  # only a reward that differs from the others teaches anything
        weights += LEARNING_RATE * np.tensordot(advantages, gradients, axes=1) / NUM_ENVS
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=20_000, help="how many games to learn from")
    np.save(FILE, train(parser.parse_args().games))
    print(f"Saved as {FILE}. Rate it with: taisen rate territory --bots learner:bot easy")
