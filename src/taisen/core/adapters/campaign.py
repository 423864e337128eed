"""The content that a game with decks gives to the solo career and the day's challenge."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct


class Start(Struct, frozen=True):
    """What comes with the choice of a singer."""

    deck: list[str]
    line: list[str]
    """Her own cards, in the order in which they are offered."""


class Rival(Struct, frozen=True):
    id: str
    level: str
    """One of the game's ordinary levels, which see no more than a person does."""
    deck: list[str]
    signature: str
    """The card that the first win over this rival brings."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Campaign(ABC):
    starts: Mapping[str, Start]
    """By singer. The first is the default."""
    rivals: Sequence[Rival]
    """Weakest first."""
    cards: Collection[str]
    deck_size: int
    max_copies: int
    goal: int
    """The score that wins a game."""

    @abstractmethod
    def describe(self, language: str) -> dict[str, Any]:
        """Returns what a page shows of the rivals: `rivals` by id, each with at least a `name`."""

    @abstractmethod
    def is_usable(self, card: str, others: Collection[str]) -> bool:
        """Whether a deck with those other cards can make good use of this one."""

    @abstractmethod
    def best_deck(self, stock: Counter[str], required: Sequence[str] = ()) -> list[str]:
        """Returns a good deck within the stock, which holds the required cards."""

    @abstractmethod
    def is_idle(self, moves: Sequence[str]) -> bool:
        """Whether a seat that made these moves has mostly let the game go by."""
