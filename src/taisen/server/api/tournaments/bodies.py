"""The bodies of requests and responses about tournaments."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from taisen.play.tournament.config import DEFAULT_BUILD_SECONDS, DEFAULT_PAUSE_SECONDS, DeckRule, Format
from taisen.play.tournament.state import Phase, Result, Status
from taisen.server.api.bodies import Body, LiveClock
from taisen.server.names import Name

MAX_ROUNDS = 30
Seconds = Annotated[float, Field(ge=0, le=3600)]


class NewTournament(Body):
    game: str
    format: Format
    name: Name | None = None
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    """Left out, a Swiss tournament has 3 to 5, to fit 45 minutes, and a round robin as many as it needs."""
    options: dict[str, str | int | bool] = Field(default={})
    clock: LiveClock | None = None
    legs: Literal[1, 2] = 1
    pause: Seconds = DEFAULT_PAUSE_SECONDS
    decks: DeckRule = "own"
    build: Seconds = DEFAULT_BUILD_SECONDS
    """With `stock`, the time to build decks before the first round."""
    surprise: bool = False
    """Whether each round is played on a new random field, in place of the one in `options`."""


class Correction(Body):
    result: Result


class Estimate(BaseModel):
    rounds: int
    round_seconds: float
    max_seconds: float


class TournamentProgress(TypedDict):
    """What a page asks for every second. The rest needs to be read again only when `version` has changed.

    `seconds_left` counts down the round or the break, and `match` is the caller's running match.
    """

    version: int
    status: Literal["open", "running", "finished"]
    phase: Phase
    paused: bool
    round: int
    rounds: int
    seconds_left: float | None
    match: str | None


class TournamentStanding(TypedDict):
    player: str
    name: str | None
    status: Status
    points: float
    buchholz: float
    sonneborn_berger: float


class TournamentPairing(TypedDict):
    """`players` are in the seats of `match`, the first leg. A bye has one player and no match."""

    round: int
    board: int
    players: list[str]
    match: str | None
    result: Result | None


class TournamentEntry(TypedDict):
    """The caller's own entry. Nobody else is shown a player's deck or stock."""

    player: str
    status: Status
    deck: list[str] | None
    stock: list[str] | None
    may_change_deck: bool


class TournamentState(TournamentProgress):
    id: str
    name: str | None
    game: str
    format: Format
    decks: DeckRule
    organiser: str
    max_seconds: float
    standings: list[TournamentStanding]
    pairings: list[TournamentPairing]
    entry: TournamentEntry | None


class LiveBoard(TypedDict):
    """A game of the latest round as a spectator sees it. `players` are in the seats of this leg."""

    board: int
    match: str
    leg: int
    players: list[str | None]
    to_move: int | None
    view: dict[str, Any]
