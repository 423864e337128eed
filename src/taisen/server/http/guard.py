"""Middleware that checks Host and Origin, applies the path prefix and adds security and cache headers."""

import ipaddress
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from taisen.core.adapters.packs import STORED_PATH
from taisen.play.errors import Forbidden, Malformed, RequestError
from taisen.server.errors import TooLarge
from taisen.server.http import assets
from taisen.server.http.errors import refuse
from taisen.server.http.visitor import TOKEN_COOKIE, bearer_token
from taisen.server.limits import max_request_bytes
from taisen.server.runtime.node import Node

_CONTENT_SECURITY_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none';"
    " base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_SECURITY_HEADERS = [
    (b"content-security-policy", _CONTENT_SECURITY_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


def _cache_control(path: str, status: int) -> bytes:
    is_stored_picture = STORED_PATH.fullmatch(path.removeprefix("/static/packs/"))
    if (path.startswith(f"/{assets.ADDRESS}/") or is_stored_picture) and status < 400:
        return b"max-age=31536000, immutable"
    return b"no-cache" if path.startswith("/static/packs/") else b"no-store"


class Guard:
    """Wraps the whole application, for both HTTP requests and WebSockets."""

    def __init__(self, app: ASGIApp, node: Node) -> None:
        self._app = app
        self._node = node
        self._prefix = node.settings.prefix
        self._public = urlsplit(node.settings.public_url.lower())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        # A proxy may pass the prefix on or strip it.
        if not f"{scope['path']}/".startswith(f"{self._prefix}/"):
            scope["path"] = self._prefix + scope["path"]
        scope["root_path"], scope["node"] = self._prefix, self._node
        # Each route knows what its body is, and `curl -d` calls JSON a form.
        scope["headers"] = [header for header in scope["headers"] if header[0] != b"content-type"]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = _cache_control(scope["path"].removeprefix(self._prefix), message["status"])
                message["headers"] = [*message["headers"], *_SECURITY_HEADERS, (b"cache-control", caching)]
            await send(message)

        connection = HTTPConnection(scope)
        app = refuse(connection, error) if (error := self._check(connection)) else self._app
        return await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, connection: HTTPConnection) -> RequestError | None:
        """Returns the reason to refuse a request, if there is one."""
        host, origin = connection.headers.get("host", "").lower(), connection.headers.get("origin")
        # This prevents DNS rebinding. The page that explains it needs its styles, which hold no secret.
        is_asset = connection.scope["path"].startswith(f"{self._prefix}/assets/")
        if not is_asset and not self._is_allowed_host(host):
            return Malformed(
                "This server does not answer to the host name {name}. Its host can allow that name with"
                " --public-url, or get a link for friends with --share.",
                name=host[:100],
            )
        most = max_request_bytes(connection.scope["path"].removeprefix(self._prefix))
        if int(connection.headers.get("content-length", 0)) > most:
            return TooLarge("A request is at most {most:,} bytes long.", most=most)
        if connection.scope.get("method") in ("GET", "HEAD") or bearer_token(connection) is not None:
            return None
        own_origins = f"http://{host}", f"https://{host}", f"{self._public.scheme}://{self._public.netloc}"
        anonymous = TOKEN_COOKIE not in connection.cookies
        # Another site's form carries no cookie, but the answer could set one.
        if origin in own_origins or (
            anonymous and (origin is None or connection.scope["type"] == "websocket")
        ):
            return None
        return Forbidden("This request needs an Origin header that names this site.")

    def _is_allowed_host(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in ("localhost", self._public.hostname) or bool(ipaddress.ip_address(name))
        except ValueError:
            return False
