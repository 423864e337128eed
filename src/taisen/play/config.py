"""All that is stored of a match: its terms, and the entries of its log."""

import secrets
import time
from typing import Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from taisen.core import Game
from taisen.core.rng import resolve_seed
from taisen.play.rulesets import load_game

Mode = Literal["screen", "computer", "online"]


def new_id() -> str:
    """96 bits: a link is all that guards an unlisted match."""
    return secrets.token_urlsafe(12)


def _new_match_id() -> str:
    """The time comes first, so that running matches lie side by side in each table and share its pages."""
    return f"{int(time.time()):08x}{new_id()}"


class Clock(Struct, frozen=True):
    """`bank` seconds for the game plus `increment` after each move or, with `per_move`, for every move."""

    bank: float
    increment: float = 0
    per_move: bool = False


class Seat(Struct, frozen=True):
    player: str | None = None
    bot: str | None = None
    """The level, if the computer holds the seat."""
    deck: list[str] | None = None
    name: str | None = None
    program: bool | None = None
    rating: int | None = None
    rating_change: int | None = None

    # What the holder wishes. The first two name the `n` at which they were made, and lapse with it.
    undo_at: int | None = None
    hold_at: int | None = None
    rematch: bool = False
    reveal: bool = False

    @property
    def open(self) -> bool:
        return self.player is None and self.bot is None


class MatchConfig(Struct, frozen=True, kw_only=True):
    id: str = field(default_factory=_new_match_id)
    ruleset: str
    seed: int = field(default_factory=lambda: resolve_seed(None))
    seats: tuple[Seat, Seat]
    clock: Clock | None = None
    legs: int = 1
    """With 2, the second leg is part of the bargain. With 1, a rematch is an optional second leg."""
    rated: bool = False
    carried: tuple[int, int] | None = None
    """In a second leg, what the holders of these seats scored in the first."""
    starts_at: float
    """When the clock starts, in site time. Taking the last open seat resets it."""
    next: str | None = None

    @property
    def game(self) -> Game[Any]:
        return load_game(self.ruleset)

    @property
    def mode(self) -> Mode:
        first, second = self.seats
        if first.bot or second.bot:
            return "computer"
        return "screen" if first.player and first.player == second.player else "online"

    def seats_of(self, player: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if player and seat.player == player]

    def swapped(self, carried: tuple[int, int] | None, starts_at: float) -> "MatchConfig":
        """The terms of the match that follows: the same players and decks in each other's seats."""
        first, second = (Seat(player=seat.player, bot=seat.bot, deck=seat.deck) for seat in self.seats)
        return replace(
            self,
            id=_new_match_id(),
            seed=resolve_seed(None),
            seats=(second, first),
            carried=carried and (carried[1], carried[0]),
            starts_at=starts_at,
        )


class Entry(Struct, frozen=True):
    """One line of a match's log.

    `detail` is the move, or for `undo` the number of moves that stand, or for `finish` the reason, which
    `seat` is to blame for.
    """

    n: int
    kind: Literal["move", "undo", "finish"]
    seat: int
    detail: str
    at: float
