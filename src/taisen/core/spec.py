"""Everything that a game offers the rest of the package."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from taisen.core.adapters.balance import BalanceOptions, BalanceReport, RunJobs, ShowProgress
from taisen.core.adapters.campaign import Campaign
from taisen.core.adapters.command_line import CommandLine
from taisen.core.adapters.encoding import Encoding
from taisen.core.adapters.packs import Packs
from taisen.core.adapters.statistics import Statistics
from taisen.core.adapters.study import Study
from taisen.core.adapters.training import Trainer
from taisen.core.adapters.workshop import Workshop
from taisen.core.errors import InvalidInput
from taisen.core.game import GameT
from taisen.core.lessons import Teacher
from taisen.core.state import State
from taisen.core.translation import Phrase

T = TypeVar("T")

Solution = tuple[int, str | None]
"""Seat 0's margin with perfect play, and a best move."""
Solver = Callable[[State[Any], Callable[[float, Solution], None]], Solution]
"""Solves a position. The callback gets the share of the search that is done, and the best result so far."""
Autoplay = Callable[[Any, Sequence[str], Sequence[int]], bool]
"""Finishes a state's game as the seats' levels would with those seeds, only faster.

It returns `False`, and changes nothing, for bots that it cannot stand in for.
"""


@dataclass(frozen=True, kw_only=True)
class GameSpec(Generic[GameT]):
    """Describes one game. Only `game` and `view` are needed: the rest are optional capabilities."""

    game: type[GameT]
    view: type
    """The type of the game's views, for the OpenAPI document."""
    event: Any = None
    """The type of the game's events, such as a union of `TypedDict`s, for the OpenAPI document."""

    has_secrets: bool = False
    """With secrets, no move can be taken back and the record is private."""
    two_legs: bool = False
    """Whether the seat matters so much that a fair contest is a game in each seat, won on total scores."""
    pass_move: str | None = None
    """The move that declines to answer, in a game that has answer windows (see `State.answering`)."""
    stop_move: str | None = None
    """The move that ends the game early, where the rules allow it."""
    warm_up_options: Sequence[Mapping[str, Any]] = ({},)
    """Playing one game with each of these options compiles all the code that the game ever compiles."""
    hint_work: Callable[[GameT], int] = lambda game: 10_000
    """The `work` for `Game.appraise` that takes about 0.4 s of one core. Reviews are scaled from it too."""
    has_pages: bool = False
    """Whether the game has templates and scripts under `web/`. Without them it is played through the API."""
    moves_per_seat: Callable[[GameT], int] = lambda game: 40
    """The moves that a tournament's timetable allows each seat. A game that outlasts its round is stopped."""

    progress: Callable[[GameT, Any], Phrase] | None = None
    """Says, from a spectator's view, what tells this game from others in a list: its field and round, say."""
    endings: Mapping[str, Phrase] = field(default_factory=dict)
    """Says how a game ended, for those of the game's own reasons that a list should mention."""

    packs: Packs | None = None
    workshop: Workshop[GameT] | None = None
    command_line: CommandLine[GameT] | None = None
    teacher: Teacher | None = None
    statistics: Callable[[GameT], Statistics[GameT]] | None = None
    encoding: Callable[[GameT], Encoding] | None = None
    forecast: Callable[[GameT, Any], Any] | None = None
    """Turns a view into the view that the seat would have if the game ended as it stands."""
    solve: Solver | None = None
    study: Study[GameT] | None = None
    explain: Callable[[GameT, Any, str], Phrase] | None = None
    """Says, from a view, why one of its legal moves is good."""
    preview: Callable[[GameT, Any], Mapping[str, Any]] | None = None
    """Works out from a view what its seat's moves would do, for the game's page to show."""
    trainer: Callable[[GameT], Trainer] | None = None
    autoplay: Autoplay | None = None
    balance: Callable[[GameT, BalanceOptions, RunJobs, ShowProgress], BalanceReport] | None = None
    random_stock: Callable[[GameT, Random], tuple[list[str], list[str]]] | None = None
    """Deals a stock of cards to build a deck from, and returns it with a legal deck within it."""
    campaign: Callable[[GameT], Campaign] | None = None
    """The content of the solo career and of the day's challenge. One game has it, and `random_stock` too."""

    @property
    def name(self) -> str:
        return self.game.name

    @property
    def title(self) -> Phrase:
        return self.game.title

    @property
    def has_windows(self) -> bool:
        return self.pass_move is not None

    def require_legs(self, legs: int) -> None:
        if legs == 2 and not self.two_legs:
            raise InvalidInput("This game is played in one leg.")

    def require(self, capability: T | None) -> T:
        """Returns one of this spec's capabilities, or raises `InvalidInput` if the game lacks it."""
        if capability is None:
            raise InvalidInput("{game} does not offer this.", game=self.title)
        return capability
