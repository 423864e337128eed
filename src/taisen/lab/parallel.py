"""Runs jobs on this machine's cores, or on a Dask cluster."""

# joblib carries no types, and Dask only some.
# mypy: disable-error-code="import-untyped, no-untyped-call"

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from itertools import islice
from typing import TypeVar

from taisen.core import InvalidInput
from taisen.core.errors import error_at
from taisen.lab.extras import requires_extra

Argument = TypeVar("Argument")
Result = TypeVar("Result")


def run_jobs(
    job: Callable[[Argument], Result],
    arguments: Iterable[Argument],
    *,
    workers: int | None = None,
    cluster: str | None = None,
) -> Iterator[Result]:
    """Calls `job` with each argument, and yields the results in the order in which they finish.

    It uses all cores, or that many `workers`, or the Dask scheduler at the address `cluster`. Arguments are
    taken only as workers become free, so they may depend on earlier results.
    """
    if cluster:
        return _run_on_cluster(job, iter(arguments), cluster)
    return _run_on_cores(job, arguments, workers)


def _run_on_cores(
    job: Callable[[Argument], Result], arguments: Iterable[Argument], workers: int | None
) -> Iterator[Result]:
    from joblib import Parallel, delayed, parallel_config  # other commands start sooner without it

    # A terminal sends Ctrl-C to the workers too, but it is for this process to stop them.
    with parallel_config("loky", initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)):
        parallel = Parallel(workers or -1, return_as="generator_unordered", batch_size=1)
    try:
        yield from parallel(map(delayed(job), arguments))
    except BrokenExecutor:
        raise InvalidInput("A worker died. Run again with one worker to see why.") from None


def _run_on_cluster(
    job: Callable[[Argument], Result], arguments: Iterator[Argument], address: str
) -> Iterator[Result]:
    # joblib's Dask backend counts the workers only once, and runs the jobs locally if it finds just one.
    with requires_extra("cluster"):
        from distributed import Client, as_completed
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise error_at(address, str(error)) from None
    with client:
        pending = as_completed()
        while True:
            threads = max(1, sum(client.nthreads().values()))
            free_slots = max(0, 2 * threads - pending.count())
            pending.update([client.submit(job, each, pure=False) for each in islice(arguments, free_slots)])
            if pending.is_empty():
                return
            yield from (future.result() for future in pending.next_batch())
