"""The types of a view: all that one seat can see."""

from typing import Literal, NotRequired, TypedDict

from taisen.producer.cards.effects.base import Among

Phase = Literal["main", "answer", "pick", "discard", "over"]
MoveKind = Literal["hire", "promote", "event", "happen", "use", "end"]
Face = Literal["down", "exposed", "up"]
"""An exposed card lies face down, but everybody has seen it. A card is up while it is played or stays."""
Picked = Literal["singer", "zone", "card"]


class MoveView(TypedDict):
    move: MoveKind
    seat: int
    card: str | None
    singer: str | None
    zone: int | None
    ability: NotRequired[int]
    """2 or 3, for a singer's second or third ability."""


class StageView(TypedDict):
    card: str
    voice: int


class ZoneView(TypedDict):
    card: str | None
    face: Face
    turns: NotRequired[int]
    """For an event that stays: how many more of its owner's turns it runs in."""
    singer: NotRequired[str]
    """For an event that stays: its performer."""


class PlayerView(TypedDict):
    funds: int
    popularity: int
    stages: dict[str, StageView]
    performed: list[str]
    zones: list[ZoneView | None]
    hand: list[str] | None
    hand_size: int
    shown: list[str]
    deck: dict[str, int] | None
    deck_size: int
    retired: list[str]


class PickView(TypedDict):
    what: Picked
    verb: str
    source: MoveView
    step: int
    owner: int
    """The seat whose things are picked from."""
    among: Among


class OutcomeView(TypedDict):
    winner: int | None
    scores: list[int]
    reason: str


class View(TypedDict):
    seat: int | None
    to_move: int | None
    active: int
    turn: int
    phase: Phase
    players: list[PlayerView]
    pending: list[MoveView]
    pick: PickView | None
    outcome: OutcomeView | None
