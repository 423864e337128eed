"""The interface through which a game reads its options and files for the commands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, ClassVar, Generic

from taisen.core.game import GameT
from taisen.core.state import State

MovesReader = Callable[[GameT, str], State[Any]]
"""Returns the position after the moves in a text."""


class CommandLine(ABC, Generic[GameT]):
    """Reads the options and files that people give this game on a command line."""

    options: ClassVar[Mapping[str, tuple[type, str]]]
    """Each option's type and its line of help."""

    @abstractmethod
    def game(self, options: Mapping[str, Any]) -> GameT:
        """Makes the game from options that may name files."""

    def deck(self, game: GameT, choice: str) -> list[str] | None:
        """Returns the cards of a starter deck, or of a deck list in a file."""
        return game.deck(choice, 0)

    def moves_reader(self, text: str) -> MovesReader[GameT] | None:
        """Returns the reader for a text that lists this game's moves, or `None` for any other text."""
        return None

    def schema(self) -> dict[str, Any] | None:
        """Returns the JSON Schema of the files that designers write, for their editors."""
        return None

    def check_pack(self, file: Path, language: str) -> str | None:
        """Like `check`, for a pack, which need not be text."""
        return None

    @abstractmethod
    def check(self, file: Path, text: str, options: Mapping[str, Any], language: str) -> str | None:
        """Describes a valid file, or returns `None` if it is not for this game. A faulty one raises."""
