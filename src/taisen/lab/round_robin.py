"""Rates bots by letting each play all the others."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

import msgspec
from msgspec import Struct

from taisen import catalog
from taisen.core import Game, InvalidInput
from taisen.core.errors import validate
from taisen.core.tally import Rate, Tally
from taisen.lab.simulation import tallies
from taisen.lab.trial import Trial

ANCHOR, ANCHOR_RATING = "normal", 1500


class Rating(Struct, frozen=True):
    """A bot's Elo rating, with its 95% interval from `low` to `high`."""

    bot: str
    rating: int
    low: int
    high: int
    score: Rate
    """Its results against all the others."""


class Ratings(Struct, frozen=True):
    game: str
    seed: int
    games: int
    legs: int
    """The games that make one result."""
    anchor: str
    ratings: list[Rating]
    """The strongest bot comes first."""
    by_pairing: dict[str, dict[str, Rate]]
    """Each bot's results against each other bot."""

    def to_json(self) -> dict[str, Any]:
        return msgspec.json.decode(msgspec.json.encode(self), type=dict[str, Any])


class RoundRobin:
    """A trial for each pair of bots, and what has been played of it. The anchor always takes part."""

    def __init__(self, game: Game[Any], bots: Sequence[str], games: int, **settings: Any) -> None:
        """Each pair plays `games`, rounded up to an even number. `settings` go to `Trial.of`."""
        self._bots = list(dict.fromkeys([*validate(bots, list[str], "bots"), ANCHOR]))
        if len(self._bots) < 2:
            raise InvalidInput("Name a bot other than “{anchor}”, which always takes part.", anchor=ANCHOR)
        self._trials = [Trial.of(game, pair, **settings) for pair in combinations(self._bots, 2)]
        self._tallies = [Tally.of() for _ in self._trials]
        self._games_each = games + games % 2
        self.planned, self.played = self._games_each * len(self._trials), 0

    def play(self, *, workers: int | None = None, cluster: str | None = None) -> Iterator[int]:
        """Plays the games, and yields the number played so far after each batch."""
        for index, tally in tallies(self._trials, self._games_each, workers=workers, cluster=cluster):
            self._tallies[index] += tally
            self.played += tally.games
            yield self.played

    def ratings(self) -> Ratings:
        """Rates the bots by the games that have been played."""
        import numpy as np  # `import taisen.lab` is quicker without it

        from taisen.lab.elo import fit

        bots, first = self._bots, self._trials[0]
        two_legs = catalog.find(first.name).two_legs
        results: dict[str, dict[str, Rate]] = {bot: {} for bot in bots}
        points = np.zeros((len(bots), len(bots)))
        for trial, tally in zip(self._trials, self._tallies, strict=True):
            for side, (bot, rival) in enumerate([trial.bots, trial.bots[::-1]]):
                result = results[bot][rival] = tally.rate("match" if two_legs else "bot", side)
                points[bots.index(bot), bots.index(rival)] = result.wins + result.draws / 2
        ratings = []
        for bot, above_anchor in zip(bots, fit(points, bots.index(ANCHOR)), strict=True):
            rating, low, high = (round(ANCHOR_RATING + elo) for elo in above_anchor)
            ratings.append(Rating(bot, rating, low, high, _total(list(results[bot].values()))))
        return Ratings(
            game=first.name,
            seed=first.seed,
            games=self.played,
            legs=2 if two_legs else 1,
            anchor=ANCHOR,
            ratings=sorted(ratings, key=lambda each: -each.rating),
            by_pairing=results,
        )


def rate(
    game: Game[Any],
    bots: Sequence[str],
    games: int = 200,
    *,
    workers: int | None = None,
    cluster: str | None = None,
    **settings: Any,
) -> Ratings:
    """Lets each pair of bots play that many games, and rates them. `settings` go to `Trial.of`."""
    round_robin = RoundRobin(game, bots, games, **settings)
    for _ in round_robin.play(workers=workers, cluster=cluster):
        pass
    return round_robin.ratings()


def _total(rates: Sequence[Rate]) -> Rate:
    return Rate.of(
        sum(each.wins for each in rates),
        sum(each.draws for each in rates),
        sum(each.losses for each in rates),
    )
