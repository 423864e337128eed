"""A match's WebSocket: identifies the client, and turns its messages into commands."""

import re
from contextlib import ExitStack

import msgspec
from starlette.requests import HTTPConnection
from starlette.types import Receive, Scope, Send

from taisen.core import TaisenError
from taisen.play import commands
from taisen.play.errors import Malformed
from taisen.server import limits
from taisen.server.api.fair_play import require_no_strict_series
from taisen.server.errors import classify, no_such_match
from taisen.server.http.errors import refuse
from taisen.server.http.visitor import ID, Visitor
from taisen.server.http.websocket import WebSocketConnection
from taisen.server.messages import Viewer, encode
from taisen.server.runtime.room import Room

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
                room = await visitor.node.rooms.enter(match_id)
                stack.enter_context(visitor.node.limits.socket(player, visitor.address))
            except TaisenError as error:
                return await refuse(visitor.connection, error)(scope, receive, send)
            await receive()
            await send({"type": "websocket.accept"})
            websocket = scope["state"]["websocket"]
            client = SocketClient(visitor, player, room, websocket)
            stack.callback(visitor.node.presence.leave, room, client)
            visitor.node.presence.arrive(room, client)
            await websocket.receive_messages(client.on_message)
        return None


class SocketClient:
    """A room's subscriber that is connected by a WebSocket."""

    __slots__ = ("_language", "_node", "_room", "_websocket", "send", "social", "viewer")

    def __init__(
        self, visitor: Visitor, player: str | None, room: Room, websocket: WebSocketConnection
    ) -> None:
        query = visitor.connection.query_params
        self.viewer = Viewer(
            player,
            language=visitor.language if query.get("legal") == "1" else None,
            shared_screen=query.get("screen") == "1",
            previews=query.get("preview") == "1",
        )
        self.social = query.get("social") == "1"
        self._node = visitor.node
        self._language = visitor.language
        self._room = room
        self._websocket = websocket
        self.send = websocket.send_text

    def disconnect(self) -> None:
        self.viewer = Viewer(None, None)
        self._websocket.disconnect()

    async def on_message(self, text: bytes) -> None:
        player, room = self.viewer.player, self._room
        try:
            request = _parse(text)
            if request.type == "ping":
                self.send(b'{"type":"pong"}')
            elif request.type == "greet":
                seat = commands.require_seat(room.match, player)
                self._node.limits.count(limits.GREETINGS, player or "")
                self._node.presence.greet(room, seat, request.greeting)
            else:
                if request.type == "rematch":
                    self._node.limits.count(limits.MATCHES, player or "")
                elif request.type == "move" and room.match.config.mode == "computer":
                    await require_no_strict_series(self._node, player)
                await room.change(lambda match, now: commands.decide(match, player, request, now))
        except TaisenError as error:
            code, message = classify(error)[0], error.reason.say(self._language)
            self.send(encode({"type": "refused", "n": room.match.n, "code": code, "message": message}))


def _parse(text: bytes) -> commands.Command:
    if len(text) > limits.MAX_MESSAGE_BYTES:
        raise Malformed("A message is at most {most} bytes long.", most=limits.MAX_MESSAGE_BYTES)
    try:
        return _decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed("The message cannot be read: {cause}", cause=str(error)) from None
