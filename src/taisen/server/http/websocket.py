"""Uvicorn's WebSocket protocol, extended so that messages bypass ASGI.

The handshake, refusals and keep-alive go through ASGI as usual. Messages do not: tuned plain ASGI takes 10 to
30% more CPU time a move, and reaches about 2.2 times boardgame.io's efficiency where the target is 2.5. The
price is a dependence on the base class's attributes, so `pyproject.toml` caps uvicorn's version.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from taisen.server.limits import MAX_BACKLOG_BYTES

log = logging.getLogger(__name__)


class WebSocketConnection(WebSocketsSansIOProtocol):
    """One client's WebSocket. The application finds it in `scope["state"]["websocket"]`."""

    _on_message: Callable[[bytes], Awaitable[None]] | None = None
    _dispatcher: asyncio.Task[None] | None = None

    async def receive_messages(self, on_message: Callable[[bytes], Awaitable[None]]) -> None:
        """Calls `on_message` with one message at a time, until the client has gone and none is left."""
        self._on_message, self._inbox = on_message, list[bytes]()
        await self.receive()  # the only ASGI event still to come is the disconnection
        if self._dispatcher:
            await self._dispatcher
        self._on_message = None

    def send_text(self, text: bytes) -> None:
        """Sends UTF-8 text without waiting for it to leave."""
        if not (self.close_sent or self.transport.is_closing()):
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def disconnect(self) -> None:
        """Closes with code 1012, which asks the client to connect again."""
        if not self.transport.is_closing():
            self.shutdown()

    # Overrides, which uvicorn and the transport call

    async def run_asgi(self) -> None:
        self.transport.set_write_buffer_limits(MAX_BACKLOG_BYTES)
        self.scope["state"]["websocket"] = self
        await super().run_asgi()
        del self.scope["state"]["websocket"]  # a cycle would keep it until the next full garbage collection

    def pause_writing(self) -> None:
        """Drops a client that has left too much unread."""
        self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        if self._on_message is None:  # a client must wait until it is accepted
            self.transport.abort()
            return
        self._inbox.append(b"".join(self.frames))
        if self._dispatcher:
            self.transport.pause_reading()
        else:
            self._dispatcher = self.loop.create_task(self._dispatch(self._on_message))

    async def _dispatch(self, on_message: Callable[[bytes], Awaitable[None]]) -> None:
        try:
            while self._inbox:
                await on_message(self._inbox.pop(0))
        except Exception:
            log.exception("Handling a socket message failed")
            self.disconnect()
        self._dispatcher = None
        self.transport.resume_reading()
