"""The interfaces through which a game serves the command line, the lab and the workshop."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Meta, Struct

from taisen.core.game import Game
from taisen.core.state import State
from taisen.core.tally import Fact, Rate, Tally
from taisen.core.translation import Phrase

if TYPE_CHECKING:
    from numpy.typing import NDArray

GameT = TypeVar("GameT", bound=Game[Any])
ArgumentT = TypeVar("ArgumentT")
ResultT = TypeVar("ResultT")


class Statistics(ABC, Generic[GameT]):
    """What is worth counting in this game, beyond who won."""

    def __init__(self, game: GameT) -> None:
        self.game = game

    @abstractmethod
    def facts(self, state: State[Any]) -> Iterator[Fact]:
        """What held in a finished game. There are only so many facts, which keeps a tally small."""

    @abstractmethod
    def figures(self, tally: Tally) -> dict[str, Any]:
        """What those facts come to, for scripts and for the game's `report.html`."""


class Encoding(ABC):
    """Moves as numbers and views as arrays, for learners. Both are fixed by the game's options."""

    moves: list[str]
    """Every move that could ever be legal. An action is an index into it."""
    low: "NDArray[Any]"
    high: "NDArray[Any]"
    """The bounds of an observation, which also give its shape and type."""

    @abstractmethod
    def observation(self, view: Any) -> "NDArray[Any]": ...

    @abstractmethod
    def mask(self, state: State[Any]) -> bytearray:
        """For each of `moves`, 1 if the seat to move may make it."""


class Trainer(ABC):
    """Improves the computer for one game's options by self-play. Nothing changes until `save`."""

    @property
    @abstractmethod
    def file(self) -> Path:
        """Where the result is saved, and where the game's bots look for it."""

    @abstractmethod
    def train(self, games: int, *, seed: int, workers: int) -> Iterator[int]:
        """Yields the number of games played so far. It may be left at any point."""

    @abstractmethod
    def compare(self, games: int, *, seed: int) -> Rate:
        """Returns how the trained computer fares against the one that it started from."""

    @abstractmethod
    def save(self) -> None: ...


class CommandLine(ABC, Generic[GameT]):
    """The options and files that people give this game on a command line."""

    options: ClassVar[Mapping[str, tuple[type, str]]]
    """Each option's type and its line of help."""

    @abstractmethod
    def game(self, options: Mapping[str, Any]) -> GameT:
        """The game for options that may name files."""

    def deck(self, game: GameT, choice: str) -> list[str] | None:
        """The cards of a starter deck, or of a deck list in a file."""
        return game.deck(choice, 0)

    def schema(self) -> dict[str, Any] | None:
        """The JSON Schema of the files that designers write, for their editors."""
        return None

    @abstractmethod
    def check(self, file: Path, text: str, options: Mapping[str, Any], language: str) -> str | None:
        """What a sound file holds, or `None` if it is not for this game. A faulty one raises."""


class Packs(ABC):
    """Lists and selects the sets of cards that a game can be played with."""

    @abstractmethod
    def listing(self, folder: Path | None, language: str) -> list[dict[str, Any]]:
        """Returns each pack's `id`, `name` and, if it is broken, `fault`. The default pack comes first."""

    @abstractmethod
    def options(self, pack: str) -> dict[str, Any]:
        """Returns the game's options that select this pack."""


class Workshop(ABC, Generic[GameT]):
    """Reads and checks what players design for a game, such as decks or fields."""

    @abstractmethod
    def inspect(self, game: GameT, deck: list[str] | None, language: str) -> dict[str, Any]:
        """Returns what an editor shows of a design. While it has `faults`, it cannot be played."""

    @abstractmethod
    def read(self, game: GameT, text: str) -> dict[str, Any]:
        """Returns the `deck` or the `options` that a player has typed."""


class RunJobs(Protocol):
    """Calls `job` with each argument, anywhere, and yields the results in any order."""

    def __call__(
        self, job: Callable[[ArgumentT], ResultT], arguments: Iterable[ArgumentT], /
    ) -> Iterator[ResultT]: ...


class BalanceOptions(Struct, frozen=True, kw_only=True):
    seed: int = 0
    effort: Annotated[float, Meta(gt=0, le=1_000)] = 1.0
    """Multiplies every number of games."""
    train: bool = True
    """Whether the bots first learn the pack. If not, they play as the level `normal` does."""
    search: bool = True
    """Whether to search for the strongest decks."""
    decks: dict[str, list[str]] = {}
    """Further decks to measure against the starter decks."""
    threads: int = 1
    """For training, which runs in this process."""


class Finding(Struct, frozen=True):
    key: str
    sentence: Phrase
    aim: Phrase | None = None
    met: bool | None = None
    """`None` if there is no aim."""

    @property
    def mark(self) -> Phrase:
        if self.met is None:
            return Phrase("note")
        return Phrase("met") if self.met else Phrase("MISSED")


class BalanceReport(Struct, frozen=True):
    findings: list[Finding]
    figures: Any
    """A struct of all that was measured, for scripts and for the template."""
    template: str
    """The page with plots, by its path inside the package."""


ShowProgress = Callable[[float, str], None]
"""Takes the share of the work that is done, and a caption."""
