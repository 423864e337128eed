"""The games by name."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, cast

from taisen.core import Game, InvalidInput, State
from taisen.core.parts import Encoding, Inputs, Statistics
from taisen.core.record import read_record
from taisen.core.teaching import Teacher
from taisen.producer import Producer
from taisen.territory import Territory, solve

GAMES: dict[str, type[Game[Any]]] = {"territory": Territory, "producer": Producer}
SOLVERS = {"territory": solve}
"""The games that can be solved exactly."""


def find(name: str) -> type[Game[Any]]:
    if not isinstance(name, str) or name not in GAMES:
        raise InvalidInput(
            "There is no game “{name}”. Choose from: {names}.", name=name, names=", ".join(GAMES)
        )
    return GAMES[name]


def game(name: str, /, **options: Any) -> Game[Any]:
    """The game of that name, with the options that both players know."""
    return find(name)(**options)


def replay(record: Mapping[str, Any]) -> State[Any]:
    """The state that a record leads to."""
    checked = read_record(record)
    return find(checked.game).from_json(checked.options).replay(checked)


def statistics(game: Game[Any]) -> Statistics[Any]:
    return cast(Statistics[Any], _part(game.name, "Statistics")(game))


def teacher(name: str) -> Teacher:
    return cast(Teacher, _part(name, "Teacher")())


def encoding(game: Game[Any]) -> Encoding:
    return cast(Encoding, _part(game.name, "Encoding")(game))


def inputs(name: str) -> Inputs[Any]:
    return cast(Inputs[Any], _part(name, "Inputs")())


def _part(name: str, kind: str) -> Any:
    """A game's parts lie in its package: `ProducerStatistics` in `producer/statistics.py`, and so on."""
    part = find(name).__name__ + kind
    return getattr(import_module(f"taisen.{name}.{kind.lower()}"), part)
