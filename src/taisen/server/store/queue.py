"""The quick-match queue. A player has one row in it, however many tabs keep it fresh."""

from sqlalchemy import Connection, delete, select, update

from taisen.play import matchmaking
from taisen.server.store import matches, ratings
from taisen.server.store.database import insert_missing
from taisen.server.store.schema import queue

SILENCE = 8.0
"""A seeker who has not asked for this many seconds has left."""


def seek(connection: Connection, player: str, game: str, deck: list[str] | None, now: float) -> str | None:
    """Join the queue or stay in it. Returns the match, once paired."""
    rating = ratings.skill(connection, player, game).rating
    wanted = {"game": game, "deck": deck, "rating": rating, "seen_at": now}
    insert_missing(connection, queue, wanted | {"player": player, "since": now})
    connection.execute(update(queue).filter_by(player=player).values(wanted))
    # Only after those writes, which wait for a pairing that another node has under way.
    return _quick_match(connection, player) and leave(connection, player)


def leave(connection: Connection, player: str) -> str | None:
    """Leave the queue. Returns the match, if it is too late for that."""
    connection.execute(delete(queue).filter_by(player=player))
    return _quick_match(connection, player)


def _quick_match(connection: Connection, player: str) -> str | None:
    found: str | None = connection.scalar(matches.running_rated(player))
    return found


def anyone(connection: Connection) -> bool:
    return connection.scalar(select(queue.c.player).limit(1)) is not None


def pair(connection: Connection, now: float) -> None:
    connection.execute(delete(queue).where(queue.c.seen_at < now - SILENCE))
    playing = matches.running_rated(queue.c.player)
    waiting = select(*queue.c[matchmaking.Seeker._fields]).where(~playing.exists())
    found = [
        matchmaking.Seeker(*row) for row in connection.execute(waiting.with_for_update(skip_locked=True))
    ]
    for two in matchmaking.pairs(found, now):
        config = matchmaking.quick_match_config(two, now)
        matches.create(connection, config)
        both = queue.c.player.in_([seeker.player for seeker in two])
        connection.execute(delete(queue).where(both))
