"""What a page shows on its tiles is what the engine then does, and each card is worded for its reader."""

import re
from collections import Counter
from random import Random

import taisen
from taisen.producer.previews import preview
from tests.producer.random_packs import full_deck, random_pack
from tests.producer.table import do, event, happening, singer

NUMBERS = "popularity", "funds", "voice"


def seen(table, seat):
    return preview(table.game.pack, table.view(seat))


def short(changes):
    return [(change["what"], change["seat"], change["amount"]) for change in changes]


def need(**lacking):
    return {"singer": None, "class": None, "voice": None} | lacking


def test_an_event_is_tried_with_each_performer_and_without_its_price(table):
    table.add(
        solo=event(do("popularity", 2, per="class"), do("draw", 2), cost=700),
        star=singer("beni", 4, promote={"voice": 0}),
    )
    table.deal(["ao-1", "star", "solo"])
    table.play("hire ao-1", "hire star")
    moves = seen(table, 0)["moves"]
    assert short(moves["event solo ao"]["now"]) == [("popularity", 0, 2), ("cards", 0, 2)]
    assert short(moves["event solo beni"]["now"]) == [("popularity", 0, 8), ("cards", 0, 2)]


def test_a_duet_is_tried_with_the_highest_partner_that_the_reader_knows(table):
    table.add(test=event(do("duet", 2), do("earn", 7)))
    table.deal(["ao-1", "ao-3", "beni-1", "test", "live", "live"], ["rumour"])
    table.play("hire ao-1", "end", "set rumour", "end")
    own = short(seen(table, 0)["moves"]["event test ao"]["now"])
    assert own == [("popularity", 0, 6), ("funds", 0, 7), ("duet", 0, 2)]
    table.play("event test ao")
    assert short(seen(table, 1)["pending"]["now"]) == [("funds", 0, 7), ("duet", 0, 2)]


def test_a_card_that_cannot_be_played_yet_is_tried_with_the_least_that_it_needs(table):
    table.add(
        hall=event(do("popularity", 3, per="class"), cost=90_000, performer={"class": 4}),
        duet=event(performer={"singer": "beni"}),
        aria=event(performer={"voice": 35}),
        first=singer("ao", 1),
    )
    table.deal(["first", "hall", "duet", "aria"])
    assert seen(table, 0)["needs"]["aria"] == need()
    table.play("hire first", "end")
    found = seen(table, 0)
    assert short(found["moves"]["event hall"]["now"]) == [("popularity", 0, 12)]
    wanted = {"hall": need(**{"class": 4}), "duet": need(singer="beni"), "aria": need(voice=25)}
    assert found["needs"].items() >= wanted.items()


def test_a_singer_says_what_her_promotion_still_needs(table):
    train = {"cost": 0, "effects": [do("voice", 10)]}
    table.add(
        one=singer("ao", 1, ability=train),
        two=singer("ao", 2, promote={"voice": 11}),
        three=singer("ao", 3, promote={"voice": 30}),
    )
    table.deal(["one", "two", "three", "one"])
    table.play("hire one")
    found = seen(table, 0)
    assert (found["needs"]["two"], found["needs"]["three"]) == (need(voice=1), need(**{"class": 2}))
    assert found["goals"] == {"ao": 11}
    assert "hire one" not in found["moves"]
    table.play("use ao")
    found = seen(table, 0)
    assert "two" not in found["needs"]
    assert short(found["moves"]["promote two"]["now"]) == [("popularity", 0, 2)]


def test_lasting_effects_are_shown_for_the_card_and_for_the_next_turn(table):
    table.add(
        diva=singer("ao", 3, promote={"voice": 0}, each_turn=[do("popularity", 3), do("pay", 500)]),
        tour=event(stays=2, each_turn=[do("popularity", 2, per="class")]),
    )
    table.deal(["diva", "tour"])
    table.play("hire diva")
    tour = seen(table, 0)["moves"]["event tour ao"]
    assert (tour["now"], short(tour["each_turn"]), tour["turns"]) == ([], [("popularity", 0, 6)], 2)
    table.play("event tour ao")
    for seat in 0, 1, None:
        first, second = seen(table, seat)["next_turn"]
        assert (short(first), second) == ([("popularity", 0, 9), ("funds", 0, -500)], [])


