"""Measures each card by playing decks that hold it against the same decks without it."""

from collections import Counter
from collections.abc import Collection, Iterator
from random import Random

from taisen.core.tally import Fact, Tally, result_of
from taisen.producer.balance.arena import Arena
from taisen.producer.bots.storage import network_for
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.cards.pack import Pack
from taisen.producer.codec.pack import compile_pack
from taisen.producer.codec.views import ENDINGS
from taisen.producer.learning.decks import random_deck
from taisen.producer.structs import each

STRONG_RATE = 0.65
"""A card is too strong if it wins more than this, which is also the most that a pack's best deck should."""
BATCH_GAMES = 40
UNPLAYED_GAMES = 200
"""How long a card is given to be played at all."""
CLOSE_GAMES = 600
"""The games for a card that may be too strong, or that is looked at closely."""
RANDOM_DECKS = 100


def play_trial(pack: Pack, closely: Collection[str]) -> Tally:
    """Plays with each card until it is clearly not too strong. The same pack always gets the same games."""
    rng, compiled = Random(0), compile_pack(pack)
    arena = Arena(compiled, network_for(compiled), rng.getrandbits(64))
    starters = [list(Counter(deck.cards).elements()) for deck in pack.decks.values()]
    decks = [random_deck(pack, rng) for _ in range(RANDOM_DECKS)]
    decks += starters * (RANDOM_DECKS // max(len(starters), 1))
    tally = Tally.of()
    for card in pack.cards:
        while _needs_games(tally, card, closely=card in closely):
            for number in range(BATCH_GAMES):
                tally.counts.update(_play(arena, card, rng.choice(decks), number % 2, rng))
    return tally


def _needs_games(tally: Tally, card: str, *, closely: bool) -> bool:
    rate = tally.rate("card", card)
    if closely or rate.high > STRONG_RATE:
        return rate.games < CLOSE_GAMES
    return not tally.counts["played", card] and rate.games < UNPLAYED_GAMES


def _play(arena: Arena, card: str, base: list[str], seat: int, rng: Random) -> Iterator[Fact]:
    """Other cards of the deck fill the places of the card, even if they then number more than three."""
    others = [other for other in base if other != card]
    without = others + rng.sample(others, DECK_SIZE - len(others))
    deck = rng.sample(without, DECK_SIZE - COPIES) + [card] * COPIES
    winner = arena.play(arena.pack.pile(deck), arena.pack.pile(without), seat)
    yield "card", card, result_of(seat, winner)
    yield from (("held", each_card) for each_card in set(deck))
    yield from (("played", arena.pack.card_ids[number]) for number in each(arena.summary.played))
    yield "seat", 0, result_of(0, winner)
    yield "ending", ENDINGS[arena.position.ending]
    yield "turns", (arena.position.turn + 1) // 2
