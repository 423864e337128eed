"""Bots and analysis run here, in a few worker processes with deadlines, so that serving never waits."""

import logging
import os
import time
from collections.abc import Callable
from functools import cache
from itertools import cycle
from typing import Any, TypeVar, TypeVarTuple

import anyio
import anyio.to_process

from taisen import catalog
from taisen.play.rulesets import load_game
from taisen.server.errors import Unavailable

T = TypeVar("T")
Args = TypeVarTuple("Args")
log = logging.getLogger(__name__)

BOT_SECONDS = 1.0
BOT_ANSWER = 0.8
"""An answer in a window comes this long after the thinking began, however soon that was done."""
MAX_STUDIES = 50
PATIENCE = 10.0
"""How long past its budget a worker may take, starting up included, before it is killed."""


class Workers:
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
        if _jobs(self._students) >= MAX_STUDIES:
            raise busy
        try:
            async with self._students:
                return await _run(seconds, job, *args)
        except (TimeoutError, anyio.BrokenWorkerProcess):
            raise busy from None

    async def choose(self, ruleset: str, level: str, view: Any, answering: bool) -> str:
        """The computer's move. If its bot fails or overruns, a random move keeps the match going."""
        game = load_game(ruleset)
        try:
            async with self._players:
                # When many wait, each thinks less, so that the queue still turns over in about a second.
                share = min(1, self._players.total_tokens / _jobs(self._players))
                seconds = share * (BOT_ANSWER / 2 if answering else BOT_SECONDS)
                move, spent = await _run(seconds, _choose, ruleset, level, view, seconds)
        except Exception:
            log.exception("The %s bot of %s failed", level, game.name)
            move, spent = game.bot("random").choose(view), 0
        if answering:
            await anyio.sleep(max(0, BOT_ANSWER - spent))
        return move

    async def warm_up(self) -> None:
        """Compile and cache whatever the games compile, and leave a worker ready."""
        await _run(600, _settle_in)
        await anyio.to_thread.run_sync(warm_up_games, False)


async def _run(seconds: float, job: Callable[[*Args], T], *args: *Args) -> T:
    """`job(*args)` in a worker that the caller has reserved."""
    with anyio.fail_after(seconds + PATIENCE):
        reserved = anyio.CapacityLimiter(1)
        return await anyio.to_process.run_sync(_politely, job, args, cancellable=True, limiter=reserved)


def _jobs(workers: anyio.CapacityLimiter) -> int:
    return workers.borrowed_tokens + workers.statistics().tasks_waiting


def warm_up_games(with_bots: bool) -> None:
    for game in (spec.game(**options) for spec in catalog.GAMES.values() for options in spec.warm_up_options):
        state = game.start()
        bots = cycle([game.bot(level, work=1) for level in (game.levels if with_bots else ["random"])])
        while state.to_move is not None:
            state.play(next(bots).choose(state.view(state.to_move)))


@cache
def _settle_in() -> None:
    """Load the games, and only then give way to the server: on a busy machine loading would take too long."""
    warm_up_games(with_bots=True)
    if hasattr(os, "nice"):
        os.nice(10)


def _politely(job: Callable[[*Args], T], args: tuple[*Args]) -> T:
    _settle_in()
    return job(*args)


def _choose(ruleset: str, level: str, view: Any, seconds: float) -> tuple[str, float]:
    """A legal move, and the seconds that it took."""
    game, start = load_game(ruleset), time.monotonic()
    move = game.bot(level, seconds=seconds).choose(view)
    game.sample(view).play(move)
    return move, time.monotonic() - start
