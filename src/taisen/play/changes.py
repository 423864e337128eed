"""The changes that can be made to a match. A command decides on one, and the store commits it."""

from msgspec import Struct

from taisen.play.config import MatchConfig
from taisen.play.log import Entry


class SeatUpdate(Struct, frozen=True):
    """New values for the requests of these seats."""

    seats: list[int]
    values: dict[str, int | bool | None]


class Join(Struct, frozen=True):
    seat: int
    player: str
    deck: list[str] | None
    at: float


class Successor(Struct, frozen=True):
    """The second leg or the rematch that follows the match."""

    config: MatchConfig


Change = Entry | tuple[Entry, ...] | SeatUpdate | Join | Successor
