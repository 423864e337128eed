"""Bots and analysis run here, in a few worker processes with deadlines, so that serving never waits."""

import logging
import os
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from taisen import catalog
from taisen.server.rulesets import game_of

T = TypeVar("T")
Args = TypeVarTuple("Args")
log = logging.getLogger(__name__)

PATIENCE = 10.0
"""How long past its budget a worker may take, starting up included, before it is killed."""


class Thinkers:
    def __init__(self) -> None:
        self._workers = anyio.CapacityLimiter(min(8, max(2, (os.cpu_count() or 1) - 1)))

    @property
    def jobs(self) -> int:
        return self._workers.borrowed_tokens + self._workers.statistics().tasks_waiting

    async def run(self, seconds: float, job: Callable[[*Args], T], *args: *Args) -> T:
        """`job(*args)` in a worker. The deadline starts once a worker is free."""
        async with self._workers:
            with anyio.fail_after(seconds + PATIENCE):
                return await anyio.to_process.run_sync(
                    _politely, job, args, cancellable=True, limiter=anyio.CapacityLimiter(1)
                )

    async def choose(self, ruleset: str, level: str, view: Any, seconds: float) -> str:
        """The computer's move. If its bot fails or overruns, a random move keeps the match going."""
        game = game_of(ruleset)
        try:
            move = await self.run(seconds, _choose, ruleset, level, view, seconds)
            if move in game.legal_moves(view):
                return move
            log.error("The %s bot of %s chose an illegal move", level, game.name)
        except Exception:
            log.exception("The %s bot of %s failed", level, game.name)
        return game.bot("random").choose(view)

    async def warm_up(self) -> None:
        """Compile and cache whatever the games compile, and leave a worker ready."""
        await self.run(600, rehearse, True)
        await anyio.to_thread.run_sync(rehearse, False)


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
