"""A match's WebSocket: who is on it, and what becomes of their messages."""

import re
from contextlib import ExitStack

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from taisen.core import TaisenError
from taisen.server import commands, limits
from taisen.server.http.errors import refuse
from taisen.server.http.visitor import ID, Visitor
from taisen.server.http.wire import Wire
from taisen.server.messages import Reader, encode
from taisen.server.refusals import Malformed, classify, no_such_match
from taisen.server.room import Room

_decode = msgspec.json.Decoder(commands.Command).decode


class MatchSocket:
    """An ASGI application. A plain function would be wrapped in the framework's own socket."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        visitor = Visitor(HTTPConnection(scope))
        with ExitStack() as stack:
            try:
                found = await visitor.player()
                player = found.id if found and not found.banned else None
                if not re.fullmatch(ID, match_id := scope["path_params"]["match_id"]):
                    raise no_such_match()
                room = await visitor.site.rooms.enter(match_id)
                stack.enter_context(visitor.site.limits.socket(player, visitor.address))
            except TaisenError as error:
                return await refuse(visitor.connection, error)(scope, receive, send)
            await receive()
            await send({"type": "websocket.accept"})
            wire = scope["state"]["wire"]
            line = Line(visitor, player, room, wire)
            stack.callback(visitor.site.company.leave, room, line)
            visitor.site.company.arrive(room, line)
            await wire.converse(line.hear)
        return None


class Line:
    """One client's end of a room."""

    __slots__ = ("_language", "_room", "_site", "_wire", "reader", "social", "tell")

    def __init__(self, visitor: Visitor, player: str | None, room: Room, wire: Wire) -> None:
        asked = visitor.connection.query_params
        self.reader = Reader(player, visitor.language if asked.get("legal") == "1" else None)
        self.social = asked.get("social") == "1"
        self._site = visitor.site
        self._language = visitor.language
        self._room = room
        self._wire = wire
        self.tell = wire.tell

    def hang_up(self) -> None:
        self.reader = Reader(None, None)
        self._wire.hang_up()

    async def hear(self, text: bytes) -> None:
        player, room = self.reader.player, self._room
        try:
            request = _read(text)
            if request.type == "ping":
                self.tell(b'{"type":"pong"}')
            elif request.type == "greet":
                seat = commands.require_seat(room.match, player)
                self._site.limits.count(limits.GREETINGS, player or "")
                self._site.company.greet(room, seat, request.greeting)
            else:
                if request.type == "rematch":
                    self._site.limits.count(limits.MATCHES, player or "")
                await room.change(lambda match, now: commands.decide(match, player, request, now))
        except TaisenError as error:
            code, message = classify(error)[0], error.reason.say(self._language)
            self.tell(encode({"type": "refused", "n": room.match.n, "code": code, "message": message}))


def _read(text: bytes) -> commands.Command:
    if len(text) > limits.MESSAGE_BYTES:
        raise Malformed("A message is at most {most} bytes long.", most=limits.MESSAGE_BYTES)
    try:
        return _decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed("The message cannot be read: {cause}", cause=str(error)) from None
