"""Word between the nodes of a site, through PostgreSQL's NOTIFY. On SQLite there is nobody to tell.

A signal is sent only if its transaction commits, but it may be lost: what is true is what the tables say.
"""

import asyncio
import secrets
import threading
from collections.abc import Callable, Iterable

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, select

from taisen.play.log import Entry
from taisen.server.store.database import Database

NODE = secrets.token_hex(6)
_CHANNEL = "taisen"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))
_PAYLOAD_BYTES = 8000


class Logged(Struct, tag=True):
    """A match has one more entry, and nothing else about it changed."""

    match: str
    entry: Entry


class Changed(Struct, tag=True):
    match: str


class Presence(Struct, tag=True):
    match: str
    node: str
    players: list[str]
    asking: bool
    """Whether other nodes should say who is with them."""


class Greeting(Struct, tag=True):
    match: str
    seat: int
    greeting: str


class Unseated(Struct, tag=True):
    """A player was banned, deleted or merged into another: their sockets must say again who they are."""

    player: str


class PlayerChanged(Struct, tag=True):
    """A player was renamed, banned, merged or deleted, so every room that shows them must reload."""

    player: str
    successor: str | None
    """Who their open sockets belong to from here on. With `None` the sockets are closed."""


class Reconnected(Struct, tag=True):
    """Signals may have been lost, so anything may have changed."""


Signal = Logged | Changed | Presence | Greeting | Unseated | PlayerChanged | Reconnected
_decode = msgspec.json.Decoder(tuple[str, list[Signal]]).decode


def announce(connection: Connection, signals: Iterable[Signal]) -> None:
    """Tell the other nodes, if and when this transaction commits."""
    if connection.dialect.name == "postgresql":
        for payload in _payloads(list(signals)):
            connection.execute(_NOTIFY, {"payload": payload})


def _payloads(signals: list[Signal]) -> list[str]:
    payload, half = msgspec.json.encode((NODE, signals)), len(signals) // 2
    if len(payload) >= _PAYLOAD_BYTES and half:
        return _payloads(signals[:half]) + _payloads(signals[half:])
    return [payload.decode()] if signals else []


def _send_all(connection: Connection, signals: list[Signal]) -> list[None]:
    announce(connection, signals)
    return [None] * len(signals)


class Signals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def send(self, signal: Signal) -> None:
        """Send a signal that may be lost without harm."""
        if self._database.shared:
            self._database.write_in_bulk(_send_all, signal).cancel()  # it is still sent, but nobody waits

    async def listen(self, on_message: Callable[[Signal], None]) -> None:
        if self._database.shared:
            loop, stop = asyncio.get_running_loop(), threading.Event()

            def hear_all(signals: list[Signal]) -> None:
                for signal in () if stop.is_set() else signals:
                    on_message(signal)

            try:
                await asyncio.to_thread(
                    self._listen, lambda signals: loop.call_soon_threadsafe(hear_all, signals), stop
                )
            finally:
                stop.set()

    def _listen(self, on_message: Callable[[list[Signal]], object], stop: threading.Event) -> None:
        import psycopg

        address = self._database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
        while not stop.is_set():
            try:
                with psycopg.connect(
                    address, autocommit=True, connect_timeout=3, keepalives_idle=10
                ) as listener:
                    listener.execute(f"LISTEN {_CHANNEL}")
                    on_message([Reconnected()])
                    while not stop.is_set():
                        for notice in listener.notifies(timeout=0.5):
                            node, signals = _decode(notice.payload)
                            if node != NODE and not stop.is_set():
                                on_message(signals)
            except psycopg.Error:
                stop.wait(0.2)
