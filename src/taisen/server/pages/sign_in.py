"""The routes for signing in and out, which exist where the host has set up OpenID Connect."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from taisen.server.api.players import finish_transfer
from taisen.server.http.oidc import Provider
from taisen.server.http.visitor import TOKEN_COOKIE, CurrentVisitor, Visitor
from taisen.server.settings import Settings
from taisen.server.store.players import keys, transfers


def sign_in_router(settings: Settings) -> APIRouter:
    router, provider = APIRouter(include_in_schema=False), Provider(settings)

    @router.get("/sign-in")
    async def begin(request: Request, visitor: CurrentVisitor) -> Response:
        return await provider.redirect(request, f"{visitor.home}sign-in/done")

    @router.get("/sign-in/done")
    async def finish(request: Request, visitor: CurrentVisitor) -> Response:
        return await _sign_in(visitor, await provider.identify(request))

    @router.post("/api/sign-out", status_code=204)
    async def sign_out(visitor: CurrentVisitor, response: Response) -> None:
        await visitor.node.database.write(keys.remove, "token", visitor.cookie or "")
        response.delete_cookie(TOKEN_COOKIE, path=settings.prefix or "/")

    return router


async def _sign_in(visitor: Visitor, identity: str) -> Response:
    """Gives a new identity to the visitor's player. A known one makes the visitor its player."""
    database, prefix = visitor.node.database, visitor.node.settings.prefix
    response = RedirectResponse(f"{prefix}/me", 303)
    owner = await database.read(keys.find_owner, "sign-in", identity)
    if owner is None:
        await database.write(keys.add, (await visitor.acting_player()).id, "sign-in", identity)
        return response
    preview = await database.read(transfers.preview, owner.id, visitor.token)
    if preview and preview.needs_confirmation:
        return RedirectResponse(f"{prefix}/transfer/{await database.write(transfers.create, owner.id)}", 303)
    transfer = await database.write(transfers.switch_device, owner.id, visitor.token, True)
    await finish_transfer(visitor, response, transfer)
    return response
