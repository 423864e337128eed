"""A search's budget, kept from inside compiled code."""

import time
from math import inf

import numpy as np
from numpy.typing import NDArray

from taisen.core import Budget
from taisen.territory.engine.native import compiled, python_call

Meter = NDArray[np.float64]
SPENT, NEXT_LOOK, WORK, DEADLINE = range(4)
BETWEEN_LOOKS = 2_000
"""Growths between two looks at the clock: few enough for the slowest field."""


class Spent(Exception):
    """The budget has run out."""


def start_meter(budget: Budget | None) -> Meter:
    meter = np.array([0, 0, inf, inf])
    if budget and budget.work:
        meter[WORK] = budget.work
    elif budget:
        meter[DEADLINE] = time.monotonic() + budget.seconds
    return meter


@compiled
def spend(meter: Meter, growths: int) -> None:
    """Count growths, the unit of work, and raise `Spent` when no work or time is left."""
    meter[SPENT] += growths
    if meter[SPENT] >= meter[NEXT_LOOK]:
        meter[NEXT_LOOK] = meter[SPENT] + BETWEEN_LOOKS
        if meter[SPENT] > meter[WORK] or _read_clock() > meter[DEADLINE]:
            raise Spent


def _clock() -> float:
    """Being Python, this also lets Ctrl-C be heard and other threads run."""
    return time.monotonic()


_read_clock = python_call(_clock)
