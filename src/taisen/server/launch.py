"""Starts a server: binds the port, opens the database and runs uvicorn."""

import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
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
from taisen.server.store.connecting import open_engine
from taisen.server.store.database import Database
from taisen.server.tunnel import quick_tunnel


def serve(requested: Settings, ready: Callable[[Settings], None]) -> None:
    """Serves until SIGTERM or Ctrl-C. `ready` is called with the port and the addresses in use."""
    _log_as_json()
    _raise_open_file_limit()
    # Uvicorn drains and then raises the signal again, which must not keep the database or a tunnel open.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        listen(requested.host, requested.port) as listener,
        open_engine(requested.database) as engine,
        closing(Database(engine)) as database,
        _with_addresses(requested, listener.getsockname()[1]) as settings,
    ):
        node = Node(settings, database)
        if settings.metrics_port:
            with _explain_bind_errors("127.0.0.1", settings.metrics_port, "--metrics-port"):
                serve_metrics(node, settings.metrics_port)

        def started() -> None:
            node.startup.add_done_callback(lambda _: gc.freeze())  # what has been loaded stays for good
            ready(settings)

        config = uvicorn.Config(
            build_app(node, started),
            ws=WebSocketConnection,
            ws_per_message_deflate=False,
            ws_max_size=limits.MAX_REQUEST_BYTES,
            forwarded_allow_ips=list(settings.trusted_proxies),
            proxy_headers=bool(settings.trusted_proxies),
            log_config=None,
            access_log=False,  # paths hold match ids and one-time links
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        _Server(config, node).run([listener])


@contextmanager
def _with_addresses(settings: Settings, port: int) -> Iterator[Settings]:
    """Yields the settings with the port in use, and with the addresses that other devices can reach."""
    settings = replace(settings, port=port)
    if settings.share:
        with quick_tunnel(settings.local_url) as address:
            proxies = (*settings.trusted_proxies, settings.local_host)
            yield replace(settings, public_url=address, trusted_proxies=proxies)
    elif settings.lan and not settings.public_url:
        yield replace(settings, lan_urls=tuple(f"http://{address}:{port}/" for address in _lan_addresses()))
    else:
        yield settings


class _Server(uvicorn.Server):
    """Ties uvicorn's life to the node's."""

    def __init__(self, config: uvicorn.Config, node: Node) -> None:
        super().__init__(config)
        self._node = node

    async def on_tick(self, counter: int) -> bool:
        should_exit = await super().on_tick(counter)
        if self._node.startup.done() and not should_exit:
            self._node.startup.result()  # raises if the node could not start
        return should_exit

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._node.workers.advice.close()  # or uvicorn would wait for the requests of its jobs
        await super().shutdown(sockets)


def listen(host: str, port: int) -> socket.socket:
    """Returns a listening socket, with the options that every connection inherits from it."""
    with _explain_bind_errors(host, port, "--port"):
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    # Without uvloop nothing else sets this, and each response would wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":  # a graceful close would wait for ever on a client that never reads
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 1000 * limits.SEND_TIMEOUT_SECONDS)
    return listener


@contextmanager
def _explain_bind_errors(host: str, port: int, option: str) -> Iterator[None]:
    try:
        yield
    except (OSError, TypeError) as error:  # a host name that cannot be encoded is a TypeError
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise InvalidInput(
                "Port {port} is in use. Stop what uses it, or choose another, like {option} {other}.",
                port=port,
                option=option,
                other=port % 65535 + 1,
            ) from None
        raise InvalidInput("Cannot listen on {host}: {cause}", host=host, cause=str(error)) from None


def _lan_addresses() -> list[str]:
    """Returns this machine's IPv4 addresses, with those typical of a home or classroom network first."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in found if not address.startswith(("127.", "169.254."))]
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), not address.startswith("10."))
    )


def _raise_open_file_limit() -> None:
    """Allows as many sockets as the system does. The default can be as low as 256."""
    if sys.platform != "win32":
        import resource

        hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        soft_limit = min(hard_limit, 10_240) if sys.platform == "darwin" else hard_limit
        resource.setrlimit(resource.RLIMIT_NOFILE, (soft_limit, hard_limit))


def _log_as_json() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter("%(levelname)s %(name)s %(message)s", timestamp=True))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
