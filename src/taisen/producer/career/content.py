"""Reads the career's data files, which lie beside this module."""

from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from taisen.producer.cards.art import Art
from taisen.producer.cards.schema import About, Count, Look, Name, Part

T = TypeVar("T")
FOLDER = Path(__file__).parent


class RivalEntry(Part, frozen=True):
    name: Name
    agency: Name
    venue: str
    look: Look
    art: Art
    greeting: About
    on_win: About
    """What the rival says after winning."""
    on_loss: About
    tip: About
    """The deck's plan, and what a player can learn from it."""


class Ladder(Part, frozen=True):
    venues: dict[str, Name]
    rivals: dict[str, RivalEntry]


class RivalDeck(Part, frozen=True):
    level: str
    signature: str
    cards: dict[str, Count]


class Decks(Part, frozen=True):
    starts: dict[str, dict[str, Count]]
    rivals: dict[str, RivalDeck]


class Worth(Part, frozen=True):
    """How much a card adds to a deck's final lead, in hundredths of a point of popularity."""

    first: dict[str, int]
    """Of its first copy, by the singer whom the deck is built around."""
    drop: Annotated[int, Meta(ge=0)]
    """How much less each further copy adds than the one before."""


def read(name: str, shape: type[T]) -> T:
    return msgspec.toml.decode((FOLDER / f"{name}.toml").read_bytes(), type=shape)
