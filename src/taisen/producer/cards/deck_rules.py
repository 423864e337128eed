"""What makes a deck."""

from collections import Counter
from collections.abc import Mapping
from math import ceil

from taisen.core import InvalidInput, Phrase
from taisen.core.errors import error_at
from taisen.producer.cards.types import Card

DECK_SIZE = 50
COPIES = 3
MIN_CARDS = ceil(DECK_SIZE / COPIES)
"""The fewest different cards that fill a deck."""


def size_fault(size: int) -> Phrase | None:
    return None if size == DECK_SIZE else Phrase("A deck holds exactly 50 cards, not {n}.", n=size)


def copies_fault(card: Card, count: int) -> Phrase | None:
    if count <= COPIES:
        return None
    return Phrase("A deck may hold 3 copies of {card}, not {n}.", card=card.name, n=count)


def unknown_card(name: str) -> Phrase:
    return Phrase("There is no card “{name}”.", name=name[:60])


def deck_faults(counts: Counter[str], cards: Mapping[str, Card]) -> list[Phrase]:
    faults = [copies_fault(cards[id_], n) if id_ in cards else unknown_card(id_) for id_, n in counts.items()]
    return [fault for fault in (*faults, size_fault(counts.total())) if fault]


def require_enough_cards(cards: Mapping[str, Card]) -> None:
    if len(cards) < MIN_CARDS:
        raise InvalidInput("This pack has too few cards to fill a deck. It needs {n}.", n=MIN_CARDS)


def check_deck(counts: Counter[str], cards: Mapping[str, Card], place: object) -> None:
    if faults := deck_faults(counts, cards):
        raise error_at(place, faults[0])
