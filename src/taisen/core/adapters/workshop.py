"""The interface through which a game checks the decks and fields that players design."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from taisen.core.game import GameT


class Workshop(ABC, Generic[GameT]):
    """Reads and checks what players design for a game, such as decks or fields."""

    @abstractmethod
    def inspect(self, game: GameT, deck: list[str] | None, language: str) -> dict[str, Any]:
        """Returns what an editor shows of a design. While it has `faults`, it cannot be played."""

    @abstractmethod
    def read(self, game: GameT, text: str) -> dict[str, Any]:
        """Returns the `deck` or the `options` that a player has typed."""
