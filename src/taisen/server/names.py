"""Checks the names that people give themselves, their decks and their fields."""

import unicodedata
from typing import Annotated

from pydantic import AfterValidator

from taisen.core import InvalidInput

MAX_NAME_LENGTH = 24
_JOINER = "\u200d"  # part of many emoji


def _tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    unseen = any(unicodedata.category(mark) in ("Cc", "Cf", "Cs") for mark in name.replace(_JOINER, ""))
    if unseen or not 0 < len(name.strip(_JOINER)) <= len(name) <= MAX_NAME_LENGTH:
        raise InvalidInput("A name has 1 to {most} characters, all of them visible.", most=MAX_NAME_LENGTH)
    return name


Name = Annotated[str, AfterValidator(_tidy_name)]
