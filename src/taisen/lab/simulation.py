"""Spreading a trial's games over this machine's cores, or over a cluster."""

# joblib carries no types, and Dask only some.
# mypy: disable-error-code="import-untyped, no-untyped-call"

import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor
from functools import partial
from itertools import islice

from taisen.core import InvalidInput
from taisen.core.errors import error_at
from taisen.core.tally import Tally
from taisen.lab.extras import extra
from taisen.lab.results import Results
from taisen.lab.trial import Trial

Timed = tuple[Tally, float]
Job = Callable[[range], Timed]

BATCH_SECONDS = 0.25
"""Long enough to dwarf the cost of sending a batch, and short enough that Ctrl-C loses little."""


def simulate(trial: Trial, games: int, *, workers: int | None = None, cluster: str | None = None) -> Results:
    """Play a trial's first games: on all cores, on so many `workers`, or through that Dask scheduler."""
    return Results.of(trial, sum(tallies(trial, games, workers=workers, cluster=cluster), Tally.of()))


def tallies(
    trial: Trial, games: int, *, workers: int | None = None, cluster: str | None = None
) -> Iterator[Tally]:
    """The tally of each batch of games, as it is finished."""
    size = 2

    def batches() -> Iterator[range]:
        start = 0
        while start < games:
            yield range(start, start := min(start + size, games))

    job = partial(_timed, trial)
    for tally, seconds in (
        _on_cluster(job, batches(), cluster) if cluster else _on_cores(job, batches(), workers)
    ):
        # A game takes from a fraction of a millisecond to minutes, so batches find their own size.
        pairs = int(tally.games * BATCH_SECONDS / max(seconds, 1e-3)) // 2
        size = 2 * max(1, pairs)
        yield tally


def _timed(trial: Trial, batch: range) -> Timed:
    began = time.perf_counter()
    return trial.play(batch), time.perf_counter() - began


def _on_cores(job: Job, batches: Iterator[range], workers: int | None) -> Iterator[Timed]:
    from joblib import Parallel, delayed, parallel_config  # other commands start sooner without it

    # A terminal sends Ctrl-C to the workers too, but it is for this process to stop them.
    with parallel_config("loky", initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)):
        parallel = Parallel(workers or -1, return_as="generator_unordered", batch_size=1)
    try:
        yield from parallel(map(delayed(job), batches))
    except BrokenExecutor:
        raise InvalidInput("A worker died. Run again with one worker to see why.") from None


def _on_cluster(job: Job, batches: Iterator[range], address: str) -> Iterator[Timed]:
    """Not through joblib, which counts the workers only once, and plays here if it finds just one."""
    with extra("cluster"):
        from distributed import Client, as_completed
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise error_at(address, str(error)) from None
    with client:
        sent = as_completed()
        while True:
            room = 2 * max(1, sum(client.nthreads().values())) - sent.count()
            sent.update([client.submit(job, batch, pure=False) for batch in islice(batches, max(0, room))])
            if sent.is_empty():
                return
            yield from (future.result() for future in sent.next_batch())
