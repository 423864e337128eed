"""Whatever is played, with whatever pack, a game ends and every card stays accounted for."""

from collections import Counter
from itertools import cycle, product
from random import Random

import pytest

import taisen
from tests.producer.table import do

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
            held |= {f"use {singer}" for singer in side["stages"]}
            playable = {" ".join(move.split()[:2]) for move in state.legal_moves()}
            assert set(state.hindrances()) == held - playable
            state.play(rng.choice(state.legal_moves()))


def random_pack(rng):
    """A valid pack of every verb. Its cards are cheap and few, which is when a loop would show."""
    singers = ["a", "b", "c"][: rng.randint(1, 3)]

    def effects(place):
        who = rng.choice(["you", "rival", "both"])
        per = rng.choice([None, "singer", "face_down", "rival_singer" if place == "happening" else "voice"])
        verbs = [
            do("popularity", rng.randint(-3, 3), who=who, per=per),
            do("earn", 500, who=who, per=per),
            do("pay", 500, who=who, to=rng.choice(["bank", "other"])),
            do("draw", rng.randint(0, 4), who=who),
            do("fetch", **rng.choice([{}, {"type": "happening"}, {"singer": "a"}])),
            do("discard", who=rng.choice(["you", "rival"])),
            do("retire", up_to=rng.randint(1, 10)),
            *(do(verb, rng.choice([0, 2, 10])) for verb in ("shelve", "chorus", "weaken")),
            *map(do, ("recover", "reveal", "expose", "remove")),
            do("cancel") if place == "happening" else do("voice", rng.choice([-10, 10])),
            do("recover" if place == "ability" else "encore"),
        ]
        only = rng.choice([None, None, None, "behind", "ahead", "poorer", "solo"])
        return [verb | {"only": only} for verb in rng.choices(verbs, k=rng.randint(0, 3))]

    def card(kind):
        price = rng.choice([0, 0, 100, 5_000])
        if kind == "singer":
            class_ = rng.choice([1, 1, 2, 3, 9, 10])
            return {
                "singer": rng.choice(singers),
                "class": class_,
                "fee": price,
                "voice": 10,
                "promote": {"voice": rng.choice([0, 20])} if class_ > 1 else None,
                "arrival": effects("arrival"),
                "ability": rng.choice([None, {"cost": 0, "effects": effects("ability")}]),
            }
        answering = rng.choice([None, None, None, "singer", "event", "ability", "happening", "end"])
        when = {"when": {"answering": answering}} if kind == "happening" else {}
        return {"cost": price, "effects": effects(kind), **when}

    kinds = rng.choices(["singer", "event", "happening"], [rng.random() + 0.01 for _ in range(3)], k=17)
    return {
        "name": {"en": "Random", "ja": "ランダム"},
        "singers": {id_: {"name": {"en": id_, "ja": id_}} for id_ in singers},
        "cards": {
            f"c{n}": {"type": kind, "name": {"en": f"c{n}", "ja": f"c{n}"}, **card(kind)}
            for n, kind in enumerate(kinds)
        },
    }


@pytest.mark.parametrize("seed", range(60))
def test_every_game_ends_with_any_valid_pack(seed):
    rng = Random(seed)
    game = taisen.game("producer", pack=random_pack(rng))
    deck = (list(game.pack.cards) * 3)[:50]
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
