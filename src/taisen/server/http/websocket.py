"""Uvicorn's WebSocket, with a short way in and out for messages.

The handshake, refusals and keep-alive go through ASGI as usual. Messages do not: its queue, and a wake-up
through every layer of the application, cost more than the rules of a move do.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from taisen.server.limits import BACKLOG_BYTES

log = logging.getLogger(__name__)


class WebSocketConnection(WebSocketsSansIOProtocol):
    """The application finds its connection's wire in `scope["state"]["wire"]`."""

    _hear: Callable[[bytes], Awaitable[None]] | None = None
    _hearing: asyncio.Task[None] | None = None

    async def receive_messages(self, on_message: Callable[[bytes], Awaitable[None]]) -> None:
        """Hand each message to `hear`, one at a time, until the client has gone and all are dealt with."""
        self._hear, self._unheard = on_message, list[bytes]()
        await self.receive()
        if self._hearing:
            await self._hearing
        self._hear = None

    def send_text(self, text: bytes) -> None:
        """Send UTF-8 text without waiting for it to leave."""
        if not (self.close_sent or self.transport.is_closing()):
            self.conn.send_text(text)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def disconnect(self) -> None:
        """Close in the way that asks a client to connect again."""
        if not self.transport.is_closing():
            self.shutdown()

    # What uvicorn and the transport call

    async def run_asgi(self) -> None:
        self.transport.set_write_buffer_limits(BACKLOG_BYTES)
        self.scope["state"]["wire"] = self
        await super().run_asgi()
        del self.scope["state"]["wire"]  # a cycle would keep it until the collector's rare full round

    def pause_writing(self) -> None:
        self.transport.abort()

    def send_receive_event_to_app(self) -> None:
        if self._hear is None:  # a client must wait until it is accepted
            self.transport.abort()
            return
        self._unheard.append(b"".join(self.frames))
        if self._hearing:
            self.transport.pause_reading()
        else:
            self._hearing = self.loop.create_task(self._hear_all(self._hear))

    async def _hear_all(self, on_message: Callable[[bytes], Awaitable[None]]) -> None:
        try:
            while self._unheard:
                await on_message(self._unheard.pop(0))
        except Exception:
            log.exception("A message could not be dealt with")
            self.disconnect()
        self._hearing = None
        self.transport.resume_reading()
