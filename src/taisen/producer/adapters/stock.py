"""Deals the random stock from which a player builds a deck in a tournament."""

from collections import Counter
from random import Random

from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.game import Producer

EXTRA_CARDS = 40


def random_stock(game: Producer, rng: Random) -> tuple[list[str], list[str]]:
    """Returns a stock, and a deck within it for a player who builds none.

    The deck is a random starter deck, since cards drawn one by one seldom make a line of promotions. The
    rest of the stock is drawn from the whole pack.
    """
    pool = Counter(dict.fromkeys(game.pack.cards, COPIES))
    starters = list(game.starter_decks.values())
    deck = rng.choice(starters) if starters else _draw(pool, DECK_SIZE, rng)
    return sorted(deck + _draw(pool - Counter(deck), EXTRA_CARDS, rng)), deck


def _draw(pool: Counter[str], count: int, rng: Random) -> list[str]:
    return rng.sample(list(pool.elements()), min(count, pool.total()))
