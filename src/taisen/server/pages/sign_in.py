"""Signing in with OpenID Connect, where the host has set it up."""

import logging

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import OAuth
from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from joserfc.errors import JoseError

from taisen.play.errors import Forbidden
from taisen.server.api.players import become
from taisen.server.errors import Unavailable
from taisen.server.http.visitor import TOKEN_COOKIE, CurrentVisitor
from taisen.server.settings import Settings
from taisen.server.store import players

log = logging.getLogger(__name__)


def sign_in_router(settings: Settings) -> APIRouter:
    router = APIRouter(include_in_schema=False)
    issuer = settings.oidc_issuer if "://" in settings.oidc_issuer else f"https://{settings.oidc_issuer}"
    provider = OAuth().register(
        "provider",
        client_id=settings.oidc_client_id,
        client_secret=settings.oidc_client_secret,
        server_metadata_url=f"{issuer.rstrip('/')}/.well-known/openid-configuration",
        client_kwargs={"scope": "openid", "code_challenge_method": "S256"},
    )

    @router.get("/sign-in")
    async def begin(request: Request, visitor: CurrentVisitor) -> Response:
        try:
            redirect: Response = await provider.authorize_redirect(request, f"{visitor.home}sign-in/done")
        except httpx2.HTTPError as error:
            raise _unreachable(error) from None
        return redirect

    @router.get("/sign-in/done")
    async def finish(request: Request, visitor: CurrentVisitor) -> Response:
        try:
            known_as = (await provider.load_server_metadata())["issuer"]
            spellings = [known_as, known_as.removeprefix("https://")]  # Google's tokens use either
            granted = await provider.authorize_access_token(
                request, claims_options={"iss": {"essential": True, "values": spellings}}
            )
        except httpx2.HTTPError as error:
            raise _unreachable(error) from None
        except (AuthlibBaseError, JoseError):
            raise Forbidden("Signing in was cancelled or has expired. Try again.") from None
        identity = f"{known_as} {granted['userinfo']['sub']}"
        response = RedirectResponse(f"{settings.prefix}/me", 303)
        await become(visitor, response, players.sign_in, identity, (await visitor.actor()).id)
        return response

    @router.post("/api/sign-out", status_code=204)
    async def sign_out(visitor: CurrentVisitor, response: Response) -> None:
        await visitor.node.database.write(players.drop_key, "token", visitor.cookie or "")
        response.delete_cookie(TOKEN_COOKIE, path=settings.prefix or "/")

    return router


def _unreachable(error: Exception) -> Unavailable:
    log.error("The sign-in provider failed: %s", type(error).__name__)
    return Unavailable("The sign-in service cannot be reached just now. Try again later.")
