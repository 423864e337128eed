"""The interface through which a game adds its own figures to a simulation."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Generic

from taisen.core.game import GameT
from taisen.core.state import State
from taisen.core.tally import Fact, Tally


class Statistics(ABC, Generic[GameT]):
    """Counts what a simulation of this game should report, beyond who won."""

    def __init__(self, game: GameT) -> None:
        self.game = game

    @abstractmethod
    def facts(self, state: State[Any]) -> Iterator[Fact]:
        """Yields facts about a finished game. They come from a small set, which keeps a tally small."""

    @abstractmethod
    def figures(self, tally: Tally) -> dict[str, Any]:
        """Turns the counted facts into figures, for scripts and for the game's `report.html`."""
