"""Builds a deck from a stock, by the measured worth of each card."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.types import Card, Filter, SingerCard
from taisen.producer.career.content import Worth

CopyWorth = Callable[[str, int], float]
"""The worth of one more copy of a card, given how many the deck has."""
MAX_SINGER_CARDS, MAX_OTHER_CARDS = 27, 25
"""A card's worth says nothing of the mix, and a hand of only singers or only events has nothing to do."""
TRAINED_VOICE = 20
"""How much voice a singer can be expected to gain by training on one card."""


class DeckBuilder:
    def __init__(self, pack: Pack, worth: Mapping[str, Worth]) -> None:
        self._pack, self._worth = pack, worth
        self._enablers = {id_: _enablers(pack, card) for id_, card in pack.cards.items()}

    def is_usable(self, card: str, others: Collection[str]) -> bool:
        """Whether one of the other cards leads up to this singer card, or can perform this event."""
        enablers = self._enablers[card]
        return enablers is None or not enablers.isdisjoint(others)

    def best_deck(self, stock: Counter[str], required: Sequence[str] = ()) -> list[str]:
        return self.fill(stock, required, partial(self.copy_worth, self.lead_singer(stock)))

    def copy_worth(self, lead: str, card: str, held: int) -> float:
        """The lead's own line comes before all else. A card that has not been measured counts as average."""
        singer_card = self._pack.singer_cards.get(card)
        if singer_card and singer_card.singer == lead and not held:
            return math.inf
        worth = self._worth.get(card)
        return worth.first.get(lead, 0) - worth.drop * held if worth else 0

    def lead_singer(self, stock: Counter[str]) -> str:
        """Returns the singer with the longest line of promotions in the stock, or else the most cards."""
        classes: dict[str, Counter[int]] = {singer: Counter() for singer in self._pack.singers}
        for id_, card in self._pack.singer_cards.items():
            classes[card.singer][card.class_] += stock[id_]

        def strength(singer: str) -> tuple[int, int]:
            held = classes[singer]
            first_gap = next(class_ for class_ in range(1, len(held) + 2) if not held[class_])
            return first_gap, held.total()

        return max(classes, key=strength)

    def fill(self, stock: Counter[str], required: Sequence[str], copy_worth: CopyWorth) -> list[str]:
        """Adds the best usable copy until the deck is whole, and returns it in the pack's order.

        What the required cards need comes first.
        """
        deck, singers = Counter(required), self._pack.singer_cards
        room = {True: MAX_SINGER_CARDS, False: MAX_OTHER_CARDS}
        for card in required:
            room[card in singers] -= 1

        def preference(card: str) -> tuple[bool, bool, bool, float]:
            has_room = room[card in singers] > 0
            return card in needed, self.is_usable(card, deck), has_room, copy_worth(card, deck[card])

        for _ in range(DECK_SIZE - len(required)):
            needed = self._lacking(deck)
            best = max((card for card in self._pack.cards if deck[card] < stock[card]), key=preference)
            deck[best] += 1
            room[best in singers] -= 1
        return [card for card in self._pack.cards for _ in range(deck[card])]

    def _lacking(self, deck: Collection[str]) -> set[str]:
        """Returns the singer cards that would make a card of the deck usable."""
        unusable = (card for card in deck if not self.is_usable(card, deck))
        return {enabler for card in unusable for enabler in self._enablers[card] or ()}


def _enablers(pack: Pack, card: Card) -> frozenset[str] | None:
    """Returns the singer cards of which this card needs one, or `None` if it needs nobody.

    A star could be promoted to from further down, but seldom is, since that takes so much training.
    """
    singers = pack.singer_cards.items()
    if card.type == "event":
        return frozenset(id_ for id_, singer in singers if _can_perform(singer, card.performer))
    if card.type == "singer" and card.promote:
        below = card.singer, card.class_ - 1
        return frozenset(id_ for id_, singer in singers if (singer.singer, singer.class_) == below)
    return None


def _can_perform(card: SingerCard, needed: Filter) -> bool:
    return (
        needed.singer in (None, card.singer)
        and card.class_ >= (needed.class_ or 1)
        and card.voice + TRAINED_VOICE >= (needed.voice or 0)
    )
