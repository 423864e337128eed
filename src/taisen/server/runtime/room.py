"""A match that is open on this node. It takes one change at a time, commits it, and then broadcasts it."""

import asyncio
import time
from collections.abc import Callable

from taisen.play.changes import Change, SeatUpdate
from taisen.play.deadlines import deadline, timeout_entry
from taisen.play.errors import RequestError
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.server.errors import no_such_match
from taisen.server.messages import encode, state_message
from taisen.server.runtime.match_cache import MatchCache
from taisen.server.runtime.subscribers import Subscriber, broadcast
from taisen.server.runtime.timer import RETRY_SECONDS, Timer
from taisen.server.runtime.worker_pools import Workers
from taisen.server.store.database import Database
from taisen.server.store.site_clock import SiteClock

Decision = Callable[[Match, float], Change | None]
"""Decides what to change, given the match and the site time."""

MIN_DELAY = 0.02
"""Site time stands still while the database is away, so a timer that rings too early must not spin."""


class Room:
    def __init__(self, match: Match, database: Database, clock: SiteClock, workers: Workers) -> None:
        self.subscribers: list[Subscriber] = []
        self.used_at = time.monotonic()
        self._shared = database.shared
        self._clock = clock
        self._workers = workers
        self._lock = asyncio.Lock()
        self._cache = MatchCache(match, database, self._on_change, self._on_stale)
        self._timer = Timer(self._seconds_until_due, self._act_when_due)
        self._timer.reschedule()

    @property
    def match(self) -> Match:
        return self._cache.match

    @property
    def deleted(self) -> bool:
        return self._cache.deleted

    @property
    def busy(self) -> bool:
        return bool(self.subscribers) or self._timer.running or self._lock.locked()

    def watch(self, subscriber: Subscriber) -> None:
        self.subscribers.append(subscriber)
        self.send_state(subscriber)

    def send_state(self, subscriber: Subscriber) -> None:
        subscriber.send(encode(state_message(self.match, subscriber.viewer, self._clock.now())))

    async def change(self, decide: Decision) -> None:
        """Commits what `decide` returns, after anything that was overdue."""
        async with self._lock:
            if self._cache.stale:
                await self._cache.reload()
            try:
                await self._attempt(decide)
            except RequestError:
                # Another node may have been first, and its signal may still be on the way.
                if not self._shared or not await self._cache.reload():
                    raise
                await self._attempt(decide)

    async def refresh(self) -> None:
        """Reads the match from the database again."""
        async with self._lock:
            await self._cache.reload()

    async def follow(self, entry: Entry | None) -> None:
        """Catches up with a change that was committed elsewhere: this entry, or else an unknown one."""
        async with self._lock:
            await self._cache.catch_up(entry)

    def close(self) -> None:
        self._timer.cancel()

    async def _attempt(self, decide: Decision) -> None:
        if self.deleted:
            raise no_such_match()
        now = self._clock.now()
        if self.match.config.clock:
            await self._commit(timeout_entry(self.match, now))
        await self._commit(change := decide(self.match, now))
        if isinstance(change, SeatUpdate):  # the rival may have asked for the same at another node just now
            await self._commit(decide(self.match, now))

    async def _commit(self, change: Change | None) -> None:
        if isinstance(change, tuple):
            for entry in change:
                await self._cache.commit(entry)
        elif change is not None:
            await self._cache.commit(change)

    def _on_change(self, before: Match, match: Match) -> None:
        broadcast(self.subscribers, before, match, self._clock.now())
        self._timer.reschedule()

    def _on_stale(self) -> None:
        self._timer.reschedule(RETRY_SECONDS)

    def _seconds_until_due(self) -> float | None:
        if self.deleted:
            return None
        if self._cache.stale or self.match.bot_to_move:
            return 0
        due = deadline(self.match)
        return None if due is None else max(MIN_DELAY, due - self._clock.now())

    async def _act_when_due(self) -> None:
        asked = self.match
        if asked.to_move is None or (level := asked.bot_to_move) is None:
            await self.change(lambda match, now: None)
            return
        seat, state = asked.to_move, asked.state
        move = await self._workers.choose(asked.config.ruleset, level, state.view(seat), state.answering)
        await self.change(
            lambda match, now: Entry(match.n, "move", seat, move, now) if match.n == asked.n else None
        )
