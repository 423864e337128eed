"""Builds the ASGI application from the routers."""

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
from taisen.server.api import advice, bots, deck_tests, designs, export, matches, players, queue
from taisen.server.api.learning import puzzles, study
from taisen.server.api.openapi import describe_games
from taisen.server.api.packs import files as pack_files
from taisen.server.api.packs import routes as pack_routes
from taisen.server.api.socket import MatchSocket
from taisen.server.api.solo import career, challenge
from taisen.server.api.tournaments import organising
from taisen.server.api.tournaments import routes as tournament_routes
from taisen.server.errors import Unavailable, no_database
from taisen.server.http import assets, errors
from taisen.server.http.guard import Guard
from taisen.server.http.startup import serve_while_starting
from taisen.server.pages import account, learning, new_match, packs, site, solo, tournaments, workshop
from taisen.server.pages import study as study_pages
from taisen.server.pages.pack_pictures import Pictures
from taisen.server.runtime.node import Node

_API = (
    matches,
    queue,
    bots,
    advice,
    puzzles,
    study,
    designs,
    deck_tests,
    pack_routes,
    pack_files,
    players,
    export,
    career,
    challenge,
    tournament_routes,
    organising,
)
_PAGES = (
    site,
    solo,
    new_match,
    account,
    learning,
    study_pages,
    packs,
    workshop,
    tournaments,
)


class _App(FastAPI):
    """FastAPI, with the games' own types in its OpenAPI document."""

    def openapi(self) -> dict[str, Any]:
        describe_games(document := super().openapi())
        return document


def build_app(node: Node, ready: Callable[[], None]) -> ASGIApp:
    """Returns the application, which runs the node and calls `ready` once it answers requests."""
    http = _build_http(node, ready)
    sockets = Router([WebSocketRoute("/api/matches/{match_id}/socket", MatchSocket())])

    def route(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        # Sockets skip the framework's middleware, whose stack frames would stay in memory for each.
        app = sockets if scope["type"] == "websocket" else http
        if node.ready or scope["type"] == "lifespan":
            return app(scope, receive, send)
        return serve_while_starting(app, scope, receive, send)

    return Guard(route, node)


def _build_http(node: Node, ready: Callable[[], None]) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with node.running():
            ready()
            yield

    app = _App(
        title="Taisen",
        version=version("taisen"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        docs_url=None,  # these two pages load scripts from another site
        redoc_url=None,
        redirect_slashes=False,
        strict_content_type=False,  # the guard checks Origin and removes Content-Type
        max_body_size=limits.MAX_REQUEST_BYTES,
        responses={"4XX": {"model": errors.Problem}, 503: {"model": errors.Problem}},
        exception_handlers=dict.fromkeys(errors.HANDLED, errors.handle),
    )

    @app.get("/healthz", tags=["site"])
    async def health() -> str:
        """Answers 200 while matches can be played on this node."""
        if not node.ready:
            raise Unavailable("The server is getting the games ready. Try again in a moment.")
        if not (node.clock.running and node.signals.listening):
            raise no_database()
        return "ok"

    for module in (*_API, *_PAGES):
        app.include_router(module.router)
    app.mount("/static/packs", Pictures(directory=node.settings.packs))
    app.mount("/assets/{version}", assets.Assets())
    if node.settings.oidc_issuer:
        from taisen.server.pages.sign_in import sign_in_router  # Authlib is slow to load

        app.include_router(sign_in_router(node.settings))
        # The cookie holds only a sign-in under way, and every node can check it.
        app.add_middleware(
            SessionMiddleware,
            secret_key=node.settings.oidc_client_secret,
            session_cookie="taisen-sign-in",
            max_age=600,
            path=node.settings.prefix or "/",
        )
    app.add_middleware(GZipMiddleware, compresslevel=6)
    return app
