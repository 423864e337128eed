"""A match while this node has it in memory: one change at a time, committed and then told."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from taisen.play.commands import Change, Wish
from taisen.play.config import Entry
from taisen.play.errors import RequestError, Stale
from taisen.play.match import Match
from taisen.server.errors import Unavailable, no_such_match
from taisen.server.messages import Viewer, encode, state_message
from taisen.server.runtime.workers import Workers
from taisen.server.store import matches as stored
from taisen.server.store.database import Database
from taisen.server.store.site_clock import SiteClock

log = logging.getLogger(__name__)

RETRY = 0.5


class Subscriber(Protocol):
    viewer: Viewer
    social: bool
    """Whether it wants to hear of presence and greetings."""

    def send(self, text: bytes) -> None:
        """Send a message without waiting for it to leave."""

    def disconnect(self) -> None:
        """Close the line, so that its client connects again."""


class Room:
    """The match held here is only a cache. The database settles every race, and the loser reads it again."""

    def __init__(self, match: Match, database: Database, clock: SiteClock, workers: Workers) -> None:
        self.match = match
        self.subscribers: list[Subscriber] = []
        self.used_at = time.monotonic()
        self.erased = False
        """Whether the match has been deleted along with its only player."""
        self._database = database
        self._clock = clock
        self._workers = workers
        self._lock = asyncio.Lock()
        self._in_doubt = False
        self._alarm: asyncio.TimerHandle | None = None
        self._errand: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return bool(self.subscribers or self._errand or self._lock.locked())

    def watch(self, subscriber: Subscriber) -> None:
        self.subscribers.append(subscriber)
        subscriber.send(encode(state_message(self.match, subscriber.viewer, self._clock.now())))

    async def change(self, decide: Callable[[Match, float], Change]) -> None:
        """Commit what `decide` makes of the match and the time, then tell everyone."""
        async with self._lock:
            if self._in_doubt:
                await self._reload()
            try:
                await self._attempt(decide)
            except RequestError:
                # Another node may have got here first, and its word may still be on the way.
                if not self._database.shared or not await self._reload():
                    raise
                await self._attempt(decide)

    async def refresh(self) -> None:
        """Catch up with what was stored from elsewhere."""
        async with self._lock:
            await self._reload()

    async def follow(self, entry: Entry | None) -> None:
        """Catch up with a change that another node has announced, without a query if it is the next entry."""
        async with self._lock:
            if entry is None or entry.n > self.match.n or self._in_doubt:
                with suppress(Unavailable):  # the alarm will read it again
                    await self._reload()
            elif entry.n == self.match.n:
                self._become(self.match.after(entry))

    def set_alarm(self, at_least: float = 0) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = None
        if self._errand is None and ((due := self.match.due) is not None or self._in_doubt):
            wait = 0 if due is None or self._in_doubt or self.match.bot_to_move else due - self._clock.now()
            self._alarm = asyncio.get_running_loop().call_later(max(wait, at_least), self._start_errand)

    def close(self) -> None:
        for pending in (self._alarm, self._errand):
            if pending:
                pending.cancel()

    async def _attempt(self, decide: Callable[[Match, float], Change]) -> None:
        if self.erased:
            raise no_such_match()
        now = self._clock.now()
        if self.match.config.clock and (lapse := self.match.lapse(now)):
            await self._commit(lapse)
        await self._commit(change := decide(self.match, now))
        if isinstance(change, Wish):  # the rival may have wished the same at another node just now
            await self._commit(decide(self.match, now))

    async def _commit(self, change: Change) -> None:
        if change is None:
            return
        before = self.match
        try:
            if isinstance(change, Entry):
                after = before.after(change)
                if not await stored.append(self._database, before, change, after):
                    self._become(after)
                    return
            else:
                await stored.amend(self._database, before, change)
        except (Stale, Unavailable):
            self._doubt()  # the log has moved on, or the commit went through before the line was cut
            raise
        with suppress(Unavailable):  # it is stored, and the alarm will read it again
            await self._reload()

    async def _reload(self) -> bool:
        try:
            found = await self._database.read(stored.load, [self.match.config.id])
        except Unavailable:
            self._doubt()
            raise
        self._in_doubt = False
        self.erased = not found
        if not found or (found[0].n, found[0].config) == (self.match.n, self.match.config):
            return False
        self._become(found[0])
        return True

    def _doubt(self) -> None:
        self._in_doubt = True
        self.set_alarm(RETRY)

    def _become(self, match: Match) -> None:
        before, self.match = self.match, match
        now, texts = self._clock.now(), dict[object, bytes]()
        for subscriber in self.subscribers:
            player, language = subscriber.viewer
            audience = match.seat_of(player), before.seat_of(player), language
            if audience not in texts:
                texts[audience] = encode(state_message(match, subscriber.viewer, now, before))
            subscriber.send(texts[audience])
        self.set_alarm()

    def _start_errand(self) -> None:
        self._errand = asyncio.create_task(self._run_errand())

    async def _run_errand(self) -> None:
        pause = 0.0
        try:
            if level := self.match.bot_to_move:
                await self._play_bot(level)
            else:
                await self.change(lambda match, now: None)  # every attempt begins with what is overdue
                pause = 0.02  # site time stands still while the database is away
        except Stale:
            pass
        except Unavailable:
            pause = RETRY
        except Exception:
            log.exception("A match could not go on")
            pause = 10 * RETRY
        self._errand = None
        self.set_alarm(pause)

    async def _play_bot(self, level: str) -> None:
        asked, seat = self.match, self.match.to_move or 0
        state = asked.state
        move = await self._workers.choose(asked.config.ruleset, level, state.view(seat), state.answering)
        await self.change(
            lambda match, now: Entry(match.n, "move", seat, move, now) if match.n == asked.n else None
        )
