"""Pairs the players who wait for a quick match, and configures their match."""

import secrets
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from taisen import catalog
from taisen.play.clock import Clock
from taisen.play.config import MatchConfig, Seat
from taisen.play.rulesets import encode_ruleset
from taisen.play.series import QUICK

CLOCK = Clock(bank=300, increment=3)
INITIAL_RATING_GAP = 150
"""The largest difference in rating between two players who are paired at once."""
RATING_GAP_PER_SECOND = 30
"""How much that difference grows with each second of waiting."""


class QueueEntry(NamedTuple):
    """A player who has been waiting for a quick match `since` that time."""

    player: str
    game: str
    deck: list[str] | None
    rating: int
    since: float


def pairs(queue: list[QueueEntry], now: float) -> Iterator[tuple[QueueEntry, QueueEntry]]:
    """Pairs players who are next to each other by rating, and close enough for how long they have waited."""
    ranked = sorted(queue, key=lambda entry: (entry.game, entry.rating))
    for _, of_game in groupby(ranked, key=lambda entry: entry.game):
        lower = None
        for entry in of_game:
            if lower and _close_enough(lower, entry, now):
                yield lower, entry
                lower = None
            else:
                lower = entry


def _close_enough(lower: QueueEntry, higher: QueueEntry, now: float) -> bool:
    longest_wait = now - min(lower.since, higher.since)
    return higher.rating - lower.rating <= INITIAL_RATING_GAP + RATING_GAP_PER_SECOND * longest_wait


def quick_match_config(pair: tuple[QueueEntry, QueueEntry], now: float) -> MatchConfig:
    game = catalog.game(pair[0].game)
    seats = [Seat(player=entry.player, deck=entry.deck) for entry in pair]
    return MatchConfig.create(
        ruleset=encode_ruleset(game),
        seats=shuffle_seats(seats[0], seats[1]),
        clock=CLOCK,
        legs=2 if catalog.find(game.name).two_legs else 1,
        kind=QUICK,
        starts_at=now,
    )


def shuffle_seats(one: Seat, other: Seat) -> tuple[Seat, Seat]:
    """Puts two seats in a random order."""
    return (one, other) if secrets.randbits(1) else (other, one)
