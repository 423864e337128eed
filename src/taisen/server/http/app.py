"""The ASGI application of a site."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.routing import Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from taisen.server import limits
from taisen.server.http import assets, designs, errors, export, learning, matches, pages, players, workshop
from taisen.server.http.guard import Guard
from taisen.server.http.pictures import Pictures
from taisen.server.http.socket import MatchSocket
from taisen.server.http.views import describe_views
from taisen.server.refusals import no_database
from taisen.server.site import Site


class _Described(FastAPI):
    def openapi(self) -> dict[str, Any]:
        describe_views(document := super().openapi())
        return document


def build_app(site: Site, ready: Callable[[], None]) -> ASGIApp:
    http = _build_http(site, ready)
    sockets = Router([WebSocketRoute("/api/matches/{match_id}/socket", MatchSocket())])

    def route(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        # Sockets skip the framework's middleware, whose frames each of them would keep in memory.
        return (sockets if scope["type"] == "websocket" else http)(scope, receive, send)

    return Guard(route, site)


def _build_http(site: Site, ready: Callable[[], None]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with site.running():
            ready()
            yield

    app = _Described(
        title="Taisen",
        version=version("taisen"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages load scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        strict_content_type=False,  # the guard checks origins, and takes the type off
        max_body_size=limits.REQUEST_BYTES,
        responses={"4XX": {"model": errors.Problem}, 503: {"model": errors.Problem}},
        exception_handlers=dict.fromkeys(errors.HANDLED, errors.handle),
    )

    @app.get("/healthz", tags=["site"])
    async def health() -> str:
        """200 while matches can be played."""
        if not site.clock.running:
            raise no_database()
        return "ok"

    for part in matches, learning, designs, players, export, pages, workshop, assets:
        app.include_router(part.router)
    if site.settings.packs:
        app.mount("/static/packs", Pictures(directory=site.settings.packs))
    app.mount("/assets/{edition}", assets.files)
    if site.settings.oidc_issuer:
        from taisen.server.http.sign_in import sign_in_router  # Authlib is slow to load

        app.include_router(sign_in_router(site.settings))
        # The cookie holds only a sign-in under way, and every node can check it.
        app.add_middleware(
            SessionMiddleware,
            secret_key=site.settings.oidc_client_secret,
            session_cookie="taisen-sign-in",
            max_age=600,
            path=site.settings.prefix or "/",
        )
    app.add_middleware(GZipMiddleware, compresslevel=6)
    return app
