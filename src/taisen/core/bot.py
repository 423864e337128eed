"""The interface of computer players, their budget, and the random player."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Annotated, Generic, Protocol, Self, TypeVar, cast

from msgspec import Meta, Struct

from taisen.core.errors import InvalidInput, validate

ViewT = TypeVar("ViewT", contravariant=True)


class Bot(Protocol[ViewT]):
    """Anything that picks a move from a view. It never gets a state, so it cannot cheat."""

    def choose(self, view: ViewT, /) -> str: ...


class Budget(Struct, frozen=True):
    """The most that a bot may spend on a move. `work` replaces `seconds` and is the same on any machine."""

    seconds: Annotated[float, Meta(gt=0)] = 1.0
    work: Annotated[int, Meta(gt=0)] | None = None

    @classmethod
    def of(cls, seconds: float, work: int | None = None) -> Self:
        return validate({"seconds": seconds, "work": work}, cls, "bot")


class ViewCheckingBot(Generic[ViewT]):
    """Wraps a bot, and raises `InvalidInput` for a view in which there is nothing to choose."""

    def __init__(self, bot: Bot[ViewT]) -> None:
        self._bot = bot

    def choose(self, view: ViewT) -> str:
        seats = cast("Mapping[str, int | None]", view)
        if seats["to_move"] is None or seats["seat"] != seats["to_move"]:
            raise InvalidInput("A bot needs the view of the seat to move: state.view(state.to_move).")
        return self._bot.choose(view)


class RandomBot(Generic[ViewT]):
    def __init__(self, legal_moves: Callable[[ViewT], list[str]], rng: Random) -> None:
        self._legal_moves = legal_moves
        self._rng = rng

    def choose(self, view: ViewT) -> str:
        return self._rng.choice(self._legal_moves(view))
