"""Checks and completes decks that must lie within a stock."""

from collections import Counter
from collections.abc import Container, Sequence

from taisen.core import InvalidInput
from taisen.core.adapters.campaign import Campaign


def require_within(stock: Counter[str], cards: Sequence[str]) -> None:
    for card in Counter(cards) - stock:
        raise InvalidInput(
            "The deck has {n} of “{card}”, but your stock has {owned}.",
            n=cards.count(card),
            card=card[:60],
            owned=stock[card],
        )


def require_deck(campaign: Campaign, stock: Counter[str], deck: Sequence[str]) -> None:
    require_within(stock, deck)
    if len(deck) != campaign.deck_size:
        raise InvalidInput(
            "A deck holds exactly {size} cards, not {n}.", size=campaign.deck_size, n=len(deck)
        )


def suggest(
    campaign: Campaign, stock: Counter[str], cards: Sequence[str], new: Container[str] = ()
) -> list[str]:
    """Fills up a short deck, cuts a long one down to size, or replaces a whole one by the stock's best.

    The cards that made a deck too long were added last and on purpose, so they stay. So do the `new` cards
    of a whole deck, which the player has yet to try.
    """
    require_within(stock, cards)
    size = campaign.deck_size
    if len(cards) < size:
        return campaign.best_deck(stock, required=cards)
    if len(cards) > size:
        return campaign.best_deck(Counter(cards), required=cards[size:][-size:])
    return campaign.best_deck(stock, required=[card for card in cards if card in new])
