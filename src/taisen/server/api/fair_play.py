"""Keeps the computer from helping a player in a rated match, whose moves could be copied into any other."""

from sqlalchemy import Connection

from taisen.play.errors import Forbidden
from taisen.server.runtime.node import Node
from taisen.server.store import matches


async def require_no_rated_series(node: Node, player: str | None) -> None:
    """Raises `Forbidden` from the start of a player's rated series to its end, between its legs too."""
    if player and await node.database.read(_rated_match, player):
        raise Forbidden(
            "You are playing a rated match. The computer will advise and play you again when it ends."
        )


def _rated_match(connection: Connection, player: str) -> str | None:
    found: str | None = connection.scalar(matches.running_rated(player))
    return found
