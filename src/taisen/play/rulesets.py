"""A game and its options as text, which is how the database keeps it and how workers receive it."""

from functools import lru_cache
from typing import Any

import msgspec

from taisen import catalog
from taisen.core import Game


def encode_ruleset(game: Game[Any]) -> str:
    return msgspec.json.encode({"game": game.name, "rules": game.rules, "options": game.options}).decode()


@lru_cache(maxsize=128)
def load_game(ruleset: str) -> Game[Any]:
    stored = msgspec.json.decode(ruleset)
    game = catalog.from_json(stored["game"], stored["options"])
    game.require_rules(stored["rules"])
    return game
