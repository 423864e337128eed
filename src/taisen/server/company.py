"""Who is at a match, and their greetings. None of it is stored, but it passes between nodes."""

from weakref import WeakKeyDictionary

from taisen.server.messages import encode
from taisen.server.room import Room, Watcher
from taisen.server.store.signals import NODE, Greeting, Presence, Signals


class Company:
    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self._present = WeakKeyDictionary[Room, dict[str, list[str]]]()
        """The players who have each room open, by node."""

    def arrive(self, room: Room, watcher: Watcher) -> None:
        room.watch(watcher)
        self._present.pop(room, None)  # the nodes that still live will answer
        self._report(room, asking=True)

    def leave(self, room: Room, watcher: Watcher) -> None:
        room.watchers.remove(watcher)
        self._report(room, asking=False)

    def greet(self, room: Room, seat: int, greeting: str) -> None:
        signal = Greeting(room.match.terms.id, seat, greeting)
        self.hear(room, signal)
        self._signals.send(signal)

    def hear(self, room: Room, signal: Greeting | Presence) -> None:
        if isinstance(signal, Greeting):
            _tell(room, {"type": "greeting", "seat": signal.seat, "greeting": signal.greeting})
            return
        nodes = self._present.setdefault(room, {})
        nodes[signal.node] = signal.players
        present = {player for players in nodes.values() for player in players}
        seats = [number for number, seat in enumerate(room.match.terms.seats) if seat.player in present]
        _tell(room, {"type": "presence", "seats": seats})
        if signal.asking and signal.node != NODE and room.watchers:
            self._report(room, asking=False)

    def _report(self, room: Room, *, asking: bool) -> None:
        terms = room.match.terms
        if terms.mode == "online":
            here = {watcher.reader.player for watcher in room.watchers}
            players = [seat.player for seat in terms.seats if seat.player and seat.player in here]
            signal = Presence(terms.id, NODE, players, asking)
            self.hear(room, signal)
            self._signals.send(signal)


def _tell(room: Room, message: object) -> None:
    for watcher in room.watchers:
        if watcher.social:
            watcher.tell(encode(message))
