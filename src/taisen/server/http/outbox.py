"""Sending to sockets without ever waiting for one of them."""

import asyncio
from collections import deque

from starlette.types import Send

from taisen.server.limits import BACKLOG


class Outbox:
    """One socket's messages, in order. `None` closes it, which is also what too long a queue comes to."""

    __slots__ = ("_courier", "_flagged", "_send", "_texts")

    def __init__(self, send: Send, courier: "Courier") -> None:
        self._send = send
        self._courier = courier
        self._texts: list[str | None] = []
        self._flagged = False

    def put(self, text: str | None) -> None:
        if len(self._texts) <= BACKLOG:
            self._texts.append(text if len(self._texts) < BACKLOG else None)
        if not self._flagged:
            self._flagged = True
            self._courier.call_at(self)

    async def empty(self) -> None:
        try:
            while self._texts:
                if (text := self._texts.pop(0)) is None:
                    await self._send({"type": "websocket.close", "code": 1013})
                    return
                await self._send({"type": "websocket.send", "text": text})
        except (OSError, RuntimeError):
            return  # the client has gone, which its reader learns too
        self._flagged = False


class Courier:
    """Empties many outboxes in one task, since a task for each would cost a tenth of a move."""

    def __init__(self) -> None:
        self._stops = deque[Outbox]()
        self._rounds = set[asyncio.Task[None]]()
        self._coming = False

    def call_at(self, outbox: Outbox) -> None:
        self._stops.append(outbox)
        self._set_out()

    def _set_out(self) -> None:
        if self._stops and not self._coming:
            self._coming = True
            self._rounds.add(task := asyncio.create_task(self._round()))
            task.add_done_callback(self._rounds.remove)

    async def _round(self) -> None:
        self._coming = False
        # If a slow client holds this round up, another takes over the remaining stops.
        asyncio.get_running_loop().call_soon(self._set_out)
        while self._stops:
            await self._stops.popleft().empty()
