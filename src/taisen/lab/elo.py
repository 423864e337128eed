"""Fits Elo ratings, with intervals, to the results between players (the Bradley–Terry model).

Strengths are in natural logarithms of the odds of winning. A draw counts as half a win for each player.
"""

from math import log

import numpy as np
from numpy.typing import NDArray

from taisen.core.tally import Z

Array = NDArray[np.float64]

ELO_PER_STRENGTH = 400 / log(10)
PRIOR_DEVIATION = 1_000 / ELO_PER_STRENGTH
"""How far from the field's mean a player is expected to be. It keeps the rating of an unbeaten one finite."""
TOLERANCE = 0.01 / ELO_PER_STRENGTH


def fit(points: Array, anchor: int) -> list[tuple[float, float, float]]:
    """Returns each player's Elo above the anchor, and the ends of its 95% interval.

    `points[i, j]` is what player `i` has scored against player `j`. The intervals come from the profile
    likelihood, which stays right for lopsided results, where a standard error does not.
    """
    best = _most_likely(points, np.zeros(len(points)), fixed=[anchor])
    ratings = []
    for player, strength in enumerate(best):
        ends = (
            0.0 if player == anchor else _interval_end(points, best, anchor, player, side) for side in (-1, 1)
        )
        rating, low, high = (float(each) * ELO_PER_STRENGTH for each in (strength, *ends))
        ratings.append((rating, low, high))
    return ratings


def _cost(points: Array, strengths: Array) -> float:
    """Returns the negative logarithm of the posterior."""
    surprises = np.logaddexp(0, strengths - strengths[:, None])
    return float((points * surprises).sum() + len(strengths) * strengths.var() / (2 * PRIOR_DEVIATION**2))


def _most_likely(points: Array, start: Array, fixed: list[int]) -> Array:
    """Minimises the cost by Newton's method, and leaves the strengths of the `fixed` players as they are."""
    strengths, games = start, points + points.T
    free = np.setdiff1d(np.arange(len(points)), fixed)
    prior = (np.eye(len(points)) - 1 / len(points)) / PRIOR_DEVIATION**2
    while True:
        chances = (1 + np.tanh((strengths[:, None] - strengths) / 2)) / 2
        gradient = (games * chances - points).sum(axis=1) + prior @ strengths
        information = games * chances * chances.T
        hessian = np.diag(information.sum(axis=1)) - information + prior
        step = np.zeros_like(strengths)
        step[free] = np.linalg.solve(hessian[np.ix_(free, free)], gradient[free])
        # Far from the minimum, a whole step may overshoot.
        while abs(step).max() > TOLERANCE and _cost(points, strengths - step) > _cost(points, strengths):
            step /= 2
        strengths = strengths - step
        if abs(step).max() <= TOLERANCE:
            return strengths


def _interval_end(points: Array, best: Array, anchor: int, player: int, side: int) -> float:
    """Finds, by bisection, how far the player's strength can move to one side before the results object."""
    limit = _cost(points, best) + Z**2 / 2

    def is_plausible(distance: float) -> bool:
        moved = best.copy()
        moved[player] += side * distance
        return _cost(points, _most_likely(points, moved, fixed=[anchor, player])) < limit

    near, far = 0.0, 1.0
    while is_plausible(far):
        near, far = far, 2 * far
    while far - near > TOLERANCE:
        middle = (near + far) / 2
        near, far = (middle, far) if is_plausible(middle) else (near, middle)
    return float(best[player] + side * near)
