"""What the games make of players' decks and fields."""

from typing import Any

from taisen import catalog
from taisen.core import Game, InvalidInput
from taisen.server.settings import Settings
from taisen.server.store.designs import Design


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
