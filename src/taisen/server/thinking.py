"""Bots and analysis run here, in a few worker processes with deadlines, so that serving never waits."""

import logging
import os
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from taisen import catalog
from taisen.server.refusals import Unavailable
from taisen.server.rulesets import game_of

T = TypeVar("T")
Args = TypeVarTuple("Args")
log = logging.getLogger(__name__)

MOST_STUDIES = 50
PATIENCE = 10.0
"""How long past its budget a worker may take, starting up included, before it is killed."""


class Thinkers:
    """Bots have workers of their own, so that no amount of study keeps a match waiting."""

    def __init__(self) -> None:
        workers = min(8, max(2, (os.cpu_count() or 1) - 1))
        self._players = anyio.CapacityLimiter(workers)
        self._students = anyio.CapacityLimiter(workers // 2)

    @property
    def jobs(self) -> int:
        return sum(map(_jobs, (self._players, self._students)))

    async def study(self, seconds: float, job: Callable[[*Args], T], *args: *Args) -> T:
        """The result of an analysis that should take `seconds`."""
        busy = Unavailable("The computer is busy. Try again in a moment.")
        if _jobs(self._students) >= MOST_STUDIES:
            raise busy
        try:
            return await _run(self._students, seconds, job, *args)
        except (TimeoutError, anyio.BrokenWorkerProcess):
            raise busy from None

    async def choose(self, ruleset: str, level: str, view: Any, seconds: float) -> str:
        """The computer's move. If its bot fails or overruns, a random move keeps the match going."""
        game = game_of(ruleset)
        try:
            move = await _run(self._players, seconds, _choose, ruleset, level, view, seconds)
            if move in game.legal_moves(view):
                return move
            log.error("The %s bot of %s chose an illegal move", level, game.name)
        except Exception:
            log.exception("The %s bot of %s failed", level, game.name)
        return game.bot("random").choose(view)

    async def warm_up(self) -> None:
        """Compile and cache whatever the games compile, and leave a worker ready."""
        await _run(self._players, 600, rehearse, True)
        await anyio.to_thread.run_sync(rehearse, False)


async def _run(workers: anyio.CapacityLimiter, seconds: float, job: Callable[[*Args], T], *args: *Args) -> T:
    async with workers:  # first, so that the deadline starts only once a worker is free
        with anyio.fail_after(seconds + PATIENCE):
            unlimited = anyio.CapacityLimiter(1)
            return await anyio.to_process.run_sync(_politely, job, args, cancellable=True, limiter=unlimited)


def _jobs(workers: anyio.CapacityLimiter) -> int:
    return workers.borrowed_tokens + workers.statistics().tasks_waiting


def rehearse(with_bots: bool) -> None:
    for name in catalog.GAMES:
        game = catalog.game(name)
        state = game.start()
        bots = [game.bot(level, work=1) for level in (game.levels if with_bots else ["random"])]
        while state.to_move is not None:
            state.play(bots[len(state.moves) % len(bots)].choose(state.view(state.to_move)))


def _politely(job: Callable[[*Args], T], args: tuple[*Args]) -> T:
    """Run a job at a priority below the server's, where the system has priorities."""
    if hasattr(os, "nice") and os.nice(0) < 10:
        os.nice(10 - os.nice(0))
    return job(*args)


def _choose(ruleset: str, level: str, view: Any, seconds: float) -> str:
    return game_of(ruleset).bot(level, seconds=seconds).choose(view)
