"""Deals the decks for self-play. Some come from builders, who improve them by the network's own opinion.

So whatever beats the network is soon dealt against it, and the network learns both to play and to resist it.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from taisen.producer.bots.network import Matrix
from taisen.producer.cards.constants import FIRST_HAND
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.piles import Pile
from taisen.producer.learning.decks import Deck
from taisen.producer.structs import fill, new

BUILT_SHARE = 0.3
"""How often a deck comes from a builder."""
LEARNING_RATE = 0.01
NOISE = 0.02
"""The most by which a builder overrates a card. It keeps many cards on trial."""
COPY_PENALTY = 0.008
"""A later copy is rated lower, so that a deck can settle on one or two."""
MAX_LOYALTY = 0.04
"""The most by which a card of the first deck is rated higher. It keeps the builders apart."""
RATED_TURNS = 10


class Builder:
    """Rates each card by what drawing it would lately have added to the chances of the builder's decks."""

    def __init__(self, pack: CompiledPack, origin: Deck) -> None:
        held = Counter(origin)
        self._is_original = np.array([[held[id_] > copy for copy in range(COPIES)] for id_ in pack.card_ids])
        # A ladder's cards are fetched as they are needed, so drawing one says little about its worth.
        self._is_kept = self._is_original & (np.arange(COPIES) == 0)
        self._is_kept[[pack.source.cards[id_].type != "singer" for id_ in pack.card_ids]] = False
        self._ratings = np.zeros((len(pack.card_ids), 1))

    def build(self, rng: Random) -> Pile:
        """Returns the deck of the best-rated cards. Those of the first deck get a head start."""
        noise = np.array([[NOISE * rng.random()] for _ in self._ratings])
        loyalty = MAX_LOYALTY * rng.random() * self._is_original
        by_copy = self._ratings + noise + loyalty - COPY_PENALTY * np.arange(COPIES)
        by_copy[self._is_kept] = np.inf
        deck = new(Pile)
        fill(deck, (np.argsort(-by_copy, axis=None, kind="stable")[:DECK_SIZE] // COPIES).tolist())
        return deck

    def learn(self, worths: Matrix) -> None:
        self._ratings += LEARNING_RATE * (worths[:, None] - self._ratings)


class DealtDeck(NamedTuple):
    cards: Pile
    builder: Builder | None = None
    rated_turn: int = 0
    """The turn at which the builder wants to know what each card would be worth."""


class Dealer:
    def __init__(self, pack: CompiledPack, decks: Sequence[Deck], origins: Sequence[Deck]) -> None:
        """Deals `decks` as they are, and starts a builder from each of `origins`."""
        self._decks = [pack.pile(deck) for deck in decks]
        self.builders = [Builder(pack, origin) for origin in origins]

    def deal(self, seat: int, rng: Random) -> DealtDeck:
        if not self.builders or rng.random() >= BUILT_SHARE:
            return DealtDeck(rng.choice(self._decks))
        # Each card that a game draws is as likely to be asked about, and the first hand holds several.
        own_turn = max(0, rng.randrange(-FIRST_HAND, RATED_TURNS))
        builder = rng.choice(self.builders)
        return DealtDeck(builder.build(rng), builder, rated_turn=2 * own_turn + seat + 1)
