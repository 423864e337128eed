"""How a match is set up: its rules, seats, clock and series. With the log, this is all that is stored."""

import secrets
import time
from typing import Any, Literal, Self

from msgspec import Struct

from taisen.core import Game, InvalidInput
from taisen.core.rng import resolve_seed
from taisen.core.spec import GameSpec
from taisen.play.clock import Clock
from taisen.play.rulesets import load_game, spec_of
from taisen.play.series import CASUAL, Kind, Series

Mode = Literal["screen", "computer", "online"]


def new_id() -> str:
    """Returns 96 random bits, since a link is all that guards an unlisted match."""
    return secrets.token_urlsafe(12)


def new_match_id() -> str:
    """Starts with the time, so that running matches lie side by side in each table and share its pages."""
    return f"{int(time.time()):08x}{new_id()}"


class Seat(Struct, frozen=True):
    player: str | None = None
    bot: str | None = None
    """The level, if the computer holds the seat."""
    deck: list[str] | None = None
    rival: str | None = None
    """The campaign's rival whom the computer plays as."""

    # The player as they are today. All three are `None` once the player has been deleted.
    name: str | None = None
    program: bool | None = None
    banned: bool | None = None

    rating: int | None = None
    rating_change: int | None = None
    rating_capped: bool = False
    """Whether the result paid nothing because the winner had already beaten this rival too often."""

    # The player's requests. The first two hold the `n` at which they were made, and lapse with it.
    undo_at: int | None = None
    hold_at: int | None = None
    rematch: bool = False
    reveal: bool = False
    result_hidden: bool | None = None
    """True while the player has asked not to be told the result, and false once they have seen it."""

    @property
    def open(self) -> bool:
        return self.player is None and self.bot is None

    @property
    def departed(self) -> bool:
        """Whether the player has been deleted or banned."""
        return self.player is not None and (self.name is None or bool(self.banned))


Seats = tuple[Seat, Seat]


def mode_of(seats: Seats) -> Mode:
    first, second = seats
    if first.bot or second.bot:
        return "computer"
    return "screen" if first.player and first.player == second.player else "online"


def refuse_sandbox(game: Game[Any]) -> None:
    if game.sandbox:
        raise InvalidInput("A sandbox is only for a casual match against the computer or at one screen.")


class MatchConfig(Struct, frozen=True, kw_only=True):
    id: str
    ruleset: str
    seed: int
    seats: Seats
    clock: Clock | None
    starts_at: float
    """When the clock starts, in site time. Taking the last open seat resets it."""
    series: Series
    rematch: str | None = None
    """The first match of the series that the same players began after this one."""

    @classmethod
    def create(
        cls,
        *,
        ruleset: str,
        seats: Seats,
        starts_at: float,
        clock: Clock | None = None,
        kind: Kind = CASUAL,
        legs: int = 1,
        seed: int | None = None,
    ) -> Self:
        """Sets up the first leg of a new series."""
        if kind != CASUAL or mode_of(seats) == "online":
            refuse_sandbox(load_game(ruleset))
        match_id = new_match_id()
        return cls(
            id=match_id,
            ruleset=ruleset,
            seed=resolve_seed(seed),
            seats=seats,
            clock=clock,
            starts_at=starts_at,
            series=Series(id=match_id, kind=kind, legs=legs, matches=(match_id,)),
        )

    @property
    def game(self) -> Game[Any]:
        return load_game(self.ruleset)

    @property
    def spec(self) -> GameSpec[Any]:
        return spec_of(self.ruleset)

    @property
    def mode(self) -> Mode:
        return mode_of(self.seats)

    @property
    def seated(self) -> bool:
        """Whether both seats are held."""
        return not any(seat.open for seat in self.seats)

    @property
    def leg(self) -> int:
        """Which leg of its series this match is, counted from 0."""
        return self.series.matches.index(self.id)

    @property
    def successor(self) -> str | None:
        """The match that the players went on to: the second leg, or else a rematch."""
        later_legs = self.series.matches[self.leg + 1 :]
        return later_legs[0] if later_legs else self.rematch

    def seats_of(self, player: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if player and seat.player == player]

    def is_open_to(self, seat: int | None) -> bool:
        """Whether that seat, or a spectator, may see everything once the match is over."""
        if not self.seated:
            return False
        if not self.spec.has_secrets:
            return True
        return seat is not None and (self.mode != "online" or all(each.reveal for each in self.seats))
