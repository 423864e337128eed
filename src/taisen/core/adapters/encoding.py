"""The interface through which a game serves reinforcement learning."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from taisen.core.state import State

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Encoding(ABC):
    """Encodes moves as numbers and views as arrays, for learners. Both are fixed by the game's options."""

    moves: list[str]
    """Every move that could ever be legal. An action is an index into it."""
    low: "NDArray[Any]"
    high: "NDArray[Any]"
    """The bounds of an observation, which also give its shape and type."""

    @abstractmethod
    def observation(self, view: Any) -> "NDArray[Any]": ...

    @abstractmethod
    def mask(self, state: State[Any]) -> bytearray:
        """Returns a byte for each of `moves`: 1 if the seat to move may make it."""
