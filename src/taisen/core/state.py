"""The base class of a game in progress."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

import msgspec

from taisen.core.errors import IllegalMove, InvalidInput
from taisen.core.record import FORMAT, Deal, Outcome, Record
from taisen.core.translation import Phrase

if TYPE_CHECKING:
    from taisen.core.game import Game

ViewT = TypeVar("ViewT")
Event = Mapping[str, Any]


class State(ABC, Generic[ViewT]):
    """A game's full state, secrets included. Secrets leave it only through `view` and `events`."""

    __slots__ = ("_deal", "game", "moves", "outcome", "to_move")

    def __init__(self, game: "Game[ViewT]", deal: Deal | None) -> None:
        """`deal` is `None` in a sampled state, which has no past to record."""
        self.game = game
        self._deal = deal
        self.moves: list[str] = []
        self.to_move: int | None = 0
        self.outcome: Outcome | None = None

    def play(self, move: str) -> None:
        """Makes a move for the seat to move, or raises `IllegalMove` and changes nothing."""
        if self.to_move is None:
            raise IllegalMove("The game is over.")
        if not isinstance(move, str):
            raise IllegalMove("A move is text, not {kind}.", kind=type(move).__name__)
        self._play(move)
        self.moves.append(str(move))  # a record could not hold the kind of string that NumPy picks

    def view(self, seat: int | None) -> ViewT:
        """Returns what that seat knows now, ready for JSON. `None` is a spectator."""
        return self._view(_checked_seat(seat))

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """Returns what that seat saw happen, leaving out the first `since` moves."""
        return self._events(_checked_seat(seat), max(0, since))

    def record(self) -> dict[str, Any]:
        """Returns the game so far, ready for JSON and for `taisen.replay`. It holds both seats' secrets."""
        if self._deal is None:
            raise InvalidInput("A sampled state has no record.")
        record = Record(
            format=FORMAT,
            game=self.game.name,
            rules=self.game.rules,
            options=self.game.stored_options,
            seed=f"{self._deal.seed:032x}",
            decks=self._deal.decks,
            shuffle=self._deal.shuffle,
            moves=self.moves,
            outcome=self.outcome,
        )
        return msgspec.json.decode(msgspec.json.encode(record), type=dict[str, Any])

    def text(self, seat: int | None = None) -> str:
        """Draws that seat's view as text. A state prints as a spectator sees it."""
        return self._text(self.view(seat))

    def svg(self, seat: int | None = None) -> str:
        """Draws that seat's view as SVG. A notebook shows a state as a spectator sees it."""
        return self._svg(self.view(seat))

    __repr__, _repr_svg_ = text, svg

    @property
    def answering(self) -> bool:
        """Whether the seat to move is only being asked to answer, so that `pass` is legal.

        How long an answer takes could betray a hidden card, so a server paces these moves.
        """
        return False

    def hindrances(self) -> dict[str, Phrase]:
        """Maps each move that the seat to move might try, but cannot make, to the reason."""
        return {}

    @property
    @abstractmethod
    def scores(self) -> tuple[int, int]:
        """The seats' public scores as they stand."""

    @abstractmethod
    def legal_moves(self) -> list[str]:
        """Lists the distinct moves of the seat to move."""

    @abstractmethod
    def copy(self) -> Self:
        """Returns a state that shares nothing mutable with this one."""

    @abstractmethod
    def _play(self, move: str) -> None: ...

    @abstractmethod
    def _view(self, seat: int | None) -> ViewT: ...

    @abstractmethod
    def _events(self, seat: int | None, since: int) -> list[Event]: ...

    @abstractmethod
    def _text(self, view: ViewT) -> str: ...

    @abstractmethod
    def _svg(self, view: ViewT) -> str: ...

    def _base_copy(self) -> Self:
        """Begins a copy: returns a new state in which only this class's attributes are set."""
        copy = object.__new__(type(self))
        copy.game, copy._deal, copy.moves = self.game, self._deal, self.moves.copy()
        copy.to_move, copy.outcome = self.to_move, self.outcome
        return copy


def _checked_seat(seat: int | None) -> int | None:
    if seat not in (0, 1, None):
        raise InvalidInput("A seat is 0, 1, or None for a spectator.")
    return None if seat is None else int(seat)
