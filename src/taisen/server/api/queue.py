"""Lets players join and leave the quick-match queue."""

import anyio
from fastapi import APIRouter, Request

from taisen import catalog
from taisen.play.errors import Forbidden
from taisen.server import limits
from taisen.server.api.bodies import Pairing, QueueRequest
from taisen.server.http.visitor import CurrentVisitor
from taisen.server.store import queue
from taisen.server.store.database import Database

router = APIRouter(prefix="/api", tags=["matches"])

LONG_POLL_SECONDS = 3.0
CHECK_SECONDS = 0.5


@router.put("/queue")
async def join_queue(
    body: QueueRequest, request: Request, visitor: CurrentVisitor, wait: bool = False
) -> Pairing:
    """Waits for a quick match. Ask again every second or so until `match` is set.

    With `wait`, the answer is held back for up to three seconds, and the caller asks again at once. The
    caller is then paired only while a request is open, so closing it is enough to leave.
    """
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.EDITS, player.id)
    if player.program:
        raise Forbidden("Quick matches are for people. A bot can be challenged, or can join a tournament.")
    deck, now = catalog.game(body.game).deck(body.deck, 0), node.clock.now()
    match = await node.database.write(queue.join, player.id, body.game, deck, now)
    if wait and not match:
        match = await _wait_for_match(request, node.database, player.id)
        await node.database.write(queue.mark_absent, player.id, now)
    return Pairing(match=match)


@router.delete("/queue")
async def leave_queue(visitor: CurrentVisitor) -> Pairing:
    """Stops waiting. `match` is set if a rival was found first."""
    player = await visitor.acting_player()
    return Pairing(match=await visitor.node.database.write(queue.leave, player.id))


async def _wait_for_match(request: Request, database: Database, player: str) -> str | None:
    """Returns the player's match, or `None` as soon as the client disconnects or the poll's time is up."""
    for _ in range(round(LONG_POLL_SECONDS / CHECK_SECONDS)):
        with anyio.move_on_after(CHECK_SECONDS):
            await request.receive()  # The body has been read, so the only message left is a disconnection.
            return None
        if match := await database.read(queue.running_match, player):
            return match
    return None
