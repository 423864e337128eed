"""Divides a node's worker processes between the computer's moves and its advice."""

import logging
from typing import Any

import anyio
from joblib import cpu_count  # type: ignore[import-untyped]

from taisen.play.rulesets import load_game
from taisen.server.jobs.bot_moves import choose_move
from taisen.server.jobs.pool import run_in_worker, start_worker, warm_up_games
from taisen.server.jobs.scheduler import Scheduler

log = logging.getLogger(__name__)

BOT_SECONDS = 1.0
BOT_ANSWER_SECONDS = 0.8
"""The seconds after which a bot answers in a window, however soon it has chosen."""
OVERRUN_SECONDS = 10.0
"""How long past its budget a bot's worker may take, starting up included, before it is killed."""


class Workers:
    """Bots have workers of their own, so that no amount of advice keeps a match waiting."""

    def __init__(self) -> None:
        # Unlike `os.cpu_count`, joblib's count heeds the process's affinity and a container's quota.
        self.bot_workers = min(8, max(2, cpu_count() - 1))
        self._bots = anyio.CapacityLimiter(self.bot_workers)
        self.advice = Scheduler(max_workers=self.bot_workers // 2)

    @property
    def jobs(self) -> int:
        """The number of jobs that have a worker or wait for one."""
        return self._bot_jobs + self.advice.steps

    @property
    def _bot_jobs(self) -> int:
        return self._bots.borrowed_tokens + self._bots.statistics().tasks_waiting

    async def choose(self, ruleset: str, level: str, view: Any, answering: bool) -> str:
        """Returns the computer's move. If its bot fails or overruns, a random move keeps the match going."""
        game = load_game(ruleset)
        try:
            async with self._bots:
                # When many wait, each thinks less, so that the queue still turns over in about a second.
                share = min(1, self.bot_workers / self._bot_jobs)
                seconds = share * (BOT_ANSWER_SECONDS / 2 if answering else BOT_SECONDS)
                move, spent = await run_in_worker(
                    seconds + OVERRUN_SECONDS, choose_move, ruleset, level, view, seconds
                )
        except Exception:
            log.exception("The %s bot of %s failed", level, game.name)
            move, spent = game.bot("random").choose(view), 0
        if answering:
            await anyio.sleep(max(0, BOT_ANSWER_SECONDS - spent))
        return move

    async def warm_up(self) -> None:
        """Compiles and caches whatever the games compile, and leaves a worker ready."""
        await start_worker()
        await anyio.to_thread.run_sync(warm_up_games, False)
