"""Plays a bot's moves over a match's WebSocket, reconnecting when it drops."""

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
from taisen.lab.named_bot import BotFailure, NamedBot

Message = dict[str, Any]


class BotClient:
    def __init__(self, *, site: str, token: str, match: str, game: Game[Any], bot: NamedBot) -> None:
        self._site, self._token, self._game, self._bot = site, token, game, bot
        self.match = match
        self.view: Any = None

    def play(self) -> Iterator[str]:
        """Plays each leg, and yields a sentence on how it ended."""
        while True:
            final = self._play_leg()
            yield _describe_outcome(final["outcome"], final["seat"])
            if verdict := final["match"]["verdict"]:
                if verdict != final["outcome"]:
                    yield _describe_outcome(verdict, final["seat"])
                return
            self.match = final["match"]["next"]

    def _play_leg(self) -> Message:
        url = f"{self._site.replace('http', 'ws', 1)}/api/matches/{self.match}/socket"
        headers = {"Authorization": f"Bearer {self._token}"}
        sockets = iter(
            reconnect(
                url,
                additional_headers=headers,
                reconnect_delays=_reconnect_delays,
                process_exception=_fatal_error,
            )
        )
        try:
            while True:
                with suppress(ConnectionClosed):
                    return self._play_on(next(sockets))
                print("The connection dropped. Trying again.", file=sys.stderr)
        except WebSocketException as error:
            raise error_at(url, str(error)) from None

    def _play_on(self, socket: ClientConnection) -> Message:
        """Moves until the leg ends. A new socket gets the whole state, so a drop loses nothing."""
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
                socket.send(json.dumps({"type": "move", "n": answered, "move": self._choose_move(socket)}))

    def _choose_move(self, socket: ClientConnection) -> str:
        try:
            return self._bot.choose(self._game.sample(self.view))
        except BotFailure:
            with suppress(ConnectionClosed):  # so that the rival is not left waiting
                socket.send('{"type": "resign"}')
                while (reply := json.loads(socket.recv()))["type"] == "state" and not reply["outcome"]:
                    pass
            raise


def _fatal_error(error: Exception) -> Exception | None:
    """Gives up only on a refusal, since a server that is going down can break a handshake in any way."""
    return error if isinstance(error, InvalidStatus) and error.response.status_code < 500 else None


def _reconnect_delays() -> Generator[float]:
    """Retries every second. The library's own delays grow to 90 seconds, in which a clock would run out."""
    while True:
        yield 1.0


def _describe_outcome(outcome: Message, seat: int) -> str:
    result = {None: "No winner", seat: "Won", 1 - seat: "Lost"}[outcome["winner"]]
    return f"{result}, {outcome['scores'][seat]} to {outcome['scores'][1 - seat]} ({outcome['reason']})."
