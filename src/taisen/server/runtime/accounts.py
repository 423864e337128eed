"""Renames, bans and deletes players, and brings this node's rooms and sockets up to date with them."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

from sqlalchemy import Connection

from taisen.play import commands
from taisen.server.errors import NotFound, Outdated
from taisen.server.runtime.presence import PresenceTracker
from taisen.server.runtime.room import Room
from taisen.server.runtime.rooms import Rooms
from taisen.server.store import expiry
from taisen.server.store.database import Database
from taisen.server.store.library import pictures
from taisen.server.store.matches import lists
from taisen.server.store.players import deletion, profiles
from taisen.server.store.signals import PlayerChanged
from taisen.server.store.tournaments.expiry import expire_tournaments

BATCH_SIZE = 100
"""How many matches or guests one transaction deletes. Every other write waits for it."""
EXPIRY_INTERVAL = 6 * 3600


class Accounts:
    def __init__(self, database: Database, rooms: Rooms, presence: PresenceTracker) -> None:
        self._database = database
        self._rooms = rooms
        self._presence = presence

    async def edit(self, player: str, values: Mapping[str, str | bool]) -> None:
        """Renames, bans or unbans a player. A ban also ends their unfinished matches."""
        await self.on_change(await self._database.write(profiles.edit, player, values))
        if values.get("banned"):
            await self._withdraw(player, await self._database.read(lists.match_ids, player, False))

    async def delete(self, player: str) -> None:
        """Deletes a player and the matches that were theirs alone. Rivals keep theirs, ended and unnamed."""
        await self._withdraw(player, await self._database.read(deletion.matches_to_give_up, player))
        await self.on_change(await self._database.write(deletion.delete_player, player))
        # Only after that commit, so that of two rivals who leave at once the later sees both gone.
        abandoned = await self._database.read(deletion.abandoned_matches, player)
        await self._delete_matches(expiry.delete_matches, abandoned)

    async def expire(self) -> None:
        """Deletes old invitations, abandoned matches and tournaments, empty guests, and what nothing uses."""
        read = self._database.read
        await self._delete_matches(expiry.delete_invitations, await read(expiry.find_invitations))
        await self._delete_matches(expiry.delete_matches, await read(deletion.abandoned_matches))
        await self._database.write(expire_tournaments)
        for batch in _batches(await read(expiry.find_guests)):
            await self._database.write(expiry.delete_guests, batch)
        await self._database.write(expiry.delete_links)
        for batch in _batches(await read(pictures.find_unused)):
            await self._database.write(pictures.delete_unused, batch)

    async def on_change(self, change: PlayerChanged) -> None:
        """Updates every room on this node in which the player has a seat or a socket."""
        affected = [
            room
            for room in self._rooms.open.values()
            if room.match.config.seats_of(change.player)
            or any(subscriber.viewer.player == change.player for subscriber in room.subscribers)
        ]
        await asyncio.gather(*(self._update_room(room, change) for room in affected))

    async def _update_room(self, room: Room, change: PlayerChanged) -> None:
        sockets = [subscriber for subscriber in room.subscribers if subscriber.viewer.player == change.player]
        for socket in sockets:
            if change.successor is None:
                socket.disconnect()
            else:
                socket.viewer = socket.viewer._replace(player=change.successor)
        await room.follow(None)
        if change.successor not in (None, change.player):
            # A spectator of the successor's match has gained a seat, though the match has not changed.
            for socket in sockets:
                room.send_state(socket)
        self._presence.update(room)

    async def _withdraw(self, player: str, match_ids: Sequence[str]) -> None:
        for match_id in match_ids:
            with suppress(NotFound, Outdated):  # It was deleted meanwhile, or entering it has ended it.
                room = await self._rooms.enter(match_id)
                await room.change(lambda match, now: commands.withdraw(match, player, now))

    async def _delete_matches(
        self, delete: Callable[[Connection, Sequence[str]], None], match_ids: Sequence[str]
    ) -> None:
        for batch in _batches(match_ids):
            await self._database.write(delete, batch)
            await self._rooms.refresh(batch)


def _batches(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[start : start + BATCH_SIZE] for start in range(0, len(ids), BATCH_SIZE)]
