"""Guests, their names, their other devices, and the host's word over them."""

import secrets
from collections.abc import Callable, Sequence

from fastapi import APIRouter, Response
from pydantic import BaseModel
from sqlalchemy import Connection

from taisen.play.errors import Forbidden
from taisen.server import limits
from taisen.server.api.bodies import Moderation, NewGuest, Profile, Renaming, Token
from taisen.server.http.rendering import qr_code
from taisen.server.http.visitor import TOKEN_COOKIE, CurrentVisitor, Id, Visitor
from taisen.server.store import players

router = APIRouter(prefix="/api", tags=["players"])


class Transfer(BaseModel):
    url: str
    qr: str
    """The same address as an SVG picture."""


@router.post("/guests")
async def create_guest(visitor: CurrentVisitor, response: Response, guest: NewGuest | None = None) -> Token:
    guest, token = guest or NewGuest(), players.new_token()
    await visitor.register(token, guest.name, program=guest.program)
    if "origin" in visitor.connection.headers and visitor.cookie is None:  # a browser that is nobody yet
        visitor.set_cookie(response, TOKEN_COOKIE, token)
    return Token(token=token)


@router.get("/me")
async def read_me(visitor: CurrentVisitor) -> Profile:
    player = await visitor.known()
    return Profile(id=player.id, name=player.name)


@router.patch("/me")
async def rename(renaming: Renaming, visitor: CurrentVisitor) -> Profile:
    node, player = visitor.node, await visitor.actor()
    node.limits.count(limits.EDITS, player.id)
    await node.rooms.refresh(await node.database.write(players.edit, player.id, {"name": renaming.name}))
    return Profile(id=player.id, name=renaming.name)


@router.delete("/me", status_code=204)
async def delete_me(visitor: CurrentVisitor, response: Response) -> None:
    """Give up the caller's running matches, and delete the player."""
    node, player = visitor.node, await visitor.known()
    await node.unseat(player.id)
    await node.rooms.refresh(await node.database.write(players.erase, player.id))
    response.delete_cookie(TOKEN_COOKIE, path=node.settings.prefix or "/")


@router.post("/me/transfers")
async def offer_transfer(visitor: CurrentVisitor) -> Transfer:
    """A link that makes another device this player. It works once, for ten minutes."""
    node, player, secret = visitor.node, await visitor.actor(), players.new_token()
    node.limits.count(limits.EDITS, player.id)
    await node.database.write(players.add_key, player.id, "transfer", secret)
    url = f"{visitor.shareable_home}transfer/{secret}"
    return Transfer(url=url, qr=qr_code(url))


@router.post("/transfers/{secret}")
async def claim_transfer(secret: Id, visitor: CurrentVisitor, response: Response) -> Token:
    guest = (await visitor.actor()).id if await visitor.player() else None
    return Token(token=await become(visitor, response, players.claim_transfer, secret, guest))


async def become(
    visitor: Visitor,
    response: Response,
    claim: Callable[[Connection, str, str | None, str], Sequence[str] | None],
    proof: str,
    guest: str | None,
) -> str:
    """Make this device the player that `proof` stands for. Returns its new token."""
    node, token = visitor.node, players.new_token()
    moved = await node.database.write(claim, proof, guest, token)
    if guest and moved is not None:
        await node.rooms.refresh(moved)
        await node.unseat(guest)
    visitor.set_cookie(response, TOKEN_COOKIE, token)
    return token


@router.patch("/players/{player_id}")
async def moderate(player_id: Id, moderation: Moderation, visitor: CurrentVisitor) -> Profile:
    """Rename or ban a player. The bearer token is the server's `--host-token`."""
    node, expected = visitor.node, visitor.node.settings.host_token
    if not expected or not secrets.compare_digest((visitor.bearer or "").encode(), expected.encode()):
        raise Forbidden("Only the host may do this.")
    if changes := moderation.model_dump(exclude_none=True):
        await node.rooms.refresh(await node.database.write(players.edit, player_id, changes))
    if moderation.banned:
        await node.unseat(player_id)
    return Profile(id=player_id, name=(await node.database.read(players.find, player_id)).name)
