"""The bodies of the career's and the challenge's requests and responses."""

from datetime import date
from typing import Annotated

from pydantic import BaseModel, Field

from taisen.server.api.bodies import Body
from taisen.server.store.solo.challenges import ChallengeStanding

Cards = Annotated[list[str], Field(max_length=400)]


class SingerChoice(Body):
    singer: str


class DeckBody(Body):
    deck: Cards


class NewCareerMatch(Body):
    rival: str
    deck: Cards | None = None
    """It becomes the career's deck. Left out, it is that deck."""


class RewardChoice(Body):
    card: str | None = None


class NewChallengeMatch(DeckBody):
    ranked: bool
    day: str | None = None
    """The day that the deck was built for. If it has ended, the request is refused."""


class RivalStatus(BaseModel):
    id: str
    open: bool
    beaten: bool


class RewardReport(BaseModel):
    match: str
    rival: str
    won: bool
    cards: list[str]
    choices: list[str]


class CareerReport(BaseModel):
    singer: str
    stock: dict[str, int]
    deck: list[str]
    rivals: list[RivalStatus]
    new: list[str]
    rewards: list[RewardReport]
    games: int
    running: dict[str, str]
    """The unfinished matches, by rival."""


class RunMatchReport(BaseModel):
    match: str
    won: bool | None
    points: int | None


class ChallengeReport(BaseModel):
    day: date
    stock: dict[str, int]
    deck: list[str]
    rivals: list[str]
    ranked: list[RunMatchReport]
    practice: list[RunMatchReport]
    """The latest practice run."""
    streak: int
    standings: list[ChallengeStanding]
