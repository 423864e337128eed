"""Finds games by name. This is the only module that names a particular game."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from taisen.core import Game, InvalidInput, State
from taisen.core.record import read_record
from taisen.core.spec import GameSpec
from taisen.producer.spec import PRODUCER
from taisen.territory.spec import TERRITORY

GAMES: dict[str, GameSpec[Any]] = {"territory": TERRITORY, "producer": PRODUCER}


def find(name: str) -> GameSpec[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise InvalidInput(
            "There is no game “{name}”. Choose from: {names}.", name=name, names=", ".join(GAMES)
        )
    return GAMES[name]


def game(name: str, /, **options: Any) -> Game[Any]:
    """Returns the game of that name, with the options that both players know."""
    game_type: type[Game[Any]] = find(name).game
    return game_type(**options)


def from_json(name: str, options: Mapping[str, Any], packs: Path | None = None) -> Game[Any]:
    """Returns the game for a record's or a request's options, which reach no file outside `packs`."""
    game_type: type[Game[Any]] = find(name).game
    return game_type.from_json(options, packs)


def replay(record: Mapping[str, Any]) -> State[Any]:
    """Returns the state that a record leads to."""
    checked = read_record(record)
    return from_json(checked.game, checked.options).replay(checked)
