"""The bodies of requests and responses. The OpenAPI document is made from them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from taisen.play.clock import Clock
from taisen.server.messages import Result
from taisen.server.names import Name

Deck = str | Annotated[list[str], Field(max_length=200)] | None
Holder = Annotated[str, Field(pattern=r"^(me|open|bot:[a-z]+)$")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False)


class LiveClock(Body):
    """Seconds: a bank for the game, and what each move adds to it."""

    bank: Annotated[float, Field(ge=1, le=3 * 3600)]
    increment: Annotated[float, Field(ge=0, le=180)] = 0

    def clock(self) -> Clock:
        return Clock(self.bank, self.increment)


class DailyClock(Body):
    """Days for each move."""

    days: Annotated[int, Field(ge=1, le=14)]

    def clock(self) -> Clock:
        return Clock(self.days * 24 * 3600, per_move=True)


class NewMatch(Body):
    game: str
    options: dict[str, str | int | bool] = {}
    seats: Annotated[list[Holder], Field(min_length=2, max_length=2)]
    decks: Annotated[list[Deck], Field(min_length=2, max_length=2)] | None = None
    lot: bool = False
    clock: LiveClock | DailyClock | None = None
    legs: Literal[1, 2] = 1
    moves: Annotated[list[str], Field(max_length=100)] = []
    """Moves to start from, such as a puzzle's."""


class Joining(Body):
    deck: Deck = None


class QueueRequest(Joining):
    game: str


class NewGuest(Body):
    name: Name | None = None
    program: bool = False
    """Whether rivals are told that this player is a bot."""


class Renaming(Body):
    name: Name


class Moderation(Body):
    name: Name | None = None
    banned: bool | None = None


class Created(BaseModel):
    id: str


class Joined(BaseModel):
    seat: int | None


class Token(BaseModel):
    token: str


class Pairing(BaseModel):
    match: str | None


class Profile(BaseModel):
    id: str
    name: str


class Ruleset(BaseModel):
    game: str
    rules: int
    options: dict[str, Any]


class Record(Ruleset):
    format: int
    seed: str
    decks: list[list[str]] = []
    moves: list[str]
    outcome: Result
