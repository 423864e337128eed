"""What the games make of players' decks and fields."""

import time
from typing import Any

from taisen import catalog
from taisen.core import Game, InvalidInput
from taisen.core.chance import settle_seed
from taisen.lab import Rate, Tally, Trial
from taisen.server.settings import Settings
from taisen.server.store.designs import Design

TRIAL_SECONDS = 5.0
TRIAL_GAMES = 2_000
_TESTED = "*"  # no starter deck can have this id


def game_for(design: Design, settings: Settings) -> Game[Any]:
    return catalog.find(design.game).from_json(design.options, settings.packs)


def inspect(design: Design, settings: Settings, language: str) -> dict[str, Any]:
    """A design with what is wrong with it today: its pack may have changed or gone since it was saved."""
    try:
        findings = game_for(design, settings).inspect(design.deck, language)
    except InvalidInput as error:
        findings = {"faults": [error.reason.say(language)]}
    return design._asdict() | findings


def suits(design: Design, game: Game[Any], settings: Settings) -> bool:
    """Whether a deck can be played in that game, whatever pack it was built for, or a field in its place."""
    if design.game != game.name:
        return False
    try:
        return not (game if design.deck else game_for(design, settings)).inspect(design.deck, "en")["faults"]
    except InvalidInput:
        return False


def trial_of(game: Game[Any], deck: list[str]) -> Trial:
    starters = catalog.statistics(game).starter_decks()
    if not starters:
        raise InvalidInput("There are no starter decks to test against.")
    return Trial.of(game, decks={_TESTED: deck}, against=starters, seed=settle_seed(None))


def win_rates(trial: Trial) -> tuple[Rate, dict[str, Rate]]:
    """How the tested deck fares in all and against each starter, in as many games as there is time for."""
    tally, deadline = Tally.of(), time.monotonic() + TRIAL_SECONDS
    while tally.games < TRIAL_GAMES and time.monotonic() < deadline:
        tally += trial.play(range(tally.games, tally.games + 4))  # either bot plays it from either seat
    starters = {name: tally.rate("pairing", _TESTED, name) for name in trial.decks if name != _TESTED}
    return tally.rate("deck", _TESTED), starters
