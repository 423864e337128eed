"""Reads, checks and words players' packs in one thread, which the callers' addresses take in turns.

A large pack takes up to a second of Python. Many at once would fill the pool of threads that starting a match
needs, and would leave the event loop little of the interpreter's lock.
"""

import asyncio
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

import anyio
import anyio.to_thread

T = TypeVar("T")
Args = TypeVarTuple("Args")

_thread = anyio.CapacityLimiter(1)
_locks = WeakValueDictionary[str, asyncio.Lock]()


async def run(address: str, job: Callable[[*Args], T], *args: *Args) -> T:
    async with _locks.setdefault(address, asyncio.Lock()):
        return await anyio.to_thread.run_sync(job, *args, limiter=_thread)
