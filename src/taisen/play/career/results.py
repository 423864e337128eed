"""Says how a match against a rival went for the player."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from taisen.core import Outcome
from taisen.core.adapters.campaign import Campaign
from taisen.play.series import played_out


class Result(Struct, frozen=True, kw_only=True):
    match: str
    rival: str
    won: bool
    counts: bool
    """Whether the player won, or else played to the end without idling. No other match earns anything."""
    score: int
    rivals_score: int

    @classmethod
    def of(
        cls, campaign: Campaign, outcome: Outcome, *, match: str, rival: str, seat: int, moves: Sequence[str]
    ) -> Self:
        """`moves` are those that the player made in `seat`."""
        won = outcome.winner == seat
        return cls(
            match=match,
            rival=rival,
            won=won,
            counts=played_out(outcome) and (won or not campaign.is_idle(moves)),
            score=outcome.scores[seat],
            rivals_score=outcome.scores[1 - seat],
        )
