"""Stores the quick-match queue. A player has one row in it, however many tabs are waiting."""

from sqlalchemy import Connection, delete, select, update

from taisen.play import matchmaking
from taisen.play.matchmaking import QueueEntry
from taisen.server.store import matches, ratings
from taisen.server.store.database import insert_missing
from taisen.server.store.schema import queue

ABSENT_AFTER = 8.0
"""A player who has not asked for this many seconds is not paired."""
EXPIRES_AFTER = 180.0
"""An absent player who comes back within this many seconds has not lost the time already waited."""


def join(connection: Connection, player: str, game: str, deck: list[str] | None, now: float) -> str | None:
    """Adds a player to the queue, or notes that they are still there. Returns their match once paired."""
    rating = ratings.skill(connection, player, game).rating
    entry = {"game": game, "deck": deck, "rating": rating, "seen_at": now}
    insert_missing(connection, queue, entry | {"player": player, "since": now})
    connection.execute(update(queue).filter_by(player=player).values(entry))
    # This comes after the writes, because they wait for a pairing that another node has under way.
    return running_match(connection, player) and leave(connection, player)


def mark_absent(connection: Connection, player: str, seen_at: float) -> None:
    """Keeps a player from being paired, unless they have asked again since `seen_at`."""
    unchanged = update(queue).filter_by(player=player, seen_at=seen_at)
    connection.execute(unchanged.values(seen_at=seen_at - ABSENT_AFTER))


def leave(connection: Connection, player: str) -> str | None:
    """Removes a player from the queue. Returns their match if they were paired first."""
    connection.execute(delete(queue).filter_by(player=player))
    return running_match(connection, player)


def running_match(connection: Connection, player: str) -> str | None:
    """Returns the rated match that a player is playing, if any."""
    found: str | None = connection.scalar(matches.running_rated(player))
    return found


def has_entries(connection: Connection) -> bool:
    return connection.scalar(select(queue.c.player).limit(1)) is not None


def pair(connection: Connection, now: float) -> None:
    """Creates a match for every two present players who suit each other."""
    connection.execute(delete(queue).where(queue.c.seen_at < now - EXPIRES_AFTER))
    playing = matches.running_rated(queue.c.player)
    present = queue.c.seen_at > now - ABSENT_AFTER
    waiting = select(*queue.c[QueueEntry._fields]).where(present, ~playing.exists())
    entries = [QueueEntry(*row) for row in connection.execute(waiting.with_for_update(skip_locked=True))]
    for two in matchmaking.pairs(entries, now):
        config = matchmaking.quick_match_config(two, now)
        matches.create(connection, config)
        both = queue.c.player.in_([entry.player for entry in two])
        connection.execute(delete(queue).where(both))
