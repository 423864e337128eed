"""Learns Territory through the PettingZoo environment, with NumPy alone, and then plays `random`.

The policy scores a move by what lies around its cell, and REINFORCE tunes those few weights.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

import taisen

Array = NDArray[np.float64]
RADIUS, PLANES = 2, [0, 1, 2, 3, 4, 5, 7]  # own hands, the rival's hands, and where the field has cells
LEARNING_RATE, GAMES, TEST_GAMES = 0.03, 10_000, 400

env = taisen.lab.env("territory", field="square7", pieces=3)
rng = np.random.default_rng(0)
weights = np.zeros((3, len(PLANES) * (2 * RADIUS + 1) ** 2))  # a row for each hand
padded = np.zeros((7 + 2 * RADIUS, 7 + 2 * RADIUS, len(PLANES)))  # the field, with a blank border
windows = sliding_window_view(padded, (2 * RADIUS + 1,) * 2, (0, 1))  # what lies around each cell of it


def choose(observed: dict[str, Array]) -> tuple[int, Array]:
    """Draws an action from the policy, and returns it with the gradient of its log-probability."""
    padded[RADIUS:-RADIUS, RADIUS:-RADIUS] = observed["observation"][..., PLANES]
    features = windows.reshape(-1, weights.shape[1])
    scores = (weights @ features.T).ravel()  # by hand and then by cell, as the actions are
    probabilities = np.exp(scores - scores.max()) * observed["action_mask"][:-1]  # the last action is `go`
    probabilities /= probabilities.sum()
    action = int(rng.choice(len(probabilities), p=probabilities))
    score_gradient = (np.arange(len(probabilities)) == action) - probabilities
    return action, score_gradient.reshape(3, -1) @ features


def play(seat: int) -> tuple[float, Array]:
    """Plays a game against random moves, and returns the learner's reward and its summed gradient."""
    env.reset()
    learner, total_gradient = env.agents[seat], np.zeros_like(weights)
    while env.position.outcome is None:
        observed = env.observe(env.agent_selection)
        if env.agent_selection == learner:
            action, gradient = choose(observed)
            total_gradient += gradient
        else:
            action = rng.choice(np.flatnonzero(observed["action_mask"]))
        env.step(action)
    return env.rewards[learner], total_gradient


baseline = 0.0  # only a reward that differs from the running mean teaches anything
for game in range(GAMES):
    reward, total_gradient = play(game % 2)
    weights += LEARNING_RATE * (reward - baseline) * total_gradient
    baseline += (reward - baseline) / 100

wins = sum(play(game % 2)[0] > 0 for game in range(TEST_GAMES))
print(f"The learner beat random play in {wins / TEST_GAMES:.0%} of {TEST_GAMES} games.")
