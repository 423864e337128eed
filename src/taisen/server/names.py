"""Checks the names that people give themselves, their decks and their fields."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from taisen.core import InvalidInput
from taisen.core.invisible_characters import is_invisible

MAX_NAME_LENGTH = 24

# Joiners, variation selectors and emoji tags are invisible, but change the shape of what they follow.
_MODIFIERS = re.compile(
    r"(?<=\S)[\u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef]+"
)


def _tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if len(name) > MAX_NAME_LENGTH or not _is_visible(name):
        raise InvalidInput("A name has 1 to {most} characters, all of them visible.", most=MAX_NAME_LENGTH)
    return name


def _is_visible(name: str) -> bool:
    characters = _MODIFIERS.sub("", name).replace(" ", "")
    only_accents = all(unicodedata.category(character).startswith("M") for character in characters)
    return not only_accents and not any(map(is_invisible, characters))


Name = Annotated[str, AfterValidator(_tidy_name)]
