"""The pages on which players manage their account, recover it and move it to another device."""

from typing import Literal

from fastapi import APIRouter, Response

from taisen.server.api.players import OFFER_DECLINED_COOKIE
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.pages.responses import page
from taisen.server.store.players import keys, recovery, transfers

router = APIRouter(include_in_schema=False)


@router.get("/me")
async def my_page(visitor: CurrentVisitor) -> Response:
    database, player = visitor.node.database, await visitor.player()
    signed_in = bool(player and await database.read(keys.sign_ins, player.id))
    has_code = bool(player and await database.read(recovery.has_code, player.id))
    return page(visitor, "me.html", player=player, signed_in=signed_in, has_code=has_code)


@router.get("/recover")
async def recover_page(visitor: CurrentVisitor) -> Response:
    return page(visitor, "recover.html")


@router.get("/transfer/{secret}")
async def transfer_page(secret: Id, visitor: CurrentVisitor) -> Response:
    """Says what claiming a one-time link will do on this device, and asks for confirmation."""
    database, current = visitor.node.database, await visitor.player()
    owner = await database.read(transfers.find_owner, secret)
    preview = await database.read(transfers.preview, owner.id, visitor.token)
    return page(visitor, "transfer.html", owner=owner, current=current, preview=preview, secret=secret)


async def recovery_prompt(visitor: Visitor) -> Literal["enter", "make"] | None:
    """Returns what `recovery-prompt.html` should suggest: to enter a code, to make one, or nothing."""
    database, player = visitor.node.database, await visitor.player()
    if player is None:
        return "enter"
    if await database.read(recovery.is_recoverable, player.id):
        return None
    if not await database.read(recovery.has_progress, player.id):
        return "enter"
    return None if visitor.connection.cookies.get(OFFER_DECLINED_COOKIE) == player.id else "make"
