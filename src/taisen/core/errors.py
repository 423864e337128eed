"""The errors that games raise for illegal moves and bad input."""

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
    """Converts `value` to the type `shape`, or raises `InvalidInput` naming `place` and the bad key."""
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise error_at(place, str(error)) from None
