"""Spreading a trial's games over this machine's cores, or over a cluster."""

# joblib carries no types, and Dask only some.
# mypy: disable-error-code="import-untyped, no-untyped-call"

import signal
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager

from taisen.core import InvalidInput
from taisen.core.tally import Tally
from taisen.lab.extras import extra
from taisen.lab.results import Results
from taisen.lab.trial import Trial

BATCH_SECONDS = 0.25
"""Long enough to dwarf the cost of sending a batch, and short enough that Ctrl-C loses little."""


def simulate(trial: Trial, games: int, *, workers: int | None = None, cluster: str | None = None) -> Results:
    """Play a trial's first games: on all cores, on so many `workers`, or through that Dask scheduler."""
    return Results.of(trial, sum(tallies(trial, games, workers=workers, cluster=cluster), Tally.of()))


def tallies(
    trial: Trial, games: int, *, workers: int | None = None, cluster: str | None = None
) -> Iterator[Tally]:
    """The tally of each batch of games, as it is finished."""
    from joblib import Parallel, delayed  # the server plays its trials without it

    size = 2

    def batches() -> Iterator[range]:
        start = 0
        while start < games:
            batch = range(start, start := min(start + size, games))
            yield batch

    with _on_cluster(cluster) if cluster else _on_cores():
        parallel = Parallel(workers or -1, return_as="generator_unordered", batch_size=1)
        for tally, seconds in parallel(delayed(_timed)(trial, batch) for batch in batches()):
            # A game takes from a fraction of a millisecond to minutes, so batches find their own size.
            pairs = int(tally.games * BATCH_SECONDS / max(seconds, 1e-3)) // 2
            size = 2 * max(1, pairs)
            yield tally


def _timed(trial: Trial, batch: range) -> tuple[Tally, float]:
    began = time.perf_counter()
    return trial.play(batch), time.perf_counter() - began


@contextmanager
def _on_cores() -> Iterator[None]:
    from joblib import parallel_config

    # A terminal sends Ctrl-C to the workers too, but it is for this process to stop them.
    with parallel_config("loky", initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)):
        try:
            yield
        except BrokenExecutor:
            raise InvalidInput("A worker died. Run again with one worker to see why.") from None


@contextmanager
def _on_cluster(address: str) -> Iterator[None]:
    from joblib import parallel_config

    with extra("cluster"):
        from distributed import Client
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise InvalidInput("{place}: {cause}", place=address, cause=str(error)) from None
    with client, parallel_config("dask"):
        yield
