"""Runs a room's job when it falls due, one run at a time, and tries again after a failure."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from taisen.play.errors import Stale
from taisen.server.errors import Unavailable

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
RETRY_AFTER_BUG_SECONDS = 5.0


class Timer:
    __slots__ = ("_delay", "_handle", "_job", "_task")

    def __init__(self, delay: Callable[[], float | None], job: Callable[[], Awaitable[None]]) -> None:
        """`delay` returns the seconds until the job is next due, or `None` if it is not."""
        self._delay = delay
        self._job = job
        self._handle: asyncio.TimerHandle | None = None
        self._task: asyncio.Task[None] | None = None

    @property
    def running(self) -> bool:
        return self._task is not None

    def reschedule(self, at_least: float = 0) -> None:
        if self._handle:
            self._handle.cancel()
            self._handle = None
        if not self.running and (delay := self._delay()) is not None:
            self._handle = asyncio.get_running_loop().call_later(max(delay, at_least), self._start)

    def cancel(self) -> None:
        for pending in (self._handle, self._task):
            if pending:
                pending.cancel()

    def _start(self) -> None:
        self._task = asyncio.create_task(self._run())

    async def _run(self) -> None:
        pause = 0.0
        try:
            await self._job()
        except Stale:
            pass  # another node was first
        except Unavailable:
            pause = RETRY_SECONDS
        except Exception:
            log.exception("A match could not go on")
            pause = RETRY_AFTER_BUG_SECONDS
        self._task = None
        self.reschedule(pause)
