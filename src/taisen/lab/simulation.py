"""Plays a trial's games in batches, in parallel."""

import time
from collections.abc import Iterator
from functools import partial

from taisen.core.tally import Tally
from taisen.lab.parallel import run_jobs
from taisen.lab.results import Results
from taisen.lab.trial import Trial

BATCH_SECONDS = 0.25
"""Long enough to dwarf the cost of sending a batch, and short enough that Ctrl-C loses little."""


def simulate(trial: Trial, games: int, *, workers: int | None = None, cluster: str | None = None) -> Results:
    """Plays a trial's first games on all cores, on that many `workers`, or through that Dask scheduler."""
    return Results.of(trial, sum(tallies(trial, games, workers=workers, cluster=cluster), Tally.of()))


def tallies(
    trial: Trial, games: int, *, workers: int | None = None, cluster: str | None = None
) -> Iterator[Tally]:
    """Plays a trial's first games, and yields the tally of each batch as it finishes."""
    batch_size = 2

    def batches() -> Iterator[range]:
        start = 0
        while start < games:
            end = min(start + batch_size, games)
            yield range(start, end)
            start = end

    for tally, seconds in run_jobs(partial(_play_timed, trial), batches(), workers=workers, cluster=cluster):
        # A game takes from a fraction of a millisecond to minutes, so batches find their own size.
        pairs = int(tally.games * BATCH_SECONDS / max(seconds, 1e-3)) // 2
        batch_size = 2 * max(1, pairs)
        yield tally


def _play_timed(trial: Trial, batch: range) -> tuple[Tally, float]:
    start = time.perf_counter()
    tally = trial.play(batch)
    return tally, time.perf_counter() - start
