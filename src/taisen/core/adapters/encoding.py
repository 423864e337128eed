"""The interfaces through which a game serves reinforcement learning."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from taisen.core.state import State

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

NOBODY = -1
"""The seat to move in a game that is over."""
NO_ACTION = -1
"""In place of an action, for a game that is to stay as it is."""


class Encoding(ABC):
    """Encodes moves as numbers and views as arrays, for learners. Both are fixed by the game's options."""

    has_margin: ClassVar[bool] = False
    """Whether a result also tells by how much the game was won."""
    compiled_levels: ClassVar[Collection[str]] = ()
    """The levels for which `Batch.choose` works."""

    moves: list[str]
    """Every move that could ever be legal. An action is an index into it."""
    features: list[str]
    """A name for each index along an observation's last axis."""
    low: NDArray[Any]
    high: NDArray[Any]
    """The bounds of an observation, which also give its shape and type."""
    max_game_length: int
    """No game has more moves."""

    @abstractmethod
    def observation(self, state: State[Any], seat: int) -> NDArray[Any]:
        """Returns what the seat sees. States that give it equal views give it equal observations."""

    @abstractmethod
    def mask(self, state: State[Any]) -> NDArray[np.int8]:
        """Returns a number for each of `moves`: 1 if the seat to move may make it."""

    def result(self, state: State[Any]) -> float:
        """Scores a finished game for seat 0, from -1 to 1. It is above 0 for a win, and 0 for a draw."""
        assert state.outcome
        return {0: 1.0, 1: -1.0, None: 0.0}[state.outcome.winner]

    @abstractmethod
    def batch(self, size: int, decks: Sequence[Sequence[str]], *, shuffle: bool) -> Batch:
        """Returns room for that many games, which are dealt from those decks."""


class Batch(ABC):
    """Many games that move together in compiled code, which lets other threads run meanwhile.

    Arrays have a row for each game. Those that are passed in are contiguous, and nothing checks their values.
    """

    seats: NDArray[np.int64]
    """The seat to move, or `NOBODY`."""
    masks: NDArray[np.int8]
    """As `Encoding.mask`, in the games that are not over."""
    results: NDArray[np.float64]
    """As `Encoding.result`, in the games that are over."""

    @abstractmethod
    def deal(self, chosen: NDArray[np.bool_], decks: NDArray[np.int64], seeds: NDArray[np.int64]) -> None:
        """Starts the chosen games anew, with a fast shuffle. `decks` has the number of each seat's deck."""

    @abstractmethod
    def follow(self, states: Sequence[State[Any]]) -> None:
        """Gives games that have just been dealt the cards, and the later shuffles, of these new states."""

    @abstractmethod
    def play(self, actions: NDArray[np.int64]) -> None:
        """Plays a legal action, or `NO_ACTION`, in each game."""

    @abstractmethod
    def observe(self, rows: NDArray[np.int64], seats: NDArray[np.int64], observations: NDArray[Any]) -> None:
        """Writes one observation for each of `rows`: that game as `seats[row]` sees it."""

    @abstractmethod
    def state(self, row: int) -> State[Any]:
        """Returns a copy of a game that is not over."""

    def choose(self, level: str, chosen: NDArray[np.bool_]) -> NDArray[np.int64]:
        """Returns the actions of one of the `compiled_levels` in the chosen games, and else `NO_ACTION`."""
        raise NotImplementedError
