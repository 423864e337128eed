"""The interfaces through which a game offers packs, and checks what players design."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any, Generic

from taisen.core.game import GameT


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
