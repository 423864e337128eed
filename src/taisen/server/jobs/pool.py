"""Runs functions in worker processes, so that the event loop never waits for a computation."""

import os
import signal
from collections.abc import Callable
from functools import cache
from itertools import cycle
from typing import TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from taisen import catalog
from taisen.core.garbage import collect_less_often

T = TypeVar("T")
Args = TypeVarTuple("Args")

COMPILE_TIMEOUT = 600.0


async def run_in_worker(seconds: float, function: Callable[[*Args], T], *args: *Args) -> T:
    """Calls a function in an idle worker, or in a new one if none is idle.

    The worker is killed if the call is cancelled, or with a `TimeoutError` once it has taken `seconds`.
    """
    with anyio.fail_after(seconds):
        unshared = anyio.CapacityLimiter(1)  # callers keep their own count of workers
        return await anyio.to_process.run_sync(_call, function, args, cancellable=True, limiter=unshared)


async def start_worker() -> None:
    """Returns once an idle worker has loaded the games, which compiles them if they are not cached."""
    await run_in_worker(COMPILE_TIMEOUT, _initialize_worker)


def warm_up_games(with_bots: bool) -> None:
    """Plays each game through, so that this process has loaded all of its compiled code."""
    for spec in catalog.GAMES.values():
        for options in spec.warm_up_options:
            game = spec.game(**options)
            state = game.start()
            bots = cycle([game.bot(level, work=1) for level in (game.levels if with_bots else ["random"])])
            while state.to_move is not None:
                state.play(next(bots).choose(state.view(state.to_move)))


def _call(function: Callable[[*Args], T], args: tuple[*Args]) -> T:
    _initialize_worker()
    return function(*args)


@cache
def _initialize_worker() -> None:
    collect_less_often()
    warm_up_games(with_bots=True)
    # The priority drops only after loading, which would otherwise take too long on a busy machine.
    if hasattr(os, "nice"):
        os.nice(10)
    # Ctrl-C and service managers signal the whole process group, but the server ends its workers itself.
    for stop_signal in signal.SIGINT, signal.SIGTERM:
        signal.signal(stop_signal, signal.SIG_IGN)
