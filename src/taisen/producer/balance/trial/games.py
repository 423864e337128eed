"""Plays games in which every card of a pack gets drawn, and counts how each card fares."""

from collections.abc import Iterator
from random import Random

from taisen.core.tally import Fact, Tally, result_of
from taisen.producer.balance.arena import Arena
from taisen.producer.bots.storage import network_for
from taisen.producer.cards.pack import Pack
from taisen.producer.codec.pack import compile_pack
from taisen.producer.codec.views import ENDINGS
from taisen.producer.learning.decks import blend, random_deck
from taisen.producer.structs import each

GAMES = 6_000
BASE_DECKS = 200
SWAPS = 8
"""How many cards of each deck give way to cards picked at random, so that those in no deck are tried too."""
EARLY_TURNS = 3
"""Only cards drawn within these turns count towards winning. Later draws also say that the game was long."""


def play_trial(pack: Pack, games: int = GAMES) -> Tally:
    """Plays starter decks and random decks against each other. The same pack always gets the same games."""
    rng, compiled = Random(0), compile_pack(pack)
    arena = Arena(compiled, network_for(compiled), rng.getrandbits(64))
    starters = [[id_ for id_, n in deck.cards.items() for _ in range(n)] for deck in pack.decks.values()]
    decks = [random_deck(pack, rng) for _ in range(BASE_DECKS)]
    decks += starters * (BASE_DECKS // max(len(starters), 1))
    facts = list[Fact]()
    for number in range(games):
        deck, rival = (
            compiled.pile(blend(rng.choice(decks), [*pack.cards] * 2, SWAPS, rng)) for _ in range(2)
        )
        seat = number % 2
        facts += _facts(arena, seat, winner=arena.play(deck, rival, seat))
    return Tally.of(facts)


def _facts(arena: Arena, seat: int, winner: int | None) -> Iterator[Fact]:
    summary, ids = arena.summary, arena.pack.card_ids
    draws = list(zip(each(summary.drawn), each(summary.drawn_after), strict=True))
    for card in {card for card, turns in draws if turns < EARLY_TURNS}:
        yield "early", ids[card], result_of(seat, winner)
    for card in {card for card, _ in draws}:
        yield "drawn", ids[card]
    for card in set(each(summary.played)):
        yield "played", ids[card]
    yield "seat", 0, result_of(0, winner)
    yield "ending", ENDINGS[arena.position.ending]
    yield "turns", (arena.position.turn + 1) // 2
