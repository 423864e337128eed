"""Tells the other nodes of a site what has changed, through PostgreSQL's NOTIFY. SQLite has no other nodes.

A signal is sent only if its transaction commits. It may be lost, so the tables remain the source of truth.
"""

import asyncio
import logging
import secrets
import threading
import time
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, select

from taisen.play.log import Entry
from taisen.server.store.database import Database

log = logging.getLogger(__name__)

_CHANNEL = "taisen"
_NOTIFY = select(func.pg_notify(_CHANNEL, bindparam("payload")))
_MAX_PAYLOAD_BYTES = 8000
_PING_SECONDS = 0.5
_MAX_SILENT_SECONDS = 3.0


@cache
def this_node() -> str:
    """Returns the name by which other nodes know this one."""
    return secrets.token_hex(6)


class Logged(Struct, tag=True):
    """A match has one more entry, and nothing else about it changed."""

    match: str
    entry: Entry


class Changed(Struct, tag=True):
    """A match changed in some other way, and must be read again."""

    match: str


class Presence(Struct, tag=True):
    """These players have a match open at a node."""

    match: str
    node: str
    players: list[str]
    asking: bool
    """Whether the other nodes should answer with their own players."""


class Greeting(Struct, tag=True):
    """A player sent one of the fixed greetings."""

    match: str
    seat: int
    greeting: str


class PlayerChanged(Struct, tag=True):
    """A player was renamed, banned, merged or deleted, so every room that shows them must reload."""

    player: str
    successor: str | None
    """Who their open sockets belong to from here on. With `None` the sockets are closed."""


class Reconnected(Struct, tag=True):
    """Signals may have been lost, so anything may have changed."""


Signal = Logged | Changed | Presence | Greeting | PlayerChanged | Reconnected
_decode = msgspec.json.Decoder(tuple[str, list[Signal]]).decode


def announce(connection: Connection, signals: Iterable[Signal]) -> None:
    """Tells the other nodes, if and when this transaction commits."""
    if connection.dialect.name == "postgresql":
        for payload in _payloads(list(signals)):
            connection.execute(_NOTIFY, {"payload": payload})


def _payloads(signals: list[Signal]) -> list[str]:
    """Encodes signals as payloads that each fit in one NOTIFY."""
    payload, half = msgspec.json.encode((this_node(), signals)), len(signals) // 2
    if len(payload) >= _MAX_PAYLOAD_BYTES and half:
        return _payloads(signals[:half]) + _payloads(signals[half:])
    return [payload.decode()] if signals else []


def _send_all(connection: Connection, signals: list[Signal]) -> list[None]:
    announce(connection, signals)
    return [None] * len(signals)


class Signals:
    """Sends this node's signals, and receives those of the others."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._answered_at = time.monotonic()

    @property
    def listening(self) -> bool:
        """Whether signals are arriving. Without them, players here would not see moves made elsewhere."""
        return not self._database.shared or time.monotonic() - self._answered_at < _MAX_SILENT_SECONDS

    def send(self, signal: Signal) -> None:
        """Sends a signal that may be lost without harm."""
        if self._database.shared:
            self._database.write_in_bulk(_send_all, signal).cancel()  # it is still sent, but nobody waits

    async def listen(self, on_signal: Callable[[Signal], None]) -> None:
        """Calls `on_signal` with each signal from another node, until cancelled."""
        if not self._database.shared:
            return
        loop, stop = asyncio.get_running_loop(), threading.Event()

        def deliver(signals: list[Signal]) -> None:
            if not stop.is_set():
                for signal in signals:
                    on_signal(signal)

        self._answered_at = time.monotonic()
        try:
            await asyncio.to_thread(
                self._run_listener, lambda signals: loop.call_soon_threadsafe(deliver, signals), stop
            )
        finally:
            stop.set()

    def _run_listener(self, deliver: Callable[[list[Signal]], object], stop: threading.Event) -> None:
        """Receives signals until `stop` is set, and reconnects whenever the connection fails."""
        import psycopg

        failing = False
        while not stop.is_set():
            try:
                with self._connect() as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    failing = False
                    deliver([Reconnected()])
                    while not stop.is_set():
                        self._answered_at = time.monotonic()
                        for notice in connection.notifies(timeout=_PING_SECONDS):
                            deliver(_from_other_nodes(notice.payload))
                        connection.execute("SELECT 1")  # a dead connection is as silent as an idle site
            except psycopg.Error as error:
                if not failing:
                    log.error("Listening to the other nodes failed: %s", error)
                failing = True
                stop.wait(0.2)

    def _connect(self) -> Any:
        """Returns a psycopg connection in autocommit mode, with the same settings as all the others."""
        pooled = self._database.engine.raw_connection()
        connection: Any = pooled.driver_connection
        pooled.detach()
        connection.autocommit = True
        return connection


def _from_other_nodes(payload: str) -> list[Signal]:
    try:
        node, signals = _decode(payload)
    except msgspec.DecodeError:  # a node of another release, during an upgrade
        return [Reconnected()]
    return [] if node == this_node() else signals
