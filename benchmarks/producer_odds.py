"""Fits the weights with which Producer's bots rate a position, and rewrites odds.toml.

python -m benchmarks.producer_odds [--games N]
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from taisen.producer import Producer
from taisen.producer.bots import odds
from taisen.producer.bots.features import features

GAME = Producer()
WHIMS = 0.04  # the share of random moves, without which nothing is learnt of what `normal` never does
HINDSIGHT = 0.6  # λ of TD(λ): how far a position is judged by the result, not by the next turn's rating
RIDGE = 3.0


def histories(seed: int) -> Iterator[tuple[np.ndarray, float]]:
    """For each seat of one game, the terms of the model after each of its turns, and its result."""
    rng = Random(seed)
    state = GAME.start(seed, decks=rng.choices(list(GAME.pack.decks), k=2))
    normal, whim = GAME.bot("normal", seed=seed), GAME.bot("random", seed=seed)
    table, rows = state.table, ([], [])
    while state.to_move is not None:
        seat = table.active
        state.play((whim if rng.random() < WHIMS else normal).choose(state.view(state.to_move)))
        if table.active != seat and not table.outcome:
            rows[seat].append(
                np.outer(list(features(table, seat).values()), odds.stage_of_race(table)).ravel()
            )
    return ((np.array(rows[seat]), odds.chance(table, seat)) for seat in (0, 1) if rows[seat])


def fit(games: list[tuple[np.ndarray, float]]) -> np.ndarray:
    """Logistic regression by Newton's method, with targets that follow the model as it improves."""
    terms = np.concatenate([rows for rows, _ in games])
    results = np.concatenate([np.full(len(rows), result) for rows, result in games])
    turns_left = np.concatenate([np.arange(len(rows))[::-1] for rows, _ in games])
    weights, targets = np.zeros(terms.shape[1]), results.copy()
    for step in range(16):
        chances = (1 + np.tanh(terms @ weights / 2)) / 2
        for left in range(1, turns_left.max() + 1) if step > 4 else ():
            now = np.flatnonzero(turns_left == left)
            targets[now] = HINDSIGHT * targets[now + 1] + (1 - HINDSIGHT) * chances[now + 1]
        curvature = (terms.T * (chances * (1 - chances))) @ terms + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, terms.T @ (targets - chances) - RIDGE * weights)
    print(f"{len(terms):,} positions, Brier score {np.mean((chances - results) ** 2):.4f}")
    return weights.reshape(-1, 2)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    # Seeds that no benchmark plays.
    seeds = range(10**9, 10**9 + parser.parse_args().games)
    weights = fit([history for seed in seeds for history in histories(seed)])
    names = features(GAME.start(0).table, 0)
    lines = [
        f"{name} = [{early:.4f}, {late:.4f}]\n" for name, (early, late) in zip(names, weights, strict=True)
    ]
    heading = "# Written by `python -m benchmarks.producer_odds`.\n"
    Path(odds.__file__).with_suffix(".toml").write_text(heading + "".join(lines), encoding="utf-8")
