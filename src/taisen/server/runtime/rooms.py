"""The rooms that this node has open, and the word that passes between nodes about them."""

import asyncio
import time
from collections.abc import Iterable

from taisen.core import InvalidInput
from taisen.play.config import Entry, MatchConfig
from taisen.play.match import Match
from taisen.server.errors import no_such_match
from taisen.server.runtime.room import Room
from taisen.server.runtime.workers import Workers
from taisen.server.store import matches as stored
from taisen.server.store.database import Database
from taisen.server.store.site_clock import SiteClock

IDLE = 10.0
"""The seconds after which a room that nobody uses is dropped."""
OVERDUE = 1.5
"""How late something must be before any node takes it up. Until then it is left to the node that has it."""


class Rooms:
    def __init__(self, database: Database, clock: SiteClock, workers: Workers) -> None:
        self.open: dict[str, Room] = {}
        self._database = database
        self._clock = clock
        self._workers = workers

    async def create(self, config: MatchConfig, moves: Iterable[str] = ()) -> str:
        """Store a match that starts after these moves, if they are legal and leave something to play."""
        match, log = Match.of(config), []
        for move in moves:
            log.append(Entry(match.n, "move", match.to_move or 0, move, config.starts_at))
            match = match.after(log[-1])
        if match.outcome:
            raise InvalidInput("There is nothing left to play from there.")
        await self._database.write(stored.create, config, log)
        await self.enter(config.id)
        return config.id

    async def enter(self, match_id: str) -> Room:
        """The match's room, up to date."""
        room = self.open.get(match_id)
        if room is None and (found := await self._database.read(stored.load, [match_id])):
            room = self._admit(found[0])
        if room and self._database.shared:  # even a new one: a signal may have come while it was read
            await room.refresh()
        if room is None or room.erased:
            raise no_such_match()
        room.used_at = time.monotonic()
        return room

    async def refresh(self, match_ids: Iterable[str]) -> None:
        """Bring those of the matches that are open here up to date. One that cannot be read tries again."""
        await asyncio.gather(*(self.open[key].follow(None) for key in match_ids if key in self.open))

    async def sweep(self) -> None:
        """Drop idle rooms, and open those of overdue matches, whose alarms then ring."""
        idle_since = time.monotonic() - IDLE
        for match_id in [
            key for key, room in self.open.items() if room.used_at < idle_since and not room.busy
        ]:
            self.open.pop(match_id).close()
        overdue = await self._database.read(stored.overdue, self._clock.now() - OVERDUE)
        for match in await self._database.read(stored.load, [key for key in overdue if key not in self.open]):
            self._admit(match)

    def close(self) -> None:
        for room in self.open.values():
            room.close()

    def _admit(self, match: Match) -> Room:
        if match.config.id not in self.open:
            self.open[match.config.id] = room = Room(match, self._database, self._clock, self._workers)
            room.set_alarm()
        return self.open[match.config.id]
