"""Opens a room for each match in use on this node, and closes the idle ones."""

import asyncio
import time
from collections.abc import Iterable
from contextlib import suppress

from sqlalchemy import Connection

from taisen.core import InvalidInput
from taisen.play.config import MatchConfig
from taisen.play.errors import Stale
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.server.errors import Outdated, no_such_match
from taisen.server.runtime.room import Room
from taisen.server.runtime.worker_pools import Workers
from taisen.server.store import matches
from taisen.server.store.database import Database
from taisen.server.store.matches import StoredMatch
from taisen.server.store.site_clock import SiteClock

IDLE_SECONDS = 10.0
"""The seconds after which a room that nobody uses is dropped."""
OVERDUE_SECONDS = 1.5
"""How late something must be before any node takes it up. Until then it is left to the node that has it."""


class Rooms:
    def __init__(self, database: Database, clock: SiteClock, workers: Workers) -> None:
        self.open: dict[str, Room] = {}
        self._database = database
        self._clock = clock
        self._workers = workers

    async def create(self, config: MatchConfig, moves: Iterable[str] = ()) -> str:
        """Stores a match that starts after these moves, if they are legal and leave something to play."""
        match, log = Match.of(config), []
        for move in moves:
            log.append(Entry(match.n, "move", match.to_move or 0, move, config.starts_at))
            match = match.after(log[-1])
        if match.outcome:
            raise InvalidInput("There is nothing left to play from there.")
        await self._database.write(matches.create, config, log)
        await self.enter(config.id)
        return config.id

    async def enter(self, match_id: str) -> Room:
        """Returns the match's room, up to date. Raises `Outdated` if the match cannot be replayed."""
        room = self.open.get(match_id) or await self._open(match_id)
        if self._database.shared:  # even a new room: a signal may have come while its match was read
            await room.refresh()
        if room.deleted:
            raise no_such_match()
        room.used_at = time.monotonic()
        return room

    async def refresh(self, match_ids: Iterable[str]) -> None:
        """Brings those of the matches that are open here up to date. One that cannot be read tries again."""
        await asyncio.gather(*(self.open[key].follow(None) for key in match_ids if key in self.open))

    async def sweep(self) -> None:
        """Closes idle rooms, and opens those of overdue matches, whose timers then act."""
        idle_since = time.monotonic() - IDLE_SECONDS
        idle = [key for key, room in self.open.items() if room.used_at < idle_since and not room.busy]
        for match_id in idle:
            self.open.pop(match_id).close()
        overdue = await self._database.read(matches.overdue, self._clock.now() - OVERDUE_SECONDS)
        await self._open_all([key for key in overdue if key not in self.open])

    def close(self) -> None:
        for room in self.open.values():
            room.close()

    async def _open(self, match_id: str) -> Room:
        if await self._open_all([match_id]):
            raise Outdated("This match was played under other rules, which this release cannot replay.")
        if match_id not in self.open:
            raise no_such_match()
        return self.open[match_id]

    async def _open_all(self, match_ids: list[str]) -> list[StoredMatch]:
        """Opens the matches' rooms. Returns the matches that cannot be replayed, and ends them."""
        unplayable = []
        for stored, match in await self._database.read(_replay, match_ids):
            if match is None:
                unplayable.append(stored)
            elif match.config.id not in self.open:
                self.open[match.config.id] = Room(match, self._database, self._clock, self._workers)
        for stored in unplayable:
            if stored.outcome is None:
                with suppress(Stale):  # somebody else was first
                    await self._database.write(matches.abort_unplayable, stored, self._clock.now())
        return unplayable


def _replay(connection: Connection, match_ids: list[str]) -> list[tuple[StoredMatch, Match | None]]:
    return [(stored, stored.replay()) for stored in matches.read(connection, match_ids)]
