"""The types of the events: what one seat is told of all that happens.

The key `secret` holds a card's id, and only the event's own `seat` is given it.
"""

from typing import Literal, NotRequired, TypedDict

from taisen.producer.view import MoveView, Picked


class TurnEvent(TypedDict):
    type: Literal["turn"]
    seat: int
    turn: int


class PlainEvent(TypedDict):
    type: Literal["shuffle", "pass"]
    seat: int


class DrawEvent(TypedDict):
    type: Literal["draw"]
    seat: int
    secret: NotRequired[str]


class SetEvent(TypedDict):
    type: Literal["set"]
    seat: int
    zone: int
    secret: NotRequired[str]


class MoveEvent(MoveView):
    """A move joins the pending moves, or leaves them."""

    type: Literal["declare", "resolve", "cancel"]


class ArriveEvent(TypedDict):
    type: Literal["arrive"]
    seat: int
    card: str
    singer: str
    voice: int


class RetireEvent(TypedDict):
    type: Literal["retire"]
    seat: int
    card: str
    source: Literal["stage", "zone", "pending", "deck"]
    singer: NotRequired[str]
    zone: NotRequired[int]


class ScoreEvent(TypedDict):
    type: Literal["funds", "popularity"]
    seat: int
    amount: int
    total: int


class VoiceEvent(TypedDict):
    type: Literal["voice"]
    seat: int
    singer: str
    amount: int
    total: int


class PickEvent(TypedDict):
    """Whether a picked card becomes public is for the effect's own event to say."""

    type: Literal["pick"]
    seat: int
    what: Picked | Literal["none"]
    choice: NotRequired[str]
    secret: NotRequired[str]


class FetchEvent(TypedDict):
    type: Literal["fetch"]
    seat: int
    card: NotRequired[str]
    secret: NotRequired[str]


class CardEvent(TypedDict):
    type: Literal["discard", "recover", "reveal"]
    seat: int
    card: str


class ExposeEvent(TypedDict):
    type: Literal["expose"]
    seat: int
    zone: int
    card: str


class EncoreEvent(TypedDict):
    type: Literal["encore"]
    seat: int
    singer: str


class StayEvent(TypedDict):
    """An event card begins to stay, or has one turn fewer left."""

    type: Literal["stay", "countdown"]
    seat: int
    zone: int
    card: str
    turns: int


class EachTurnEvent(TypedDict):
    """A card's `each_turn` effects are about to run. A singer card has no `zone`."""

    type: Literal["each_turn"]
    seat: int
    card: str
    singer: str
    zone: int | None


class EndEvent(TypedDict):
    type: Literal["end"]
    winner: int | None
    reason: str


Event = (
    TurnEvent | PlainEvent | DrawEvent | SetEvent | MoveEvent | ArriveEvent | RetireEvent | ScoreEvent
    | VoiceEvent | PickEvent | FetchEvent | CardEvent | ExposeEvent | EncoreEvent | StayEvent | EachTurnEvent
    | EndEvent
)  # fmt: skip
