"""Shares the workers for advice among players: short jobs first, and long ones a step at a time."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple, TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import anyio

from taisen.server.errors import Unavailable
from taisen.server.jobs.pool import run_in_worker, start_worker

T = TypeVar("T")
Args = TypeVarTuple("Args")

STEP_TIMEOUT = 60.0
"""A step is under a second of work. This stops only a worker that hangs, not one on a busy machine."""


class Length(IntEnum):
    """How long a job takes. Lower values run first."""

    SHORT = 0
    LONG = 1


class Scheduler:
    """Gives each free worker to the step of a short job if one waits, and otherwise to the oldest step."""

    def __init__(self, max_workers: int) -> None:
        self._max_workers = max_workers
        self._workers = 1
        self._running: list[Length] = []
        self._waiting: list[tuple[Length, int, asyncio.Future[None]]] = []
        self._arrivals = count()
        self._starting: asyncio.Task[None] | None = None
        self._locks = WeakValueDictionary[tuple[str, Length], asyncio.Lock]()
        self._scopes: set[anyio.CancelScope] = set()
        self._closed = False

    @property
    def steps(self) -> int:
        """The number of steps that have a worker or wait for one."""
        return len(self._running) + len(self._waiting)

    @property
    def short_steps_per_worker(self) -> float:
        lengths = [*self._running, *(length for length, _, _ in self._waiting)]
        return lengths.count(Length.SHORT) / self._workers

    @asynccontextmanager
    async def job(
        self, length: Length, abandoned: Callable[[], Awaitable[bool]], *owners: str
    ) -> AsyncIterator["Job"]:
        """Starts a job once its owners have no other of that length, so that nobody can fill the queue."""
        if not self._scopes:
            self._workers = 1  # after a quiet spell the pool may have ended the others
        with self._until_closed():
            async with AsyncExitStack() as held:
                for owner in owners:
                    await held.enter_async_context(self._locks.setdefault((owner, length), asyncio.Lock()))
                yield Job(self, length, abandoned)

    @asynccontextmanager
    async def worker(self, length: Length) -> AsyncIterator[None]:
        """Waits for a free worker, and holds it."""
        granted = asyncio.get_running_loop().create_future()
        heappush(self._waiting, (length, next(self._arrivals), granted))
        self._dispatch()
        try:
            await granted
            yield
        finally:
            if not granted.cancelled():
                self._running.remove(length)
            self._dispatch()

    def close(self) -> None:
        """Ends every job with `Unavailable`, and refuses new ones."""
        self._closed = True
        for scope in self._scopes:
            scope.cancel()
        if self._starting:
            self._starting.cancel()

    @contextmanager
    def _until_closed(self) -> Iterator[None]:
        if not self._closed:
            with anyio.CancelScope() as scope:
                self._scopes.add(scope)
                try:
                    yield
                finally:
                    self._scopes.remove(scope)
            if not scope.cancelled_caught:
                return
        raise Unavailable("The server is stopping. Try again in a moment.")

    def _dispatch(self) -> None:
        while self._waiting and len(self._running) < self._workers:
            length, _, granted = heappop(self._waiting)
            if not granted.cancelled():
                self._running.append(length)
                granted.set_result(None)
        if self._waiting and self._workers < self._max_workers and not self._starting and not self._closed:
            self._starting = asyncio.create_task(self._add_worker())

    async def _add_worker(self) -> None:
        """Starts a worker in the background, since that takes longer than waiting for a busy one."""
        with suppress(TimeoutError, anyio.BrokenWorkerProcess):  # the other workers go on
            await start_worker()
            self._workers += 1
        self._starting = None
        self._dispatch()


class Job(NamedTuple):
    """One request's work, which reaches the workers as a series of steps."""

    scheduler: Scheduler
    length: Length
    abandoned: Callable[[], Awaitable[bool]]
    """Whether the client has disconnected."""

    async def run(self, step: Callable[[*Args], T], *args: *Args) -> T:
        """Runs one step in a worker, unless the job has been abandoned.

        A step that has begun runs to its end: replacing a killed worker would take longer.
        """
        async with self.scheduler.worker(self.length):
            if not await self.abandoned():
                with suppress(TimeoutError, anyio.BrokenWorkerProcess):
                    return await run_in_worker(STEP_TIMEOUT, step, *args)
        raise Unavailable("The computer is busy. Try again in a moment.")
