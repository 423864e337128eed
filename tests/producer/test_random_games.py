"""Whatever is played, with whatever pack, a game ends and every card stays accounted for."""

from collections import Counter
from itertools import cycle, product
from random import Random

import pytest

import taisen
from tests.producer.random_packs import full_deck, random_pack

GAME = taisen.game("producer")


def cards_of(state, seat):
    view = state.view(seat)
    side = view["players"][seat]
    return Counter(side["deck"]) + Counter(
        side["hand"]
        + side["retired"]
        + [place["card"] for place in (*side["stages"].values(), *side["zones"]) if place]
        + [m["card"] for m in view["pending"] if m["seat"] == seat and m["move"] in ("hire", "promote")]
    )


def test_ten_thousand_random_games_end_with_every_card_in_its_place():
    rng, decks = Random(0), GAME.starter_decks
    for seed, names in zip(range(10_000), cycle(product(decks, repeat=2))):
        state = GAME.start(seed, decks=names)
        while state.to_move is not None:
            state.play(rng.choice(state.legal_moves()))
        for seat, name in enumerate(names):
            assert cards_of(state, seat) == Counter(decks[name])


def test_a_hindrance_is_given_for_exactly_what_cannot_be_played():
    cards = GAME.describe("en")["cards"]
    kinds = {"singer": ("hire", "promote"), "event": ("event",), "happening": ("set",)}
    for seed in range(10):
        rng, state = Random(seed), GAME.start(seed)
        while state.to_move is not None:
            side = state.view(state.to_move)["players"][state.to_move]
            held = {f"{kind} {id_}" for id_ in side["hand"] for kind in kinds[cards[id_]["type"]]}
            held |= {f"happen {zone['card']}" for zone in side["zones"] if zone and zone["face"] != "up"}
            for singer, stage in side["stages"].items():
                further = range(2, len(cards[stage["card"]]["abilities"]) + 1)
                held |= {f"use {singer}", *(f"use {singer} {number}" for number in further)}
            playable = {
                move if move.startswith("use") else " ".join(move.split()[:2]) for move in state.legal_moves()
            }
            assert set(state.hindrances()) == held - playable
            state.play(rng.choice(state.legal_moves()))


@pytest.mark.parametrize("seed", range(60))
def test_every_game_ends_with_any_valid_pack(seed):
    rng = Random(seed)
    game = taisen.game("producer", pack=random_pack(rng))
    deck = full_deck(game.options["pack"])
    assert game.describe("ja") != game.describe("en")

    def tireless(view):
        moves = game.legal_moves(view)
        return rng.choice(moves[:-1] or moves)  # never ends a turn or passes of its own accord

    # With so little work a searcher mostly falls back on `normal`, so a few moves are appraised in full.
    bots = (game.bot(level, seed=seed, work=1) for level in ("easy", "master"))
    for choose in (tireless, *(bot.choose for bot in bots)):
        state = game.start(seed, decks=[deck, deck])
        while state.to_move is not None:
            assert len(state.moves) < 5_000
            view = state.view(state.to_move)
            if rng.random() < 0.005:
                assert list(game.appraise(view, seed=seed, work=1)) == state.legal_moves()
            if rng.random() < 0.2:
                sample = game.sample(view, seed=seed)
                assert sample.view(state.to_move) == view
                for seat in (0, 1):
                    assert cards_of(state, seat) == Counter(deck)
                    assert cards_of(sample, seat).total() == 50
                    assert max(cards_of(sample, seat).values()) == 3
            state.play(choose(view))
