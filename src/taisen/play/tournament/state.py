"""A tournament as an immutable value. The other modules of this package return changed copies of it."""

from typing import Any, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from taisen.core import Game, Outcome
from taisen.play.rulesets import load_game
from taisen.play.series import ABORTED
from taisen.play.tournament.config import TournamentConfig

Phase = Literal["open", "break", "waiting", "round", "finished"]
"""A `break` comes before each round. `waiting` extends it while too few players are there to be paired."""
Status = Literal["active", "paused", "left", "removed"]
"""Only an `active` player is paired. A no-show is `paused`. All but the `removed` may come back."""
Result = Literal["first", "second", "draw", "void"]
"""Which player won. A `void` game gives no points to either."""

POINTS: dict[Result | None, tuple[float, float]] = {
    "first": (1, 0),
    "second": (0, 1),
    "draw": (0.5, 0.5),
    "void": (0, 0),
    None: (0, 0),
}


class Entrant(Struct, frozen=True):
    number: int
    """Counts from 0 in the order of joining. Pairings refer to it, so it outlasts a merge of two players."""
    player: str
    name: str | None
    """The player's name today, or `None` once they have been deleted."""
    status: Status = "active"
    deck: list[str] | None = None
    stock: list[str] | None = None


class Pairing(Struct, frozen=True):
    """Two entrants in the seats of their first leg, or one entrant with a bye."""

    round: int
    board: int
    first: int
    second: int | None = None
    series: str | None = None
    """The id of the series, which is also the id of its first match."""
    running: bool = False
    """Whether the series is still being played. It may be, for a moment, after the organiser set a result."""
    result: Result | None = None

    @property
    def entrants(self) -> tuple[int, ...]:
        return (self.first,) if self.second is None else (self.first, self.second)

    @property
    def points(self) -> tuple[float, ...]:
        return POINTS[self.result][: len(self.entrants)]


class Tournament(Struct, frozen=True, kw_only=True):
    id: str
    name: str | None
    organiser: str
    ruleset: str
    config: TournamentConfig
    phase: Phase = "open"
    paused: bool = False
    """While the organiser has paused it, no round begins. One that has begun goes on."""
    round: int = 0
    """The latest round that has begun, counted from 1."""
    ends_at: float | None = None
    """The site time at which the phase ends."""
    version: int = 0
    """Rises with every stored change."""
    entrants: tuple[Entrant, ...] = ()
    pairings: tuple[Pairing, ...] = ()
    """In the order of rounds, and within a round of boards."""

    @property
    def game(self) -> Game[Any]:
        return load_game(self.ruleset)

    @property
    def running_pairings(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.running]

    @property
    def participants(self) -> list[Entrant]:
        """Leaves out the removed, and those who left before they were ever paired."""
        paired = {number for pairing in self.pairings for number in pairing.entrants}
        return [
            entrant
            for entrant in self.entrants
            if entrant.status in ("active", "paused")
            or (entrant.status == "left" and entrant.number in paired)
        ]

    @property
    def total_rounds(self) -> int:
        """The rounds that are planned or, once it has finished, those that were played."""
        if self.phase == "finished":
            return self.round
        if self.config.format == "swiss" or self.phase == "open":
            return self.config.rounds_for(len(self.participants))
        # A round robin keeps the length of its table when a player is removed from it.
        paired = {number for pairing in self.pairings for number in pairing.entrants}
        return self.config.rounds_for(len(paired.union(self.numbers("active"))))

    def numbers(self, *statuses: Status) -> list[int]:
        """Returns the numbers of the entrants who have one of these statuses."""
        return [entrant.number for entrant in self.entrants if entrant.status in statuses]

    def entrant_of(self, player: str | None) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.player == player), None)

    def with_entrant(self, entrant: Entrant) -> Self:
        """Returns the tournament with this entrant in place of the one with that number, or added."""
        before, after = self.entrants[: entrant.number], self.entrants[entrant.number + 1 :]
        return replace(self, entrants=(*before, entrant, *after))

    def with_result(self, pairing: Pairing, result: Result) -> Self:
        changed = (replace(each, result=result) if each == pairing else each for each in self.pairings)
        return replace(self, pairings=tuple(changed))


def result_of(outcome: Outcome) -> Result:
    """Converts the outcome of a series, by its players' sides."""
    if outcome.reason == ABORTED:
        return "void"
    if outcome.winner is None:
        return "draw"
    return "second" if outcome.winner else "first"
