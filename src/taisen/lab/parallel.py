"""Runs jobs on this machine's cores, or on a Dask cluster."""

# joblib carries no types, and Dask only some.
# mypy: disable-error-code="import-untyped, no-untyped-call"

import logging
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

from taisen.core import InvalidInput
from taisen.core.errors import error_at
from taisen.lab.extras import requires_extra

Argument = TypeVar("Argument")
Result = TypeVar("Result")

CLUSTER_POLL_SECONDS = 2
"""How soon it is noticed that workers have joined or left a cluster."""

log = logging.getLogger(__name__)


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
        from distributed import Client, wait
    try:
        client = Client(address, timeout=10)
    except (OSError, ValueError) as error:
        raise error_at(address, str(error)) from None
    with client:
        pending: set[Any] = set()
        had_workers = True
        while True:
            threads = sum(client.nthreads().values())
            # Jobs are sent even to an empty cluster, since one that scales by itself starts workers for them.
            free_slots = max(0, 2 * max(1, threads) - len(pending))
            pending |= {client.submit(job, each, pure=False) for each in islice(arguments, free_slots)}
            if not pending:
                return
            if had_workers and not threads:
                log.warning(
                    "The cluster has no workers. Waiting for one: start it with `dask worker %s`.", address
                )
            had_workers = threads > 0
            with suppress(TimeoutError):
                wait(pending, CLUSTER_POLL_SECONDS, return_when="FIRST_COMPLETED")
            finished = {future for future in pending if future.done()}
            pending -= finished
            yield from (future.result() for future in finished)
