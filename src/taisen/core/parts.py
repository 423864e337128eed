"""What a game gives the lab besides its rules. The catalog finds each part by name, when it is needed."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from typing import Any, Generic, TypeVar

from taisen.core.game import Game
from taisen.core.state import State
from taisen.core.tally import Fact, Tally

GameT = TypeVar("GameT", bound=Game[Any])


class Statistics(ABC, Generic[GameT]):
    """What is worth counting in this game, beyond who won."""

    def __init__(self, game: GameT) -> None:
        self.game = game

    def starter_decks(self) -> Mapping[str, list[str]]:
        """The decks that a simulation plays unless it is given others."""
        return {}

    @abstractmethod
    def facts(self, state: State[Any]) -> Iterator[Fact]:
        """What held in a finished game. There are only so many facts, which keeps a tally small."""

    @abstractmethod
    def figures(self, tally: Tally) -> dict[str, Any]:
        """What those facts come to, for scripts and for the game's `report.html`."""
