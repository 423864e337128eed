"""A seat's chance of winning: a logistic model of the features, fitted to self-play."""

import tomllib
from importlib.resources import files
from math import sqrt, tanh

from taisen.producer.bots.features import features
from taisen.producer.engine.table import GOAL, Table

WEIGHTS: dict[str, list[float]] = tomllib.loads((files(__package__) / "odds.toml").read_text("utf-8"))
"""What each feature adds to the log-odds, early and late in the race."""


def stage_of_race(table: Table) -> tuple[float, float]:
    """How much the early and the late weights count. The less is left to run, the surer any lead is."""
    run = max(table.scores) / GOAL
    doubt = sqrt(1.15 - run)
    return (1 - run) / doubt, run / doubt


def chance(table: Table, seat: int) -> float:
    """The seat's chance just after its turn, or at the end, when a draw counts half."""
    if table.outcome:
        return 0.5 if table.outcome.winner is None else float(table.outcome.winner == seat)
    early, late = stage_of_race(table)
    odds = 0.0
    for name, value in features(table, seat).items():
        at_first, at_last = WEIGHTS[name]
        odds += value * (early * at_first + late * at_last)
    return (1 + tanh(odds / 2)) / 2
