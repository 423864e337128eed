"""The interface behind `taisen train`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path

from taisen.core.tally import Rate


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
