"""Counts what happened in many games, and turns the counts into win rates."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from typing import Any, Literal, Self

from msgspec import Struct

Result = Literal["win", "draw", "loss"]
Fact = tuple[str | int, ...]
"""Something that held in a game, topic first: `("ending", "deck")`, `("card", "live", "win")`."""

Z = 1.96
"""Standard errors on either side of a 95% interval."""


def result_of(seat: int, winner: int | None) -> Result:
    return "draw" if winner is None else "win" if winner == seat else "loss"


class Rate(Struct, frozen=True):
    """A win rate, in which a draw counts half, with its 95% Wilson interval from `low` to `high`."""

    games: int
    wins: int
    draws: int
    losses: int
    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, wins: int, draws: int, losses: int) -> Self:
        games = wins + draws + losses
        if not games:
            return cls(0, 0, 0, 0, 0.5, 0.0, 1.0)
        rate = (wins + draws / 2) / games
        centre = games * rate + Z**2 / 2
        half_width = Z * sqrt(games * rate * (1 - rate) + Z**2 / 4)
        low, high = (abs(round((centre + side) / (games + Z**2), 6)) for side in (-half_width, half_width))
        return cls(games, wins, draws, losses, rate, low, high)

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})"


class Tally(Struct, frozen=True):
    """How often each fact held. These are whole numbers, so tallies add up to the same in any order."""

    counts: Counter[Fact]

    @classmethod
    def of(cls, facts: Iterable[Fact] = ()) -> Self:
        return cls(Counter(facts))

    def __add__(self, other: Self) -> Self:
        return type(self)(self.counts + other.counts)

    @property
    def games(self) -> int:
        return self.rate("seat", 0).games

    def rate(self, *subject: str | int) -> Rate:
        """Returns the win rate of whatever was counted together with its result."""
        return Rate.of(*(self.counts[*subject, result] for result in ("win", "draw", "loss")))

    def histogram(self, topic: str) -> dict[Any, int]:
        """Returns the values that were counted under a topic, in order, and how often each came up."""
        return dict(sorted((fact[1], count) for fact, count in self.counts.items() if fact[0] == topic))


def median(histogram: dict[int, int]) -> int:
    """Returns the lower median of values that are given in order, with their counts."""
    left = sum(histogram.values()) / 2
    return next((value for value, count in histogram.items() if (left := left - count) <= 0), 0)
