"""Quick match: who plays whom, and on what terms."""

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
FIRST_REACH = 150
WIDENING = 30
"""The rating points by which a seeker's reach grows each second."""


class Seeker(NamedTuple):
    player: str
    game: str
    deck: list[str] | None
    rating: int
    since: float


def pairs(queue: list[Seeker], now: float) -> Iterator[tuple[Seeker, Seeker]]:
    """Neighbours in rating, where the gap is within the reach of the one who has waited longer."""
    ranked = sorted(queue, key=lambda seeker: (seeker.game, seeker.rating))
    for _, of_game in groupby(ranked, key=lambda seeker: seeker.game):
        lower = None
        for seeker in of_game:
            waited = now - min(seeker.since, lower.since) if lower else 0
            if lower and seeker.rating - lower.rating <= FIRST_REACH + WIDENING * waited:
                yield lower, seeker
                lower = None
            else:
                lower = seeker


def quick_match_config(pair: tuple[Seeker, Seeker], now: float) -> MatchConfig:
    game = catalog.game(pair[0].game)
    seats = [Seat(player=seeker.player, deck=seeker.deck) for seeker in pair]
    return MatchConfig.create(
        ruleset=encode_ruleset(game),
        seats=by_lot(seats[0], seats[1]),
        clock=CLOCK,
        legs=2 if catalog.find(game.name).two_legs else 1,
        kind=QUICK,
        starts_at=now,
    )


def by_lot(one: Seat, other: Seat) -> tuple[Seat, Seat]:
    return (one, other) if secrets.randbits(1) else (other, one)
