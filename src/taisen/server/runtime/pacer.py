"""Spaces out work that blocks the event loop, when many ask for it at once."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

REST_FACTOR = 6
"""After each job, the next waits this many times the CPU time that it took."""
MAX_REST_SECONDS = 0.1


class Pacer:
    """Runs one job at a time, and leaves the loop free for moves in between. A lone job never waits."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[], T]) -> T:
        await self._turn.acquire()
        started = time.thread_time()
        try:
            return job()
        finally:
            rest = min(MAX_REST_SECONDS, REST_FACTOR * (time.thread_time() - started))
            asyncio.get_running_loop().call_later(rest, self._turn.release)
