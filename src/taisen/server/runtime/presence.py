"""Who is at a match, and their greetings. None of it is stored, but it passes between nodes."""

from weakref import WeakKeyDictionary

from taisen.server.messages import encode
from taisen.server.runtime.room import Room
from taisen.server.runtime.subscribers import Subscriber
from taisen.server.store.signals import NODE, Greeting, Presence, Signals


class PresenceTracker:
    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self._present = WeakKeyDictionary[Room, dict[str, list[str]]]()
        """The players who have each room open, by node."""

    def arrive(self, room: Room, subscriber: Subscriber) -> None:
        room.watch(subscriber)
        self._present.pop(room, None)  # the nodes that still live will answer
        self._report(room, asking=True)

    def leave(self, room: Room, subscriber: Subscriber) -> None:
        room.subscribers.remove(subscriber)
        self._report(room, asking=False)

    def greet(self, room: Room, seat: int, greeting: str) -> None:
        signal = Greeting(room.match.config.id, seat, greeting)
        self.on_message(room, signal)
        self._signals.send(signal)

    def on_message(self, room: Room, signal: Greeting | Presence) -> None:
        if isinstance(signal, Greeting):
            _broadcast(room, {"type": "greeting", "seat": signal.seat, "greeting": signal.greeting})
            return
        nodes = self._present.setdefault(room, {})
        nodes[signal.node] = signal.players
        present = {player for players in nodes.values() for player in players}
        seats = [number for number, seat in enumerate(room.match.config.seats) if seat.player in present]
        _broadcast(room, {"type": "presence", "seats": seats})
        if signal.asking and signal.node != NODE and room.subscribers:
            self._report(room, asking=False)

    def _report(self, room: Room, *, asking: bool) -> None:
        config = room.match.config
        if config.mode == "online":
            here = {subscriber.viewer.player for subscriber in room.subscribers}
            players = [seat.player for seat in config.seats if seat.player and seat.player in here]
            signal = Presence(config.id, NODE, players, asking)
            self.on_message(room, signal)
            self._signals.send(signal)


def _broadcast(room: Room, message: object) -> None:
    for subscriber in room.subscribers:
        if subscriber.social:
            subscriber.send(encode(message))
