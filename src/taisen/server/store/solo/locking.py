"""Keeps two nodes from changing one player's career or challenge at once."""

from sqlalchemy import Connection, select

from taisen.play.errors import stale_error
from taisen.server.store.schema import players


def try_lock(connection: Connection, player: str) -> bool:
    """Locks the player until the commit. Returns false if they have been deleted or merged into another."""
    return connection.scalar(select(players.c.id).filter_by(id=player).with_for_update()) is not None


def lock(connection: Connection, player: str) -> None:
    if not try_lock(connection, player):
        raise stale_error()
