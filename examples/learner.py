"""Learns Territory through the PettingZoo environment, with NumPy alone, and then plays `random`.

The policy scores a move by what lies around its cell, and REINFORCE tunes those few weights.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

import taisen

Array = NDArray[np.float64]
REACH, PLANES = 2, [0, 1, 2, 3, 4, 5, 7]  # own hands, the rival's hands, and where the field has cells
STEP, GAMES, TEST_GAMES = 0.03, 10_000, 400

env = taisen.lab.env("territory", field="square7", pieces=3)
rng = np.random.default_rng(0)
weights = np.zeros((3, len(PLANES) * (2 * REACH + 1) ** 2))  # a row for each hand
padded = np.zeros((7 + 2 * REACH, 7 + 2 * REACH, len(PLANES)))  # the field, with a blank border
windows = sliding_window_view(padded, (2 * REACH + 1,) * 2, (0, 1))  # what lies around each cell of it


def choose(seen: dict[str, Array]) -> tuple[int, Array]:
    """An action drawn from the policy, and the change of the weights that would make it likelier."""
    padded[REACH:-REACH, REACH:-REACH] = seen["observation"][..., PLANES]
    around = windows.reshape(-1, weights.shape[1])
    scores = (weights @ around.T).ravel()  # by hand and then by cell, as the actions are
    chances = np.exp(scores - scores.max()) * seen["action_mask"][:-1]  # the last action is `go`
    chances /= chances.sum()
    action = int(rng.choice(len(chances), p=chances))
    surprise = (np.arange(len(chances)) == action) - chances
    return action, surprise.reshape(3, -1) @ around


def play(seat: int) -> tuple[float, Array]:
    """One game against random moves: the learner's reward, and what would make its moves likelier."""
    env.reset()
    learner, leaning = env.agents[seat], np.zeros_like(weights)
    while env.position.outcome is None:
        seen = env.observe(env.agent_selection)
        if env.agent_selection == learner:
            action, change = choose(seen)
            leaning += change
        else:
            action = rng.choice(np.flatnonzero(seen["action_mask"]))
        env.step(action)
    return env.rewards[learner], leaning


usual = 0.0  # only a reward that differs from the usual one teaches anything
for game in range(GAMES):
    reward, leaning = play(game % 2)
    weights += STEP * (reward - usual) * leaning
    usual += (reward - usual) / 100

wins = sum(play(game % 2)[0] > 0 for game in range(TEST_GAMES))
print(f"The learner beat random play in {wins / TEST_GAMES:.0%} of {TEST_GAMES} games.")
