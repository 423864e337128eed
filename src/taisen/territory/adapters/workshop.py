"""Reads and checks the fields that players paint."""

from typing import Any

from taisen.core import InvalidInput
from taisen.core.adapters.workshop import Workshop
from taisen.territory.game import Territory
from taisen.territory.rules.field import read_field


class FieldWorkshop(Workshop[Territory]):
    def inspect(self, game: Territory, deck: list[str] | None, language: str) -> dict[str, Any]:
        game.deck(deck, 0)  # refuses a deck; a faulty field has already failed to make a game
        return {"faults": []}

    def read(self, game: Territory, text: str) -> dict[str, Any]:
        field = read_field(text)
        if not field.cells:
            raise InvalidInput("This field has no cells. Write . for each one.")
        return {"options": {"field": field.text}}
