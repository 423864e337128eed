"""A bot's stay at a server, from its first move to the verdict."""

import json
import sys
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, reconnect

from taisen.core import Game, InvalidInput
from taisen.core.errors import error_at
from taisen.lab.contestants import BotFailure, Contestant

Message = dict[str, Any]


class Visit:
    def __init__(self, home: str, token: str, match: str, game: Game[Any], bot: Contestant) -> None:
        self._home, self._token, self._game, self._bot = home, token, game, bot
        self.match = match
        self.view: Any = None

    def play(self) -> Iterator[str]:
        """Play each leg, and tell how it ended."""
        while True:
            last = self._leg()
            yield _told(last["outcome"], last["seat"])
            if verdict := last["match"]["verdict"]:
                if verdict != last["outcome"]:
                    yield _told(verdict, last["seat"])
                return
            self.match = last["match"]["next"]

    def _leg(self) -> Message:
        url = f"{self._home.replace('http', 'ws', 1)}/api/matches/{self.match}/socket"
        headers = {"Authorization": f"Bearer {self._token}"}
        sockets = iter(
            reconnect(url, additional_headers=headers, reconnect_delays=_pauses, process_exception=_fatal)
        )
        try:
            while True:
                with suppress(ConnectionClosed):
                    return self._answer(next(sockets))
                print("The connection dropped. Trying again.", file=sys.stderr)
        except WebSocketException as error:
            raise error_at(url, str(error)) from None

    def _answer(self, socket: ClientConnection) -> Message:
        """Move until the leg is settled. A new socket gets the whole state, so a drop loses nothing."""
        state: Message = {}
        answered = None
        while True:
            message = json.loads(socket.recv())
            if message["type"] == "state":
                state |= message
            elif message.get("code") == "unavailable":
                time.sleep(1)
                answered = None
            elif message.get("code") == "illegal":
                raise InvalidInput("The server plays by other rules. Use the same release of Taisen.")
            if state["outcome"] and (state["match"]["verdict"] or state["match"]["next"]):
                return state
            if state["to_move"] == state["seat"] and state["n"] != answered:
                answered, self.view = state["n"], state["view"]
                socket.send(json.dumps({"type": "move", "n": answered, "move": self._move(socket)}))

    def _move(self, socket: ClientConnection) -> str:
        try:
            return self._bot.choose(self._game.sample(self.view))
        except BotFailure:
            with suppress(ConnectionClosed):  # so that the rival is not left waiting
                socket.send('{"type": "resign"}')
                while (told := json.loads(socket.recv()))["type"] == "state" and not told["outcome"]:
                    pass
            raise


def _fatal(error: Exception) -> Exception | None:
    """Only a refusal is final. A server that is going down can break a handshake in any way."""
    return error if isinstance(error, InvalidStatus) and error.response.status_code < 500 else None


def _pauses() -> Generator[float]:
    """The library's own grow to a minute and a half, in which a clock would run out."""
    while True:
        yield 1.0


def _told(outcome: Message, seat: int) -> str:
    result = "No winner" if outcome["winner"] is None else "Won" if outcome["winner"] == seat else "Lost"
    return f"{result}, {outcome['scores'][seat]} to {outcome['scores'][1 - seat]} ({outcome['reason']})."
