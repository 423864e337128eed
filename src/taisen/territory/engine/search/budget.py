"""Keeps a search within its budget of work or time, from inside compiled code."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

import numpy as np
from numpy.typing import NDArray

from taisen.core import Budget
from taisen.territory.engine.intrinsics import internal, python_call

WorkCounter = NDArray[np.float64]
# A counter's entries.
WORK_DONE, NEXT_CHECK, CHECK_INTERVAL, MAX_WORK, DEADLINE = range(5)

TIMED_INTERVAL, UNTIMED_INTERVAL = 2_000, 50_000
"""Growths between two looks at the clock. With a deadline, they are few enough for the slowest field."""


class BudgetExceeded(Exception):
    """The search has used up its work or its time."""


def new_counter(budget: Budget | None) -> WorkCounter:
    """Starts counting against a budget. With `None` there is no limit."""
    counter = np.array([0, 0, UNTIMED_INTERVAL, inf, inf])
    if budget and budget.work:
        counter[MAX_WORK] = budget.work
    elif budget:
        counter[CHECK_INTERVAL], counter[DEADLINE] = TIMED_INTERVAL, time.monotonic() + budget.seconds
    return counter


@contextmanager
def limit(counter: WorkCounter, share: float) -> Iterator[None]:
    """Allows only that share of a new counter's budget within the block."""
    max_work, deadline, now = counter[MAX_WORK], counter[DEADLINE], time.monotonic()
    counter[MAX_WORK], counter[DEADLINE] = share * max_work, now + share * (deadline - now)
    try:
        yield
    finally:
        counter[MAX_WORK], counter[DEADLINE] = max_work, deadline


@internal
def count_work(counter: WorkCounter, growths: int) -> None:
    """Counts growths, the unit of work, and raises `BudgetExceeded` when no work or time is left."""
    counter[WORK_DONE] += growths
    if counter[WORK_DONE] > counter[MAX_WORK]:
        raise BudgetExceeded
    if counter[WORK_DONE] >= counter[NEXT_CHECK]:
        counter[NEXT_CHECK] = counter[WORK_DONE] + counter[CHECK_INTERVAL]
        if _read_clock() > counter[DEADLINE]:
            raise BudgetExceeded


def _clock() -> float:
    # Returning to Python here also lets it handle Ctrl-C and run other threads.
    return time.monotonic()


_read_clock = python_call(_clock)
