"""The errors that games raise for illegal moves and bad input."""

from typing import Any, TypeVar

import msgspec

from taisen.core.translation import Phrase

T = TypeVar("T")


class TaisenError(ValueError):
    """An error meant for people: `str(error)` is English, `error.reason.say("ja")` Japanese."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.reason = Phrase(template, **values)

    def __str__(self) -> str:
        return str(self.reason)


class IllegalMove(TaisenError):
    """A move that is malformed or against the rules. The state is unchanged."""


class InvalidInput(TaisenError):
    """A bad option, field, pack, deck or record."""


def error_at(place: object, cause: object) -> InvalidInput:
    return InvalidInput("{place}: {cause}", place=place, cause=cause)


def validate(value: object, shape: type[T], place: object) -> T:
    """Converts `value` to the type `shape`, or raises `InvalidInput` naming `place` and the bad key."""
    try:
        return msgspec.convert(_without_numpy(value), shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise error_at(place, str(error)) from None


def _without_numpy(value: Any, depth: int = 1) -> Any:
    """Turns NumPy's scalars and arrays into Python's own types, also among the items of a dict or a list."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if depth and isinstance(value, dict):
        return {key: _without_numpy(item, depth - 1) for key, item in value.items()}
    if depth and isinstance(value, list | tuple):
        return [_without_numpy(item, depth - 1) for item in value]
    return value