def test_an_answer_window_shows_the_pending_card_and_each_answer_apart(table):
    table.add(
        fee=event(do("pay", 100, who="rival", to="other"), do("weaken", 5), do("fetch")),
        storm=happening(do("cancel"), do("popularity", 100), when={"answering": "event"}),
        jeer=happening(do("earn", 7)),
    )
    table.deal(["ao-1", "fee"], ["storm", "jeer"])
    storm = [("cancel", 0, 0), ("popularity", 1, 100), ("win", 1, 0)]
    assert short(seen(table, 1)["moves"]["happen storm"]["now"]) == storm
    table.play("hire ao-1", "end", "set storm", "set jeer", "end", "event fee ao")
    found = seen(table, 1)
    assert short(found["pending"]["now"]) == [("funds", 1, -100), ("funds", 0, 100), ("fetch", 0, 1)]
    assert short(found["moves"]["happen storm"]["now"]) == storm
    assert short(found["moves"]["happen jeer"]["now"]) == [("funds", 1, 7)]


def numbers_changed_by(state, move):
    """Plays a move that nobody answers, and adds up its events. With a pick, that is left to another test."""
    state, since = state.copy(), len(state.moves)
    state.play(move)
    if state.answering:
        state.play("pass")
    if state.view(None)["phase"] == "pick":
        return None
    events, totals = state.events(None, since), Counter()
    resolved = [index for index, each in enumerate(events) if each["type"] == "resolve"]
    for each in events[resolved[0] :]:
        if each["type"] in NUMBERS:
            totals[each["type"], each["seat"]] += each["amount"]
    return {key: amount for key, amount in totals.items() if amount}


def test_with_any_pack_every_position_has_a_preview_and_a_legal_move_does_what_it_shows():
    compared = 0
    for seed in range(40):
        rng = Random(seed)
        pack = random_pack(rng)
        game = taisen.game("producer", pack=pack)
        state = game.start(seed, decks=[full_deck(pack)] * 2)
        while (seat := state.to_move) is not None and len(state.moves) < 60:
            preview(game.pack, state.view(1 - seat))
            moves = preview(game.pack, state.view(seat))["moves"]
            for move in moves.keys() & state.legal_moves() if "end" in state.legal_moves() else ():
                if (changed := numbers_changed_by(state, move)) is not None:
                    shown = short(moves[move]["now"])
                    assert {(what, who): n for what, who, n in shown if what in NUMBERS} == changed, move
                    compared += bool(changed)
            state.play(rng.choice(state.legal_moves()))
    assert compared > 500


def test_the_rivals_card_is_worded_for_its_reader(table):
    table.add(fee=happening(do("pay", 100, who="rival", to="other"), when={"answering": "singer"}))
    table.deal()
    english, japanese = (table.game.describe(language)["cards"]["fee"]["text"] for language in ("en", "ja"))
    assert [passage["rival_lines"] for passage in english] == [
        ["Only when you hire or promote."],
        ["You pay the rival 100."],
    ]
    assert japanese[1]["rival_lines"] == ["あなたは相手に資金を100支払う。"]


def test_no_sentence_about_one_player_reads_alike_for_both():
    sentences = set()
    for seed in range(100):
        for card in taisen.game("producer", pack=random_pack(Random(seed))).describe("en")["cards"].values():
            sentences |= {(each["meaning"], each["rival_meaning"]) for each in card["keywords"]}
            for passage in card["text"]:
                sentences |= {*zip(passage["lines"], passage["rival_lines"], strict=True)}
    personal = re.compile(r"\b([Yy]our?|rival)\b|^(Gain|Lose|Earn|Pay|Draw|Discard|Steal|Cancel)")
    assert len(sentences) > 500
    assert [own for own, rivals in sentences if own == rivals and personal.search(own)] == []
