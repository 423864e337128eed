"""Reads a pack's TOML, and explains the mistakes that people make in typing it."""

import re
import tomllib
from typing import Any

from taisen.core import InvalidInput, Phrase
from taisen.producer.cards.checking.shapes import USE_SLASHES


def read_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explain(text, str(error)) from None
    except (ValueError, RecursionError):
        raise InvalidInput("This file holds a number that is too long, or is nested too deeply.") from None


def _explain(text: str, message: str) -> InvalidInput:
    lines = text.split("\n")
    place = re.search(r"\(at line (\d+), column (\d+)\)$", message)
    number, column = map(int, place.groups()) if place else (len(lines), len(lines[-1]) + 1)
    line = lines[number - 1]
    if re.search(r"\bimage\s*=[^=]*\\", line[:column]):
        return InvalidInput("Line {number}: {cause}", number=number, cause=USE_SLASHES)
    if not (character := line[column - 1 : column]).isascii():
        return InvalidInput(
            "Line {line}, column {column} holds {what}. Outside quotes, TOML takes only half-width"
            " characters.",
            line=number,
            column=column,
            what=_name_of(character),
        )
    if message.startswith(("Cannot ", "Duplicate ")):
        cause = Phrase("This key or id is written twice.")
    else:
        cause = Phrase(
            "This cannot be read from column {column} on. Write key = value, put text in quotes, close every"
            " bracket, and write numbers without commas.",
            column=column,
        )
    return InvalidInput("Line {number}: {cause}", number=number, cause=cause)


def _name_of(character: str) -> Phrase:
    if character == "\u3000":
        return Phrase("an invisible full-width space (U+3000)")
    if not character.isprintable():
        return Phrase("an invisible character (U+{code:04X})", code=ord(character))
    return Phrase("“{character}” (U+{code:04X})", character=character, code=ord(character))
