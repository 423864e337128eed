"""What the games make of players' decks and fields."""

from typing import Any

from taisen import catalog
from taisen.core import Game, InvalidInput
from taisen.server.settings import Settings
from taisen.server.store.designs import Design


def game_for(design: Design, settings: Settings) -> Game[Any]:
    return catalog.from_json(design.game, design.options, settings.packs)


def inspect(design: Design, settings: Settings, language: str) -> dict[str, Any]:
    """A design with what is wrong with it today: its pack may have changed or gone since it was saved."""
    try:
        findings = _findings(game_for(design, settings), design.deck, language)
    except InvalidInput as error:
        findings = {"faults": [error.reason.say(language)]}
    return design._asdict() | findings


def suits(design: Design, game: Game[Any], settings: Settings) -> bool:
    """Whether a deck can be played in that game, whatever pack it was built for, or a field in its place."""
    if design.game != game.name:
        return False
    try:
        return not _findings(game if design.deck else game_for(design, settings), design.deck, "en")["faults"]
    except InvalidInput:
        return False


def read(game: Game[Any], text: str) -> dict[str, Any]:
    """Returns the `deck` or the `options` that a player has typed."""
    spec = catalog.find(game.name)
    return spec.require(spec.workshop).read(game, text)


def packs(game: str, settings: Settings, language: str) -> list[dict[str, Any]]:
    """Lists the packs that the site offers for a game."""
    spec = catalog.find(game)
    return spec.packs.listing(settings.packs, language) if spec.packs else []


def _findings(game: Game[Any], deck: list[str] | None, language: str) -> dict[str, Any]:
    spec = catalog.find(game.name)
    return spec.require(spec.workshop).inspect(game, deck, language)
