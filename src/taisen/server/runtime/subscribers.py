"""Sends each change of a match to the sockets that have it open."""

from collections.abc import Iterable
from typing import Protocol

from taisen.play.match import Match
from taisen.server.messages import Viewer, encode, state_message


class Subscriber(Protocol):
    viewer: Viewer
    social: bool
    """Whether it wants presence and greetings too."""

    def send(self, text: bytes) -> None:
        """Sends a message without waiting for it to leave."""

    def disconnect(self) -> None:
        """Closes the socket, so that its client connects again."""


def broadcast(subscribers: Iterable[Subscriber], before: Match, match: Match, now: float) -> None:
    """Sends the new state. It is encoded once for all the subscribers who may see the same."""
    texts: dict[object, bytes] = {}
    for subscriber in subscribers:
        viewer = subscriber.viewer
        player, *options = viewer
        audience = match.seat_of(player), before.seat_of(player), *options
        if audience not in texts:
            texts[audience] = encode(state_message(match, viewer, now, before))
        subscriber.send(texts[audience])
