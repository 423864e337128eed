"""Moves as integers. A move packs its kind, a subject and a detail.

| kind | subject | detail |
| --- | --- | --- |
| hire, promote, set, discard | the card | |
| event | the card | the performer |
| happen | the card | 0 for the lowest copy, or else its zone, counted from 1 |
| use | the singer | the ability, counted from 0 |
| pick | the singer, zone or card | the `PickKind` |
"""

from enum import IntEnum, auto
from typing import Annotated

from taisen.producer.cards.constants import ZONES
from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.cards.schema import MAX_ABILITIES, MAX_SINGERS
from taisen.producer.structs import Int32, record, rule

SUBJECT_BITS, DETAIL_BITS = 9, 3
MAX_SUBJECT, MAX_DETAIL = (1 << SUBJECT_BITS) - 1, (1 << DETAIL_BITS) - 1
ANY_SINGER = MAX_DETAIL
"""The performer in a move that names none, or one who is not in the pack."""
MAX_MOVES = MAX_SINGERS * (DECK_SIZE + MAX_ABILITIES) + ZONES + 1
MAX_PENDING = 1 + 2 * ZONES
"""A move, and every happening that can answer it."""


class Kind(IntEnum):
    HIRE = 0
    PROMOTE = auto()
    EVENT = auto()
    HAPPEN = auto()
    USE = auto()
    END = auto()
    SET = auto()
    PASS = auto()
    PICK = auto()
    DISCARD = auto()


class PickKind(IntEnum):
    """What a pick names."""

    NONE = 0
    SINGER = auto()
    ZONE = auto()
    CARD = auto()


@record
class MoveList:
    items: Annotated[list[Int32], MAX_MOVES]
    size: Int32


@rule
def make_move(kind: Kind, subject: int, detail: int) -> int:
    return (kind << SUBJECT_BITS | subject) << DETAIL_BITS | detail


@rule
def kind_of(move: int) -> Kind:
    return move >> SUBJECT_BITS + DETAIL_BITS  # type: ignore[return-value]  # compiled, a kind is its number


@rule
def subject_of(move: int) -> int:
    return move >> DETAIL_BITS & MAX_SUBJECT


@rule
def detail_of(move: int) -> int:
    return move & MAX_DETAIL


@rule
def add_move(moves: MoveList, move: int) -> None:
    moves.items[moves.size] = move
    moves.size += 1
