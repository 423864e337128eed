"""Testing a player's deck against the starter decks."""

import time
from typing import Any

from taisen.core import Game, InvalidInput
from taisen.lab import Rate, Tally, Trial

SECONDS = 5.0
MAX_GAMES = 2_000
_TESTED = "*"  # no starter deck can have this id


def trial_of(game: Game[Any], deck: list[str]) -> Trial:
    if not (starters := game.starter_decks):
        raise InvalidInput("There are no starter decks to test against.")
    return Trial.of(game, decks={_TESTED: deck}, against=starters, seed=0)  # the same deals each time


def win_rates(trial: Trial) -> tuple[Rate, dict[str, Rate]]:
    """How the tested deck fares in all and against each starter, in as many games as there is time for."""
    tally, deadline = Tally.of(), time.monotonic() + SECONDS
    while tally.games < MAX_GAMES and time.monotonic() < deadline:
        tally += trial.play(range(tally.games, tally.games + 4))  # either bot plays it from either seat
    starters = {name: tally.rate("pairing", _TESTED, name) for name in trial.decks if name != _TESTED}
    return tally.rate("deck", _TESTED), starters
