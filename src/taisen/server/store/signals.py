"""Word between the nodes of a site, through PostgreSQL's NOTIFY. On SQLite there is nobody to tell.

A signal only wakes a node: what is true is what the tables say.
"""

import asyncio
import secrets
import threading
from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, select

from taisen.server.store.database import Database

NODE = secrets.token_hex(6)
_CHANNEL = "taisen"
_IDS_AT_ONCE = 300  # a payload holds 8,000 bytes


class Changed(Struct, tag=True):
    matches: Sequence[str]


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


class Reconnected(Struct, tag=True):
    """Signals may have been lost, so anything may have changed."""


Signal = Changed | Presence | Greeting | Unseated | Reconnected
_decode = msgspec.json.Decoder(tuple[str, list[Signal]]).decode


def announce(connection: Connection, match_ids: Sequence[str]) -> None:
    """Tell the other nodes that these matches changed, if and when this transaction commits."""
    for start in range(0, len(match_ids), _IDS_AT_ONCE):
        _notify(connection, [Changed(match_ids[start : start + _IDS_AT_ONCE])])


def _notify(connection: Connection, signals: Sequence[Signal]) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(_CHANNEL, msgspec.json.encode((NODE, signals)).decode())))


def _send_all(connection: Connection, signals: list[Signal]) -> list[None]:
    for start in range(0, len(signals), 40):
        _notify(connection, signals[start : start + 40])
    return [None] * len(signals)


class Signals:
    def __init__(self, database: Database) -> None:
        self._database = database

    def send(self, signal: Signal) -> None:
        """Send a signal that may be lost without harm."""
        if self._database.shared:
            self._database.write_in_bulk(_send_all, signal).cancel()  # it is still sent, but nobody waits

    async def listen(self, hear: Callable[[Signal], None]) -> None:
        if self._database.shared:
            loop, stop = asyncio.get_running_loop(), threading.Event()
            try:
                await asyncio.to_thread(
                    self._listen, lambda signal: loop.call_soon_threadsafe(hear, signal), stop
                )
            finally:
                stop.set()

    def _listen(self, hear: Callable[[Signal], object], stop: threading.Event) -> None:
        import psycopg

        address = self._database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
        while not stop.is_set():
            try:
                with psycopg.connect(
                    address, autocommit=True, connect_timeout=3, keepalives_idle=10
                ) as listener:
                    listener.execute(f"LISTEN {_CHANNEL}")
                    hear(Reconnected())
                    while not stop.is_set():
                        for notice in listener.notifies(timeout=0.5):
                            node, signals = _decode(notice.payload)
                            for signal in signals if node != NODE and not stop.is_set() else ():
                                hear(signal)
            except psycopg.Error:
                stop.wait(0.2)
