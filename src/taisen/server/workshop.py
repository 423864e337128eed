"""Asks each game to check and to read the decks and fields that players make."""

from typing import Any

from taisen import catalog
from taisen.core import Game, InvalidInput
from taisen.server.library import Library
from taisen.server.store.designs import Design


async def inspect(design: Design, library: Library, language: str) -> dict[str, Any]:
    """Returns a design with its faults. They are not stored, because its pack may change or disappear."""
    try:
        report = _inspect(await library.game(design.game, design.options), design.deck, language)
    except InvalidInput as error:
        report = {"faults": [error.reason.say(language)]}
    return design._asdict() | report


async def is_playable(design: Design, game: Game[Any], library: Library) -> bool:
    """Tells whether a design can be played. A deck is checked against the pack of `game`, not its own."""
    if design.game != game.name:
        return False
    try:
        played = game if design.deck else await library.game(design.game, design.options)
        return not _inspect(played, design.deck, "en")["faults"]
    except InvalidInput:
        return False


def read(game: Game[Any], text: str, language: str) -> dict[str, Any]:
    """Returns the `deck` or the `options` that a player has typed, and `notes` on what was left out."""
    spec = catalog.find(game.name)
    imported = spec.require(spec.workshop).read(game, text)
    if "notes" in imported:
        imported["notes"] = [note.say(language) for note in imported["notes"]]
    return imported


def _inspect(game: Game[Any], deck: list[str] | None, language: str) -> dict[str, Any]:
    spec = catalog.find(game.name)
    return spec.require(spec.workshop).inspect(game, deck, language)
