"""A pack as tables of numbers.

Singers are numbered in the pack's order. Cards are numbered in the order of their ids, so that sorting
cards by number hides the order in which they came.
"""

from enum import IntEnum, auto
from typing import Annotated

from taisen.producer.cards.schema import MAX_ABILITIES, MAX_CARDS, MAX_EFFECTS
from taisen.producer.structs import Int8, Int16, Int32, record

NONE = -1
"""In place of a card, a singer, a zone or a seat."""
UNSEEN = MAX_CARDS
"""In place of a card that a seat cannot see. Its row of the table is blank."""


class CardType(IntEnum):
    NONE = 0
    SINGER = auto()
    EVENT = auto()
    HAPPENING = auto()


class Verb(IntEnum):
    POPULARITY = 0
    EARN = auto()
    PAY = auto()
    DRAW = auto()
    REVEAL = auto()
    SHELVE = auto()
    VOICE = auto()
    CHORUS = auto()
    CANCEL = auto()
    FETCH = auto()
    RECOVER = auto()
    DISCARD = auto()
    ENCORE = auto()
    WEAKEN = auto()
    RETIRE = auto()
    EXPOSE = auto()
    REMOVE = auto()
    CLOSE = auto()
    STEAL = auto()
    ASPIRE = auto()
    QUICK = auto()
    EXTEND = auto()
    DUET = auto()


class Who(IntEnum):
    YOU = 0
    RIVAL = auto()
    BOTH = auto()


class Per(IntEnum):
    NONE = 0
    CLASS = auto()
    VOICE = auto()
    SINGER = auto()
    RIVAL_SINGER = auto()
    FACE_DOWN = auto()
    STAYING = auto()
    RETIRED_SINGER = auto()


class Only(IntEnum):
    NONE = 0
    BEHIND = auto()
    AHEAD = auto()
    POORER = auto()
    SOLO = auto()
    SECOND = auto()


class Among(IntEnum):
    """Where the things lie that an effect picks from."""

    NONE = 0
    STAGES = auto()
    ZONES = auto()
    HAND = auto()
    DECK = auto()
    RETIRED = auto()


class Answering(IntEnum):
    NONE = 0
    SINGER = auto()
    EVENT = auto()
    ABILITY = auto()
    HAPPENING = auto()
    END = auto()


@record
class Effect:
    amount: Int32
    cost: Int32
    up_to: Int8
    verb: Verb
    only: Only
    who: Who
    """Whom it acts on. For a pick, whose things it is among."""
    per: Per
    to_other: bool
    among: Among
    always_asks: bool
    """A choice among hidden cards is asked even with nothing to take, so that asking betrays nothing."""
    card_type: CardType
    singer: Int8
    """With `card_type`, what `fetch` may take."""


@record
class Effects:
    size: Int8
    items: Annotated[list[Effect], MAX_EFFECTS]


@record
class Ability:
    cost: Int32
    effects: Effects


@record
class Abilities:
    size: Int8
    items: Annotated[list[Ability], MAX_ABILITIES]


@record
class Filter:
    """What a singer on stage must be. Class and voice are minimums."""

    singer: Int8
    class_: Int8
    voice: Int16


@record
class When:
    answering: Answering
    behind: bool
    rival_popularity: Int16
    rival_funds: Int32


@record
class Card:
    type: CardType
    singer: Int8
    class_: Int8
    stays: Int8
    voice: Int16
    price: Int32
    """A singer's fee, or another card's cost."""
    needs: Filter
    """A singer's `promote`, or an event's `performer`."""
    when: When
    effects: Effects
    """For a singer, those of her arrival."""
    each_turn: Effects
    abilities: Abilities


@record
class PackTables:
    singer_count: Int8
    card_count: Int16
    cards: Annotated[list[Card], MAX_CARDS + 1]
