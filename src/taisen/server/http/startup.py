"""Decides what a request gets while the node is still compiling the games."""

import asyncio
import re

from fastapi import Response
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from taisen.server.http.rendering import render

_NEEDS_NO_ENGINE = re.compile(r"/(|healthz|manifest\.json|lan|assets/.*|rules/.*|api/guests|api/me)")


def starting_page(connection: HTTPConnection) -> Response:
    """Returns the page that stands in for any other, and loads that one once the node is ready."""
    return render(connection, "starting.html", 503)


async def serve_while_starting(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Answers what needs no engine. Otherwise a page says that it has to wait, and a program waits."""
    node, connection = scope["node"], HTTPConnection(scope)
    path = scope["path"].removeprefix(node.settings.prefix) or "/"
    if not _NEEDS_NO_ENGINE.fullmatch(path) or scope.get("method") in ("PATCH", "DELETE"):
        is_page = "text/html" in connection.headers.get("accept", "") and not path.startswith("/api/")
        if is_page and scope.get("method") == "GET":
            app = starting_page(connection)
        else:
            await asyncio.shield(node.startup)
    await app(scope, receive, send)
