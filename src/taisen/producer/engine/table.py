"""Everything that lies on the table, as one record that is copied in a few nanoseconds."""

from enum import IntEnum, auto
from typing import Annotated, NamedTuple

from taisen.producer.cards.constants import ZONES
from taisen.producer.cards.schema import MAX_SINGERS
from taisen.producer.engine.log import Log
from taisen.producer.engine.moves import MAX_PENDING, Kind
from taisen.producer.engine.pack import PackTables
from taisen.producer.engine.piles import Pile
from taisen.producer.structs import Int8, Int16, Int32, Int64, record


class Phase(IntEnum):
    """What the game waits for."""

    MAIN = 0
    ANSWER = auto()
    PICK = auto()
    DISCARD = auto()
    OVER = auto()
    SHUFFLE = auto()
    """The caller must shuffle the deck of `to_move`, and then call `resume`."""
    # The rest are the steps that the game takes by itself. No caller sees them.
    OFFERING_ANSWER = auto()
    TAKING_EFFECT = auto()
    RUNNING_EFFECTS = auto()
    CLOSING_TURN = auto()
    OPENING_TURN = auto()


class Ending(IntEnum):
    NONE = 0
    POPULARITY = auto()
    BANKRUPTCY = auto()
    DECK = auto()


class Face(IntEnum):
    EMPTY = 0
    DOWN = auto()
    EXPOSED = auto()
    """Still face down, but everybody has seen it."""
    UP = auto()


@record
class Stage:
    class_: Int8
    """0 while the stage is empty."""
    card: Int16
    voice: Int32


@record
class Zone:
    face: Face
    turns_left: Int8
    """Above 0 for an event that stays."""
    performer: Int8
    """Of an event that stays."""
    card: Int16


@record
class Player:
    funds: Int64
    popularity: Int64
    seat: Int8
    stages: Annotated[list[Stage], MAX_SINGERS]
    zones: Annotated[list[Zone], ZONES]
    singers: Pile
    """The singers on stage, in the order in which their cards arrived."""
    performed: Pile
    """The singers whose stages have performed this turn."""
    hand: Pile
    shown: Pile
    """The cards that everybody knows to be in the hand."""
    deck: Pile
    """The top card is last."""
    retired: Pile


@record
class Declared:
    """A move that has been declared, and so can be answered."""

    kind: Kind
    seat: Int8
    card: Int16
    singer: Int8
    """The performer, or the singer who is to arrive."""
    zone: Int8
    ability: Int8


@record
class Pending:
    size: Int8
    items: Annotated[list[Declared], MAX_PENDING]
    """The top move is last."""


@record
class Position:
    players: Annotated[list[Player], 2]
    turn: Int16
    phase: Phase
    to_move: Int8
    ending: Ending
    winner: Int8
    pending: Pending
    running: Declared
    """The move whose effects are running."""
    step: Int8
    """Which of its effects is next, or is waiting for a pick."""


class Table(NamedTuple):
    """What every rule is given: the position, the pack that it is played with, and the log that it tells."""

    position: Position
    pack: PackTables
    log: Log
