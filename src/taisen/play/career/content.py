"""Finds the game that has a campaign, and sets up a match against one of its rivals."""

from functools import cache
from typing import Any

from taisen import catalog
from taisen.core import Game
from taisen.core.adapters.campaign import Campaign, Rival
from taisen.play.config import MatchConfig, Seat
from taisen.play.rulesets import encode_ruleset
from taisen.play.series import Kind


@cache
def solo_game() -> Game[Any]:
    """Returns the game that has a campaign, with its default options."""
    return catalog.game(next(name for name, spec in catalog.GAMES.items() if spec.campaign))


@cache
def campaign() -> Campaign:
    spec = catalog.find(solo_game().name)
    return spec.require(spec.campaign)(solo_game())


def match_config(
    *, kind: Kind, player: str, deck: list[str], rival: Rival, goes_first: bool, now: float
) -> MatchConfig:
    own, theirs = Seat(player=player, deck=deck), Seat(bot=rival.level, deck=rival.deck, rival=rival.id)
    return MatchConfig.create(
        ruleset=encode_ruleset(solo_game()),
        seats=(own, theirs) if goes_first else (theirs, own),
        kind=kind,
        starts_at=now,
    )
