"""Plays one match over its WebSocket, reconnecting when that drops."""

import json
import sys
import time
from collections.abc import Callable, Generator
from contextlib import suppress
from typing import Any, TypeVar

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, reconnect

from taisen.cli.remote.identity import Identity
from taisen.cli.support.http import is_temporary
from taisen.core import InvalidInput
from taisen.core.errors import error_at
from taisen.lab.named_bot import BotFailure

Message = dict[str, Any]
T = TypeVar("T")

REMATCH_SECONDS = 30.0
"""How long a bot waits for a rematch offer from a rival who still has the match open."""
RELOAD_SECONDS = 5.0
"""How long it waits for a rival who has not, since they may only be loading the page again."""


class MatchSocket:
    """A bot's seat at one match. A new socket gets the whole state, so a drop loses nothing."""

    _socket: ClientConnection

    def __init__(self, identity: Identity, match: str) -> None:
        self._url = f"{identity.site.replace('http', 'ws', 1)}/api/matches/{match}/socket?social=1"
        self._sockets = iter(
            reconnect(
                self._url,
                additional_headers={"Authorization": f"Bearer {identity.token}"},
                reconnect_delays=_reconnect_delays,
                process_exception=_fatal_error,
            )
        )
        self.state: Message = {}
        self._present: list[int] = []
        self._last_sent: Message | None = None
        self._connect()

    def close(self) -> None:
        self._socket.close()

    def play(self, choose: Callable[[Any], str]) -> None:
        """Moves, and agrees to takebacks, until the match has ended."""
        self._despite_drops(lambda: self._play(choose))

    def successor(self) -> str | None:
        """Returns the second leg or, once the rival has offered one, the rematch."""
        return self._despite_drops(self._await_successor)

    def _play(self, choose: Callable[[Any], str]) -> None:
        chosen: Message = {}
        while not (self.state["match"]["verdict"] or self.state["match"]["next"]):
            n, seat = self.state["n"], self.state["seat"]
            if self.state.get("undo_asked_by") == 1 - seat:
                self._send_once({"type": "undo", "n": n, "agree": True})
            elif self.state["to_move"] == seat:
                if chosen.get("n") != n:
                    chosen = {"type": "move", "n": n, "move": self._choose_or_resign(choose)}
                    self._catch_up()  # moving would void a takeback that was asked for meanwhile
                    continue
                self._send_once(chosen)
            self._receive()

    def _choose_or_resign(self, choose: Callable[[Any], str]) -> str:
        try:
            return choose(self.state["view"])
        except BotFailure:
            with suppress(ConnectionClosed):  # so that the rival is not left waiting
                while not self.state["outcome"]:
                    self._send_once({"type": "resign"})
                    self._receive()
            raise

    def _await_successor(self) -> str | None:
        rival, ended_at = 1 - self.state["seat"], time.monotonic()
        with suppress(TimeoutError):
            while not (self.state["match"]["next"] or self.state["match"]["tournament"]):
                if self.state["match"]["players"][rival]["rematch"]:
                    self._send_once({"type": "rematch"})
                    self._receive(REMATCH_SECONDS)
                elif rival in self._present:
                    self._receive(max(0, ended_at + REMATCH_SECONDS - time.monotonic()))
                else:
                    self._receive(RELOAD_SECONDS)
        successor: str | None = self.state["match"]["next"]
        return successor

    def _despite_drops(self, action: Callable[[], T]) -> T:
        while True:
            with suppress(ConnectionClosed):
                return action()
            print("The connection dropped. Trying again.", file=sys.stderr)
            self._connect()

    def _connect(self) -> None:
        self._last_sent = None
        while True:
            try:
                self._socket = next(self._sockets)
            except WebSocketException as error:
                raise error_at(self._url, str(error)) from None
            with suppress(ConnectionClosed):
                return self._receive()

    def _send_once(self, message: Message) -> None:
        if message != self._last_sent:
            self._socket.send(json.dumps(message))
            self._last_sent = message

    def _catch_up(self) -> None:
        with suppress(TimeoutError):
            while True:
                self._receive(timeout=0)

    def _receive(self, timeout: float | None = None) -> None:
        message = json.loads(self._socket.recv(timeout))
        if message["type"] == "state":
            self.state = {"match": self.state.get("match")} | message
        elif message["type"] == "presence":
            self._present = message["seats"]
        elif message.get("code") == "unavailable":
            time.sleep(1)
            self._last_sent = None
        elif message.get("code") == "illegal":
            raise InvalidInput("The server plays by other rules. Use the same release of Taisen.")


def _fatal_error(error: Exception) -> Exception | None:
    """Gives up only on a refusal, since a server that is going down can break a handshake in any way."""
    refused = isinstance(error, InvalidStatus) and not is_temporary(error.response.status_code)
    return error if refused else None


def _reconnect_delays() -> Generator[float]:
    """Retries every second. The library's own delays grow to 90 seconds, in which a clock would run out."""
    while True:
        yield 1.0
