"""Tests a player's deck against the starter decks."""

import time
from typing import Any

from taisen.core import Game, InvalidInput
from taisen.lab import Rate, Tally, Trial
from taisen.server.jobs.scheduler import Job

SECONDS = 5.0
MIN_GAMES = 100
MAX_GAMES = 2_000
GAMES_PER_STEP = 4
"""In four games a trial has either bot play the deck from either seat, against one starter."""
_TESTED = "*"  # no starter deck can have this id


def make_trial(game: Game[Any], deck: list[str]) -> Trial:
    if not (starters := game.starter_decks):
        raise InvalidInput("There are no starter decks to test against.")
    return Trial.of(game, decks={_TESTED: deck}, against=starters, seed=0)  # the same deals each time


async def win_rates(job: Job, trial: Trial) -> tuple[Rate, dict[str, Rate]]:
    """Returns the tested deck's win rate in all, and against each starter.

    It plays as many games as there is time for, but at least `MIN_GAMES`, and equally many with each starter.
    """
    starters = [name for name in trial.decks if name != _TESTED]
    tally, deadline = Tally.of(), time.monotonic() + SECONDS
    while tally.games < MIN_GAMES or (tally.games < MAX_GAMES and time.monotonic() < deadline):
        for _ in starters:
            tally += await job.run(trial.play, range(tally.games, tally.games + GAMES_PER_STEP))
    return tally.rate("deck", _TESTED), {name: tally.rate("pairing", _TESTED, name) for name in starters}
