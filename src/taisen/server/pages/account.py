"""The pages on which players manage their account."""

from fastapi import APIRouter, Response

from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.pages.responses import page
from taisen.server.store import players

router = APIRouter(include_in_schema=False)


@router.get("/me")
async def my_page(visitor: CurrentVisitor) -> Response:
    player = await visitor.player()
    signed_in = bool(player and await visitor.node.database.read(players.sign_ins, player.id))
    return page(visitor, "me.html", player=player, signed_in=signed_in)


@router.get("/transfer/{secret}")
async def transfer(secret: Id, visitor: CurrentVisitor) -> Response:
    if owner := await visitor.node.database.read(players.by_key, "transfer", secret):
        return page(visitor, "transfer.html", owner=owner, secret=secret)
    raise players.expired_transfer()
