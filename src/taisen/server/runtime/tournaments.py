"""Runs tournaments on this node. Every node may act on one that is due: the database lets one of them win."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from weakref import WeakValueDictionary

from taisen.core import InvalidInput
from taisen.play.errors import Stale
from taisen.play.tournament import pairing, rounds
from taisen.play.tournament.standings import Standing, standings
from taisen.play.tournament.state import Pairing, Tournament
from taisen.server.errors import NotFound, Outdated
from taisen.server.jobs.pool import run_in_worker
from taisen.server.runtime.rooms import Rooms
from taisen.server.store import pairings
from taisen.server.store.database import Database
from taisen.server.store.site_clock import SiteClock
from taisen.server.store.tournaments import reading, writing

MAX_CACHED = 64
PAIRING_TIMEOUT = 120.0
"""Pairing takes about a second at most, but a new worker has to load the games first."""

Decision = Callable[[Tournament, float], Tournament]
"""Decides what a tournament becomes, given the site time."""


class Snapshot:
    """One version of a tournament, with what all who follow it need worked out once."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.tournament)

    @cached_property
    def total_rounds(self) -> int:
        return self.tournament.total_rounds


class Tournaments:
    def __init__(self, database: Database, clock: SiteClock, rooms: Rooms) -> None:
        self._database = database
        self._clock = clock
        self._rooms = rooms
        self._cache = OrderedDict[str, Snapshot]()
        self._locks = WeakValueDictionary[str, asyncio.Lock]()
        self._advancing = WeakValueDictionary[str, asyncio.Lock]()

    async def read(self, tournament_id: str, player: str | None = None) -> tuple[Snapshot, str | None]:
        """Returns the tournament as it is now, and the match that the player is playing in it."""
        version, match = await self._database.read(reading.progress, tournament_id, player)
        if snapshot := self._cached(tournament_id, version):
            return snapshot, match
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):  # one reader loads it for all
            snapshot = self._cached(tournament_id, version)
            return snapshot or self._keep(await self._database.read(reading.load, tournament_id)), match

    async def change(self, tournament_id: str, decide: Decision) -> Tournament:
        """Stores what `decide` returns. It runs in the writer thread, under a lock on the tournament."""
        await self.read(tournament_id)  # or the writer thread would have to load it
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            snapshot, now = self._cache.get(tournament_id), self._clock.now()
            changed = await self._database.write(
                writing.change,
                tournament_id,
                lambda tournament: decide(tournament, now),
                snapshot.tournament if snapshot else None,
            )
            return self._keep(changed).tournament

    async def due(self) -> list[str]:
        return list(await self._database.read(reading.due, self._clock.now()))

    async def advance(self, tournament_id: str) -> None:
        """Does whatever is due: stops matches, closes the round, and pairs the next."""
        async with self._advancing.setdefault(tournament_id, asyncio.Lock()):
            snapshot, _ = await self.read(tournament_id)
            await asyncio.gather(*map(self._stop, rounds.to_stop(snapshot.tournament, self._clock.now())))
            tournament = await self.change(tournament_id, rounds.advance)
            if rounds.needs_pairing(tournament, self._clock.now()):
                await self.change(tournament_id, await _next_round(tournament))

    async def _stop(self, stopped: Pairing) -> None:
        assert stopped.series
        legs = await self._database.read(reading.latest_legs, [stopped.series])
        if not legs:  # both players were deleted while the round was being paired
            await self._database.write(pairings.settle, stopped.series, "void")
            return
        with suppress(NotFound, Outdated, Stale):  # it has ended otherwise, or is stopped at the next try
            room = await self._rooms.enter(legs[stopped.series])
            await room.change(lambda match, now: rounds.stop(match, stopped, now))

    def _cached(self, tournament_id: str, version: int) -> Snapshot | None:
        snapshot = self._cache.get(tournament_id)
        return snapshot if snapshot and snapshot.tournament.version >= version else None

    def _keep(self, tournament: Tournament) -> Snapshot:
        self._cache[tournament.id] = snapshot = Snapshot(tournament)
        self._cache.move_to_end(tournament.id)
        if len(self._cache) > MAX_CACHED:
            self._cache.popitem(last=False)
        return snapshot


async def _next_round(tournament: Tournament) -> Decision:
    """Pairs the next round in a worker, since the matching holds the interpreter's lock until it is done."""
    try:
        _ = tournament.game
    except InvalidInput:  # this release does not have the rules that it began with
        return lambda current, now: rounds.finish(current)
    boards = await run_in_worker(PAIRING_TIMEOUT, pairing.pair, pairing.next_draw(tournament))
    return lambda current, now: rounds.begin_round(current, tournament.round + 1, boards, now)
