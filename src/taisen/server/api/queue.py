"""Joining and leaving the quick-match queue."""

from fastapi import APIRouter

from taisen import catalog
from taisen.server import limits
from taisen.server.api.bodies import Pairing, Seeking
from taisen.server.http.visitor import CurrentVisitor
from taisen.server.store import queue

router = APIRouter(prefix="/api", tags=["matches"])


@router.put("/queue")
async def seek_match(seeking: Seeking, visitor: CurrentVisitor) -> Pairing:
    """Wait for a quick match. Ask again every second or so until `match` is set."""
    node, player = visitor.node, await visitor.actor()
    node.limits.count(limits.EDITS, player.id)
    deck = catalog.game(seeking.game).deck(seeking.deck, 0)
    return Pairing(
        match=await node.database.write(queue.seek, player.id, seeking.game, deck, node.clock.now())
    )


@router.delete("/queue")
async def stop_seeking(visitor: CurrentVisitor) -> Pairing:
    """Stop waiting. `match` is set if a rival was found first."""
    player = await visitor.actor()
    return Pairing(match=await visitor.node.database.write(queue.leave, player.id))
