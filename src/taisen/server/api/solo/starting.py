"""Starts a match against a rival for the caller."""

from collections.abc import Callable

from sqlalchemy import Connection

from taisen.server import limits
from taisen.server.api.bodies import Created
from taisen.server.api.fair_play import require_no_strict_series
from taisen.server.http.visitor import Visitor


async def start_match(visitor: Visitor, store: Callable[[Connection, str, float], str]) -> Created:
    """`store` gets the player's id and the site time, and returns the id of the match that it has stored."""
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.MATCHES, player.id)
    await require_no_strict_series(node, player.id)
    match_id = await node.database.write(store, player.id, node.clock.now())
    await node.rooms.enter(match_id)  # the rival may have the first move
    return Created(id=match_id)
