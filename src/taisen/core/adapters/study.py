"""The interface through which a game with a solver serves the study board, komi and random fields."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from typing_extensions import TypedDict

from taisen.core.game import GameT
from taisen.core.state import State


class Analysis(TypedDict):
    """What a search found in a position. A value is seat 0's final score minus seat 1's, without komi."""

    values: dict[str, int]
    """The value after each legal move, with the mover's best first."""
    exact: list[str]
    """The moves whose values are those of perfect play. The other values are estimates."""
    value: int
    line: list[str]
    """The best moves of both seats, as far as the search looked."""
    proven: bool
    """Whether `value` and `line` are those of perfect play."""
    solved: bool
    """Whether every value is exact, so that more work would change nothing."""
    depth: int
    """The number of moves that the search looked ahead."""
    checkpoint: Any
    """Lets the next call go on from here, and can be pickled. It is `None` if that would gain nothing."""


class Study(ABC, Generic[GameT]):
    """Analyses this game's positions and fields. Every result is the same on any machine."""

    komi_samples: ClassVar[int]

    @abstractmethod
    def analyse(self, state: State[Any], work: int, checkpoint: Any = None) -> Analysis:
        """Values every legal move, and finds the best line, within that much work."""

    @abstractmethod
    def is_within_reach(self, state: State[Any]) -> bool:
        """Whether the position's value can be expected to be proven in a few seconds."""

    @abstractmethod
    def share(self, state: State[Any], value: int) -> float:
        """Converts a value of that position to the scale of `Game.appraise`."""

    @abstractmethod
    def growth(self, state: State[Any]) -> list[list[str]]:
        """Returns the boards that would follow if no more moves were made, beginning with this one."""

    @abstractmethod
    def link_options(self, game: GameT) -> dict[str, Any]:
        """Returns the shortest options that make this game, for a link."""

    @abstractmethod
    def read_moves(self, game: GameT, text: str) -> State[Any]:
        """Returns the position after moves as people type them."""

    @abstractmethod
    def sample_margin(self, game: GameT, seed: int) -> int:
        """Returns seat 0's margin in one quick game between strong players. It takes well under a second."""

    @abstractmethod
    def fairest_komi(self, margins: Sequence[int]) -> int:
        """Returns the komi that levels the games with the margins of the first `komi_samples` seeds."""

    @abstractmethod
    def random_field(self, seed: int | None) -> str:
        """Returns the text of a new field."""
