"""A series is a contest between two players over one or two legs. Each leg is a match.

The players swap seats for the second leg. A player's *side* is the seat that they held in the first.
"""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from taisen.core import Outcome
from taisen.play.clock import FIRST_MOVE_SECONDS

NO_SHOW = "absent"
"""The reason for a loss in a tournament without a first move. Elsewhere a no-show aborts the match."""
EARLY_ENDINGS = ("resigned", "timeout", NO_SHOW, "forfeited", "time_limit")
"""The reasons for a result that the game's rules did not reach. The last two are a tournament's."""
ABORTED = "aborted"


class Kind(Struct, frozen=True):
    """How a series came about, and what follows from that."""

    name: str
    rated: bool = False
    """Its result changes the players' ratings."""
    listed: bool = False
    """Anyone can find it, on the home page and on the players' profiles."""
    strict: bool = False
    """It has no takebacks and no help from the computer, and a player must make a first move promptly."""
    first_move_seconds: float = FIRST_MOVE_SECONDS
    binding: bool = False
    """It belongs to something larger, so the players can neither call it off nor follow it with a rematch."""
    solo: bool = False
    """It is played against one of the campaign's rivals, and its deal cannot be played a second time."""
    hints: bool = True
    """The player may ask for hints. `strict` forbids them too, and in all the player's other matches."""


CASUAL = Kind("casual")
QUICK = Kind("quick", rated=True, listed=True, strict=True)
TOURNAMENT = Kind("tournament", strict=True, first_move_seconds=60, binding=True)
CAREER = Kind("career", binding=True, solo=True)
CHALLENGE = Kind("challenge", binding=True, solo=True, hints=False)
PRACTICE = Kind("practice", binding=True, solo=True)
KINDS = {kind.name: kind for kind in (CASUAL, QUICK, TOURNAMENT, CAREER, CHALLENGE, PRACTICE)}


class Series(Struct, frozen=True, kw_only=True):
    id: str
    kind: Kind = CASUAL
    legs: int = 1
    """The legs that the players are bound to play. After a single leg, they may still agree on a second."""
    matches: tuple[str, ...]
    """The ids of the legs that have begun."""
    outcomes: tuple[Outcome, ...] = ()
    """The outcomes of the legs that have ended, each by the seats of its own leg."""
    tournament: str | None = None

    def as_of(self, leg: int, outcome: Outcome | None) -> Self:
        """Returns the series as it stands when that leg, counted from 0, is the latest and has `outcome`."""
        earlier = self.outcomes[:leg]
        outcomes = (*earlier, outcome) if outcome else earlier
        return replace(self, matches=self.matches[: leg + 1], outcomes=outcomes)

    def with_leg(self, match_id: str) -> Self:
        return replace(self, matches=(*self.matches, match_id))

    @property
    def outcomes_by_side(self) -> list[Outcome]:
        return [swap_in_leg(leg, outcome) for leg, outcome in enumerate(self.outcomes)]

    @property
    def may_continue(self) -> bool:
        """Whether the first leg was played to its end, and no second one has begun."""
        return len(self.matches) == len(self.outcomes) == 1 and played_out(self.outcomes[0])

    @property
    def owes_leg(self) -> bool:
        """Whether the second leg must begin now."""
        return self.legs == 2 and self.may_continue

    @property
    def result(self) -> Outcome | None:
        """The result of the whole contest by side, or `None` until it has ended."""
        if len(self.outcomes) < len(self.matches) or self.owes_leg:
            return None
        if len(self.outcomes) == 1:
            return self.outcomes[0]
        first, second = self.outcomes_by_side
        if second.reason == ABORTED and self.legs == 1:  # the players had not been bound to play it
            return first
        if not played_out(second):  # giving up one leg gives up the contest
            return second
        totals = first.scores[0] + second.scores[0], first.scores[1] + second.scores[1]
        return Outcome.by_scores(totals, "total")


def played_out(outcome: Outcome) -> bool:
    """Whether the game's own rules ended the match."""
    return outcome.reason not in (*EARLY_ENDINGS, ABORTED)


def swap_in_leg(leg: int, outcome: Outcome) -> Outcome:
    """Converts an outcome between that leg's seats and the players' sides, in either direction."""
    if leg == 0:
        return outcome
    winner = None if outcome.winner is None else 1 - outcome.winner
    return Outcome(winner, (outcome.scores[1], outcome.scores[0]), outcome.reason)
