"""The day's challenge: one stock and three rivals for everybody, and the points that a run scores."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from random import Random

from msgspec import Struct

from taisen import catalog
from taisen.core.adapters.campaign import Campaign, Rival
from taisen.play.career.content import campaign, solo_game
from taisen.play.career.results import Result

RUN_LENGTH = 3


class Challenge(Struct, frozen=True):
    day: date
    stock: Counter[str]
    deck: list[str]
    """A deck within the stock, to start from."""
    rivals: list[Rival]
    goes_first: list[bool]
    """Whether the player does, against each rival."""


class RunMatch(Struct, frozen=True):
    """One match of a run. `won` and `points` are `None` while it is being played."""

    match: str
    won: bool | None
    points: int | None


@lru_cache(maxsize=2)
def challenge_of(day: date) -> Challenge:
    """Draws one rival from each third of the ladder. It fixes no shuffle, which practice would show."""
    rng, game, ladder = Random(day.toordinal()), solo_game(), campaign().rivals
    spec = catalog.find(game.name)
    stock, deck = spec.require(spec.random_stock)(game, rng)
    tier = len(ladder) // RUN_LENGTH
    rivals = [rng.choice(ladder[number * tier : (number + 1) * tier]) for number in range(RUN_LENGTH)]
    return Challenge(day, Counter(stock), deck, rivals, [rng.random() < 0.5 for _ in rivals])


def latest_run(played: Sequence[RunMatch]) -> Sequence[RunMatch]:
    """Returns the last of the runs that these matches make up, finished or not."""
    return played[(len(played) - 1) // RUN_LENGTH * RUN_LENGTH :]


def points(campaign: Campaign, result: Result) -> int:
    """Scores a loss by how near the player came to the goal, and a win by how far the rival fell short."""
    if not result.counts:
        return 0
    if result.won:
        return 2 * campaign.goal - min(result.rivals_score, campaign.goal)
    return min(result.score, campaign.goal)
