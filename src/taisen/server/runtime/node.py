"""One running server process: its parts, and the background jobs that keep them going."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from taisen.play.errors import Stale
from taisen.play.log import Entry
from taisen.server.errors import Unavailable
from taisen.server.limits import Limits
from taisen.server.runtime.accounts import EXPIRY_INTERVAL, Accounts
from taisen.server.runtime.pacer import Pacer
from taisen.server.runtime.presence import PresenceTracker
from taisen.server.runtime.room import Room
from taisen.server.runtime.rooms import Rooms
from taisen.server.runtime.tournaments import Tournaments
from taisen.server.runtime.worker_pools import Workers
from taisen.server.settings import Settings
from taisen.server.store import matches, queue
from taisen.server.store.database import Database
from taisen.server.store.signals import Changed, Logged, PlayerChanged, Reconnected, Signal, Signals
from taisen.server.store.site_clock import BEAT, SiteClock

log = logging.getLogger(__name__)


class Node:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.database = database
        self.clock = SiteClock(database)
        self.workers = Workers()
        self.limits = Limits(enforced=settings.rate_limits)
        self.rooms = Rooms(database, self.clock, self.workers)
        self.tournaments = Tournaments(database, self.clock, self.rooms)
        self.pages = Pacer()
        """Renders the pages that all the players of a tournament open at the same moment."""
        self.signals = Signals(database)
        self.presence = PresenceTracker(self.signals)
        self.accounts = Accounts(database, self.rooms, self.presence)
        self._periodic: list[asyncio.Task[None]] = []

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the node. It begins with `startup`, which goes on in the background and can take a while."""
        self.startup = asyncio.create_task(self._start())
        async with asyncio.TaskGroup() as self._tasks:
            yield
            self.rooms.close()
            for task in self.startup, *self._periodic:
                task.cancel()

    @property
    def ready(self) -> bool:
        """Whether the games' engines are loaded. Until then nothing may touch a match."""
        return bool(self._periodic)

    async def _start(self) -> None:
        await self.workers.warm_up()
        # Site time stands still until the first heartbeat, so nobody's clock runs during a compilation.
        await self.clock.beat()
        await self.database.write(matches.abort_outdated, self.clock.now())
        jobs = (
            _every(BEAT, self.clock.beat),
            _every(0.5, self.rooms.sweep),
            _every(0.5, self._pair),
            _every(0.5, self._advance_tournaments),
            _every(EXPIRY_INTERVAL, self.accounts.expire),
            self.signals.listen(self._on_signal),
        )
        self._periodic = [self._tasks.create_task(job) for job in jobs]

    async def _pair(self) -> None:
        if await self.database.read(queue.has_entries):
            await self.database.write(queue.pair, self.clock.now())

    async def _advance_tournaments(self) -> None:
        for tournament_id in await self.tournaments.due():
            await _safely(self.tournaments.advance(tournament_id))

    def _on_signal(self, signal: Signal) -> None:
        if isinstance(signal, Reconnected):
            for stale in self.rooms.open.values():
                self._follow(stale, None)
        elif isinstance(signal, PlayerChanged):
            self._tasks.create_task(_safely(self.accounts.on_change(signal)))
        elif room := self.rooms.open.get(signal.match):
            if isinstance(signal, Logged | Changed):
                self._follow(room, signal.entry if isinstance(signal, Logged) else None)
            else:
                self.presence.on_message(room, signal)

    def _follow(self, room: Room, entry: Entry | None) -> None:
        """Tasks start in the order of their creation, so a room gets the changes in their own order."""
        self._tasks.create_task(_safely(room.follow(entry)))


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await _safely(job())
        await asyncio.sleep(seconds)


async def _safely(job: Awaitable[None]) -> None:
    try:
        await job
    except (Stale, Unavailable):
        pass  # another node was first, or the database is away, which it has logged
    except Exception:
        log.exception("A background job failed")
