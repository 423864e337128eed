"""Keeps a search within its budget of work or time, from inside compiled code."""

import time
from math import inf

import numpy as np
from numpy.typing import NDArray

from taisen.core import Budget
from taisen.territory.engine.intrinsics import compiled, python_call

WorkCounter = NDArray[np.float64]
# A counter's entries.
WORK_DONE, NEXT_CHECK, MAX_WORK, DEADLINE = range(4)

CHECK_INTERVAL = 2_000
"""Growths between two checks of the budget: few enough for the slowest field."""


class BudgetExceeded(Exception):
    """The search has used up its work or its time."""


def new_counter(budget: Budget | None) -> WorkCounter:
    """Starts counting against a budget. With `None` there is no limit."""
    counter = np.array([0, 0, inf, inf])
    if budget and budget.work:
        counter[MAX_WORK] = budget.work
    elif budget:
        counter[DEADLINE] = time.monotonic() + budget.seconds
    return counter


@compiled
def count_work(counter: WorkCounter, growths: int) -> None:
    """Counts growths, the unit of work, and raises `BudgetExceeded` when no work or time is left."""
    counter[WORK_DONE] += growths
    if counter[WORK_DONE] >= counter[NEXT_CHECK]:
        counter[NEXT_CHECK] = counter[WORK_DONE] + CHECK_INTERVAL
        if counter[WORK_DONE] > counter[MAX_WORK] or _read_clock() > counter[DEADLINE]:
            raise BudgetExceeded


def _clock() -> float:
    # Returning to Python here also lets it handle Ctrl-C and run other threads.
    return time.monotonic()


_read_clock = python_call(_clock)
