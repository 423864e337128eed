"""The requests that create, rename, move, recover, ban and delete players."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from taisen.play.errors import Forbidden
from taisen.server import limits
from taisen.server.api.bodies import Body, Moderation, NewGuest, Profile, Renaming, Token
from taisen.server.http.rendering import qr_code
from taisen.server.http.visitor import TOKEN_COOKIE, CurrentVisitor, Id, Visitor
from taisen.server.store.players import keys, profiles, recovery, transfers

router = APIRouter(prefix="/api", tags=["players"])

OFFER_DECLINED_COOKIE = "taisen-recovery-declined"


class TransferLink(BaseModel):
    url: str
    qr: str
    """The same address as an SVG picture."""


class TransferChoice(Body):
    merge: bool = True
    """Whether the caller's guest is merged into the link's player, or left to their other devices."""


class RecoveryCode(Body):
    code: str = Field(max_length=200)


class Recovery(BaseModel):
    secret: str
    """The secret of a one-time link, for `POST /api/transfers/{secret}`."""


@router.post("/guests")
async def create_guest(visitor: CurrentVisitor, response: Response, guest: NewGuest | None = None) -> Token:
    guest, token = guest or NewGuest(), keys.new_token()
    await visitor.register(token, guest.name, program=guest.program)
    if "origin" in visitor.connection.headers and visitor.cookie is None:  # a browser with no token yet
        visitor.set_cookie(response, TOKEN_COOKIE, token)
    return Token(token=token)


@router.get("/me")
async def read_me(visitor: CurrentVisitor) -> Profile:
    player = await visitor.require_player()
    return Profile(id=player.id, name=player.name)


@router.patch("/me")
async def rename(renaming: Renaming, visitor: CurrentVisitor) -> Profile:
    player = await _count_edit(visitor)
    await visitor.node.accounts.edit(player, {"name": renaming.name})
    return Profile(id=player, name=renaming.name)


@router.delete("/me", status_code=204)
async def delete_me(visitor: CurrentVisitor, response: Response) -> None:
    """Gives up the caller's running matches, and deletes the player."""
    await visitor.node.accounts.delete((await visitor.require_player()).id)
    response.delete_cookie(TOKEN_COOKIE, path=visitor.node.settings.prefix or "/")


@router.post("/me/transfers")
async def create_transfer(visitor: CurrentVisitor) -> TransferLink:
    """Makes a link with which another device becomes this player. It works once, for ten minutes."""
    player, secret = await _count_edit(visitor), keys.new_token()
    await visitor.node.database.write(keys.replace, player, "transfer", secret)
    url = f"{visitor.shareable_home}transfer/{secret}"
    return TransferLink(url=url, qr=qr_code(url))


@router.post("/transfers/{secret}")
async def claim_transfer(
    secret: Id, visitor: CurrentVisitor, response: Response, choice: TransferChoice | None = None
) -> Token:
    """Makes the caller the link's player. A merged guest's tokens and sockets keep working."""
    await visitor.player()  # A wrong bearer token must not use up the link.
    merge = (choice or TransferChoice()).merge
    transfer = await visitor.node.database.write(transfers.claim, secret, visitor.token, merge)
    await finish_transfer(visitor, response, transfer)
    return Token(token=transfer.token)


async def finish_transfer(visitor: Visitor, response: Response, transfer: transfers.Transfer) -> None:
    """Updates the open rooms after a committed transfer, and gives the browser its token."""
    if transfer.merged:
        await visitor.node.accounts.on_change(transfer.merged)
    visitor.set_cookie(response, TOKEN_COOKIE, transfer.token)


@router.post("/me/recovery-code")
async def create_recovery_code(visitor: CurrentVisitor) -> RecoveryCode:
    """Makes the caller's first recovery code. It cannot be read again, since only its hash is stored."""
    player = await _count_edit(visitor)
    return RecoveryCode(code=await visitor.node.database.write(recovery.create_code, player))


@router.put("/me/recovery-code")
async def replace_recovery_code(visitor: CurrentVisitor) -> RecoveryCode:
    """Makes a new recovery code. The caller's earlier codes stop working."""
    player = await _count_edit(visitor)
    return RecoveryCode(code=await visitor.node.database.write(recovery.replace_code, player))


@router.delete("/me/recovery-offer", status_code=204, include_in_schema=False)
async def decline_recovery_offer(visitor: CurrentVisitor, response: Response) -> None:
    visitor.set_cookie(response, OFFER_DECLINED_COOKIE, (await visitor.require_player()).id)


@router.post("/recoveries")
async def redeem_recovery_code(typed: RecoveryCode, visitor: CurrentVisitor) -> Recovery:
    """Exchanges a recovery code for a one-time link to its player. Nothing changes until that is claimed."""
    visitor.node.limits.count(limits.RECOVERIES, visitor.address)
    return Recovery(secret=await visitor.node.database.write(recovery.redeem, recovery.normalize(typed.code)))


@router.patch("/players/{player_id}")
async def moderate(player_id: Id, moderation: Moderation, visitor: CurrentVisitor) -> Profile:
    """Renames or bans a player. The bearer token is the server's `--host-token`."""
    node = visitor.node
    if not visitor.has_host_token:
        raise Forbidden("Only the host may do this.")
    if changes := moderation.model_dump(exclude_none=True):
        await node.accounts.edit(player_id, changes)
    return Profile(id=player_id, name=(await node.database.read(profiles.find, player_id)).name)


async def _count_edit(visitor: Visitor) -> str:
    """Counts the request against the caller's rate of changes, and returns their id."""
    player = await visitor.acting_player()
    visitor.node.limits.count(limits.EDITS, player.id)
    return player.id
