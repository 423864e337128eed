"""Starting a server: the port first, then the database, then a word to the host."""

import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace

import ifaddr
import uvicorn
from pythonjsonlogger.json import JsonFormatter

from taisen.core import InvalidInput
from taisen.server import limits
from taisen.server.app import build_app
from taisen.server.http.websocket import WebSocketConnection
from taisen.server.runtime.metrics import serve_metrics
from taisen.server.runtime.node import Node
from taisen.server.settings import Settings
from taisen.server.store.database import Database
from taisen.server.store.engine import open_engine


def serve(settings: Settings, ready: Callable[[Settings], None]) -> None:
    """Serve until told to stop. `ready` gets the settings with the port and addresses in use."""
    _log_as_json()
    _allow_many_sockets()
    with (
        _listen(settings.host, settings.port) as listener,
        open_engine(settings.database) as engine,
        closing(Database(engine)) as database,
    ):
        if (
            sys.platform == "linux"
        ):  # closing a socket politely would wait for ever on a client that never reads
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * limits.DEAF_SECONDS)
        settings = replace(settings, port=listener.getsockname()[1])
        if settings.host in ("0.0.0.0", "::") and not settings.public_url:
            urls = tuple(f"http://{address}:{settings.port}/" for address in _lan_addresses())
            settings = replace(settings, lan_urls=urls)
        node = Node(settings, database)
        if settings.metrics_port:
            _listen("127.0.0.1", settings.metrics_port).close()
            serve_metrics(node, settings.metrics_port)

        def started() -> None:
            _calm_the_collector()
            ready(settings)

        config = uvicorn.Config(
            build_app(node, started),
            ws=WebSocketConnection,
            ws_per_message_deflate=False,
            ws_max_size=limits.REQUEST_BYTES,
            forwarded_allow_ips=list(settings.trusted_proxies),
            proxy_headers=bool(settings.trusted_proxies),
            log_config=None,
            access_log=False,  # paths hold match ids and one-time links
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        # Uvicorn drains and then raises the signal again, which must not keep the database from closing.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InvalidInput(
                "Port {port} is in use. Stop what uses it, or choose another, like --port {other}.",
                port=port,
                other=port % 65535 + 1,
            ) from None
        raise InvalidInput("Cannot listen on {host}: {cause}", host=host, cause=error.strerror) from None


def _lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, those typical of a home or classroom network first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10."))
    )


def _allow_many_sockets() -> None:
    """A process starts with leave for as few as 256 open files."""
    if sys.platform != "win32":
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (min(most, 10_240) if sys.platform == "darwin" else most, most)
        )


def _calm_the_collector() -> None:
    """At its defaults the collector takes a quarter of a busy server's time, in pauses that players feel."""
    gc.freeze()
    gc.set_threshold(20_000, 5, 20)


def _log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter("%(levelname)s %(name)s %(message)s", timestamp=True))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
