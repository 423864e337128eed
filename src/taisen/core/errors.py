"""The two ways in which a game says no."""

from typing import TypeVar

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
    """`value` as the typed `shape`, or `InvalidInput` that names `place` and the key at fault."""
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise error_at(place, str(error)) from None
