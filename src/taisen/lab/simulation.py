"""Plays a trial's games in batches, in parallel."""

import time
from collections.abc import Iterator, Sequence

from taisen.core.tally import Tally
from taisen.lab.parallel import run_jobs
from taisen.lab.results import Results
from taisen.lab.trial import Trial

BATCH_SECONDS = 0.25
"""Long enough to dwarf the cost of sending a batch, and short enough that Ctrl-C loses little."""


def simulate(trial: Trial, games: int, *, workers: int | None = None, cluster: str | None = None) -> Results:
    """Plays a trial's first games on all cores, on that many `workers`, or through that Dask scheduler."""
    batches = tallies([trial], games, workers=workers, cluster=cluster)
    return Results.of(trial, sum((tally for _, tally in batches), Tally.of()))


def tallies(
    trials: Sequence[Trial], games: int, *, workers: int | None = None, cluster: str | None = None
) -> Iterator[tuple[int, Tally]]:
    """Plays each trial's first games. As a batch finishes, it yields its trial's index and its tally."""
    batch_sizes = [2] * len(trials)

    def batches() -> Iterator[tuple[int, Trial, range]]:
        started = [0] * len(trials)
        # The trial that is furthest behind goes next, so that a run which is stopped has covered them evenly.
        while (start := min(started)) < games:
            index = started.index(start)
            started[index] = min(start + batch_sizes[index], games)
            yield index, trials[index], range(start, started[index])

    for index, tally, seconds in run_jobs(_play_timed, batches(), workers=workers, cluster=cluster):
        # A game takes from a fraction of a millisecond to minutes, so batches find their own size.
        pairs = int(tally.games * BATCH_SECONDS / max(seconds, 1e-3)) // 2
        batch_sizes[index] = 2 * max(1, pairs)
        yield index, tally


def _play_timed(batch: tuple[int, Trial, range]) -> tuple[int, Tally, float]:
    index, trial, numbers = batch
    start = time.perf_counter()
    tally = trial.play(numbers)
    return index, tally, time.perf_counter() - start
