"""What a game gives the lab besides its rules. The catalog finds each part by name, when it is needed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from taisen.core.game import Game
from taisen.core.state import State
from taisen.core.tally import Fact, Tally

if TYPE_CHECKING:
    from numpy.typing import NDArray

GameT = TypeVar("GameT", bound=Game[Any])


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


class Inputs(ABC, Generic[GameT]):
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
