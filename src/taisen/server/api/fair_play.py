"""Keeps the computer from helping in a rated or tournament match, whose moves could be copied elsewhere."""

from taisen.play.errors import Forbidden
from taisen.server.runtime.node import Node
from taisen.server.store import matches


async def require_no_strict_series(node: Node, player: str | None) -> None:
    """Raises `Forbidden` from the start of a player's strict series to its end, between its legs too."""
    kind = await node.database.read(matches.strict_kind, player) if player else None
    if kind and kind.rated:
        raise Forbidden(
            "You are playing a rated match. The computer will advise and play you again when it ends."
        )
    if kind:
        raise Forbidden(
            "You are playing a tournament match. The computer will advise and play you again when it ends."
        )
