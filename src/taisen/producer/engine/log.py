"""The log of what has happened during a move, as numbers. `codec.events` makes each seat's events of it."""

from enum import IntEnum, auto
from typing import Annotated

from taisen.producer.cards.constants import ZONES
from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.cards.schema import MAX_EFFECTS, MAX_SINGERS
from taisen.producer.engine.moves import MAX_PENDING
from taisen.producer.structs import Int8, Int16, Int32, Int64, dtype_of, new, record, rule

MAX_EVENTS = (MAX_PENDING + MAX_SINGERS + ZONES) * (MAX_EFFECTS + 1) * DECK_SIZE
"""In one move every pending move may take effect and a turn may open, with each effect showing 50 cards."""
SPARE_EVENTS = 2_000
"""Further room in a log, so that it can take many moves at a time."""
MAX_TRANSCRIBED = 500


class EventType(IntEnum):
    TURN = 0
    DRAW = auto()
    SHUFFLE = auto()
    PASS = auto()
    SET = auto()
    DECLARE = auto()
    RESOLVE = auto()
    CANCEL = auto()
    ARRIVE = auto()
    RETIRE = auto()
    FUNDS = auto()
    POPULARITY = auto()
    VOICE = auto()
    PICK = auto()
    FETCH = auto()
    FETCH_SHOWN = auto()
    DISCARD = auto()
    RECOVER = auto()
    REVEAL = auto()
    EXPOSE = auto()
    ENCORE = auto()
    STAY = auto()
    EACH_TURN = auto()
    COUNTDOWN = auto()
    END = auto()


class Source(IntEnum):
    """Where a retiring card comes from."""

    STAGE = 0
    ZONE = auto()
    PENDING = auto()
    DECK = auto()


@record
class Entry:
    """An event in the log, secrets included. Each type sets only the fields that it needs."""

    type: EventType
    seat: Int8
    card: Int16
    singer: Int8
    zone: Int8
    ability: Int8
    detail: Int8
    """A move's `Kind`, a retiring card's `Source`, a pick's `PickKind`, or the `Ending`."""
    amount: Int64
    total: Int64


@record
class Log:
    items: Annotated[list[Entry], MAX_EVENTS + SPARE_EVENTS]
    size: Int32
    recording: bool
    """If so, each move needs room for `MAX_EVENTS`. If not, the log stays empty and anybody may share it."""


@record
class Transcript:
    """Moves that compiled code has made, and where the events of each begin in the log."""

    size: Int32
    moves: Annotated[list[Int32], MAX_TRANSCRIBED]
    starts: Annotated[list[Int32], MAX_TRANSCRIBED]


ENTRY_SIZE = dtype_of(Entry).itemsize
SILENT = new(Log)
"""The log for play whose events nobody reads."""


@rule
def transcribe(transcript: Transcript, log: Log, move: int) -> None:
    """Notes a move that is about to be played."""
    transcript.moves[transcript.size], transcript.starts[transcript.size] = move, log.size
    transcript.size += 1


@rule
def has_room(transcript: Transcript, log: Log) -> bool:
    """Whether both can take one more move."""
    return transcript.size < MAX_TRANSCRIBED and log.size <= SPARE_EVENTS
