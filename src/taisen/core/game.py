"""The base class of games. A `Game` is the rules together with the options that both players know."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, Self, TypeVar

from taisen.core.bot import Bot, Budget, RandomBot, ViewCheckingBot
from taisen.core.errors import IllegalMove, InvalidInput, error_at, validate
from taisen.core.record import Deal, Record
from taisen.core.rng import resolve_seed
from taisen.core.state import State, ViewT
from taisen.core.translation import Phrase

DeckChoice = str | Sequence[str] | None
"""A starter deck's name, a list of card ids, or `None` for the seat's default."""


class Game(ABC, Generic[ViewT]):
    name: ClassVar[str]
    title: ClassVar[Phrase]
    rules: ClassVar[int]
    """Rises whenever the same moves would lead to another state."""
    levels: ClassVar[tuple[str, ...]]
    """The computer's levels, weakest first."""
    sandbox = False
    """Whether its options let a player go beyond the legal moves, to try things out."""

    @abstractmethod
    def __init__(self, /, **options: Any) -> None: ...

    @classmethod
    def from_json(cls, options: Mapping[str, Any], packs: Path | None = None) -> Self:
        """Makes the game from a record's or a request's options, which reach no file outside `packs`."""
        return cls(**options)

    @property
    @abstractmethod
    def options(self) -> dict[str, Any]:
        """Every option, ready for JSON, with content in place of names, so that it outlives its sources."""

    @property
    def stored_options(self) -> dict[str, Any]:
        """The options as records and matches hold them."""
        return self.options

    def describe(self, language: str) -> dict[str, Any]:
        """Returns what a page needs, beyond views, to draw this game."""
        return self.options

    @property
    def starter_decks(self) -> dict[str, list[str]]:
        """The ready-made decks by name."""
        return {}

    def deck(self, choice: DeckChoice, seat: int) -> list[str] | None:
        """Returns the checked cards of a seat's deck, or `None` in a game without decks."""
        if choice is not None:
            raise InvalidInput("This game has no decks.")
        return None

    def start(
        self, seed: int | None = None, *, decks: Sequence[DeckChoice] | None = None, shuffle: bool = True
    ) -> State[ViewT]:
        """Starts a new game. With no seed, a secret random one is drawn."""
        choices = (None, None) if decks is None else decks
        if isinstance(choices, str) or not isinstance(choices, Sequence) or len(choices) != 2:
            raise InvalidInput("“decks” needs two entries, one for each seat.")
        dealt = [cards for seat, choice in enumerate(choices) if (cards := self.deck(choice, seat))]
        return self._start(Deal(resolve_seed(seed), dealt or None, validate(shuffle, bool, "shuffle")))

    def require_rules(self, version: int) -> None:
        if version != self.rules:
            raise InvalidInput(
                "This record needs version {wanted} of the rules, and this release has version {known}.",
                wanted=version,
                known=self.rules,
            )

    def replay(self, record: Record) -> State[ViewT]:
        self.require_rules(record.rules)
        state = self.start(int(record.seed, 16), decks=record.decks, shuffle=record.shuffle)
        for number, move in enumerate(record.moves, 1):
            try:
                state.play(move)
            except IllegalMove as error:
                place = Phrase("Move {number} of the record", number=number)
                raise error_at(place, error.reason) from None
        # A match can also end outside the rules, as by resigning: then the moves lead to no outcome.
        if state.outcome and record.outcome and state.outcome != record.outcome:
            raise InvalidInput("The record's moves do not lead to its outcome.")
        return state

    def level(self, name: str) -> str:
        """Returns the name if it is one of `levels`, and otherwise raises `InvalidInput`."""
        if name not in self.levels:
            raise InvalidInput(
                "There is no level “{name}”. Choose from: {names}.", name=name, names=", ".join(self.levels)
            )
        return name

    def bot(
        self, level: str, *, seed: int | None = None, seconds: float = 1.0, work: int | None = None
    ) -> Bot[ViewT]:
        """Makes a computer player. With `work` in place of `seconds`, a seed plays alike on any machine."""
        self.level(level)
        rng = Random(resolve_seed(seed))
        budget = Budget.of(seconds, work)
        bot = RandomBot(self.legal_moves, rng) if level == "random" else self._bot(level, rng, budget)
        return ViewCheckingBot(bot)

    @abstractmethod
    def legal_moves(self, view: ViewT) -> list[str]:
        """Lists the moves of the seat whose view it is: none while it waits, and none for a spectator."""

    @abstractmethod
    def sample(self, view: ViewT, seed: int | None = None) -> State[ViewT]:
        """Returns a state that gives the seat an equal view, with everything hidden from it drawn anew."""

    @abstractmethod
    def appraise(
        self, view: ViewT, *, seed: int | None = None, seconds: float = 1.0, work: int | None = None
    ) -> dict[str, float]:
        """Scores each move of the viewing seat from 0 to 1, where 0.5 is an even game."""

    @abstractmethod
    def _start(self, deal: Deal) -> State[ViewT]: ...

    @abstractmethod
    def _bot(self, level: str, rng: Random, budget: Budget) -> Bot[ViewT]: ...


GameT = TypeVar("GameT", bound=Game[Any])
