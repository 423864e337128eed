"""Tracks which players have a match open, and passes on their greetings. None of it is stored."""

from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from taisen.server.messages import encode
from taisen.server.runtime.room import Room
from taisen.server.runtime.subscribers import Subscriber
from taisen.server.store.signals import Greeting, Presence, Signals, this_node


@dataclass
class _Attendance:
    players_by_node: dict[str, list[str]] = field(default_factory=dict)
    seats: list[int] = field(default_factory=list)
    """The seats that the room's subscribers were last told are present."""


class PresenceTracker:
    """Tells a newcomer which seats are present, and tells everybody else only when that changes."""

    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self._rooms = WeakKeyDictionary[Room, _Attendance]()

    def arrive(self, room: Room, subscriber: Subscriber) -> None:
        config = room.match.config
        if config.mode != "online":
            room.watch(subscriber)
            return
        attendance = self._rooms.setdefault(room, _Attendance())
        seats_before, is_first = attendance.seats, not room.subscribers
        room.watch(subscriber)
        if is_first or config.seats_of(subscriber.viewer.player):
            attendance.players_by_node.clear()  # A node may have died. Those that live will answer.
            self._publish(room, asking=True)
        if attendance.seats == seats_before and subscriber.social:
            subscriber.send(encode(_presence_message(attendance.seats)))

    def leave(self, room: Room, subscriber: Subscriber) -> None:
        room.subscribers.remove(subscriber)
        self.update(room)

    def update(self, room: Room) -> None:
        """Tells everybody, on every node, if the players who have the room open here have changed."""
        attendance = self._rooms.get(room)
        if attendance and attendance.players_by_node.get(this_node()) != _local_players(room):
            self._publish(room, asking=False)

    def greet(self, room: Room, seat: int, greeting: str) -> None:
        signal = Greeting(room.match.config.id, seat, greeting)
        self.on_message(room, signal)
        self._signals.send(signal)

    def on_message(self, room: Room, signal: Greeting | Presence) -> None:
        if isinstance(signal, Greeting):
            _broadcast(room, {"type": "greeting", "seat": signal.seat, "greeting": signal.greeting})
            return
        attendance = self._rooms.setdefault(room, _Attendance())
        attendance.players_by_node[signal.node] = signal.players
        present = {player for players in attendance.players_by_node.values() for player in players}
        seats = [number for number, seat in enumerate(room.match.config.seats) if seat.player in present]
        if seats != attendance.seats:
            attendance.seats = seats
            _broadcast(room, _presence_message(seats))
        if signal.asking and signal.node != this_node() and room.subscribers:
            self._publish(room, asking=False)

    def _publish(self, room: Room, *, asking: bool) -> None:
        signal = Presence(room.match.config.id, this_node(), _local_players(room), asking)
        self.on_message(room, signal)
        self._signals.send(signal)


def _local_players(room: Room) -> list[str]:
    """Returns the match's players who have it open on this node."""
    viewers = {subscriber.viewer.player for subscriber in room.subscribers}
    return [seat.player for seat in room.match.config.seats if seat.player and seat.player in viewers]


def _presence_message(seats: list[int]) -> dict[str, object]:
    return {"type": "presence", "seats": seats}


def _broadcast(room: Room, message: object) -> None:
    text = encode(message)
    for subscriber in room.subscribers:
        if subscriber.social:
            subscriber.send(text)
