"""A ruleset is a game and its options as JSON text. The database and the workers get a game in this form."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from taisen import catalog
from taisen.core import Game
from taisen.core.spec import GameSpec


class Ruleset(Struct, frozen=True):
    game: str
    rules: int
    options: dict[str, Any]


def encode_ruleset(game: Game[Any]) -> str:
    return msgspec.json.encode(Ruleset(game.name, game.rules, game.stored_options)).decode()


def decode_ruleset(ruleset: str) -> Ruleset:
    return msgspec.json.decode(ruleset, type=Ruleset)


@lru_cache(maxsize=128)
def spec_of(ruleset: str) -> GameSpec[Any]:
    return catalog.find(decode_ruleset(ruleset).game)


@lru_cache(maxsize=128)
def load_game(ruleset: str) -> Game[Any]:
    """Returns the game, or raises `InvalidInput` if this release cannot play it."""
    stored = decode_ruleset(ruleset)
    game = catalog.from_json(stored.game, stored.options)
    game.require_rules(stored.rules)
    return game
