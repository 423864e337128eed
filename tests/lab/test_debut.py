"""The built-in pack: its cards are readable, and its games meet the aims of `taisen balance`."""

import json
import unicodedata
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest
from typer.testing import CliRunner

from taisen.cli import app
from taisen.producer import Producer
from taisen.producer.cards.constants import FIRST_FUNDS
from taisen.producer.cards.effects import Duet, Pay
from taisen.producer.cards.types import all_effects

FIRST_RELEASE = Path(__file__).parents[1] / "data" / "golden" / "debut-0.1.0.toml"


def test_decks_from_the_first_release_still_open():
    game, first = Producer(), Producer(pack=FIRST_RELEASE)
    assert game.starter_decks.keys() == first.starter_decks.keys()
    for id_, card in first.pack.cards.items():
        assert (game.pack.cards[id_].name, game.pack.cards[id_].type) == (card.name, card.type)


def test_each_singer_has_ten_classes_and_leads_a_starter_deck_that_holds_them_all():
    game = Producer()
    ladders = Counter((card.singer, card.class_) for card in game.pack.singer_cards.values())
    assert len(ladders) == ladders.total() == 50
    for singer, deck in zip(game.pack.singers, game.starter_decks.values(), strict=True):
        assert {f"{singer}-{class_}" for class_ in range(1, 11)} <= set(deck)


def test_every_promotion_takes_training_and_brings_the_next_class():
    cards = Producer().describe("en")["cards"]
    for id_, card in Producer().pack.singer_cards.items():
        if card.class_ > 1:
            below = cards[f"{card.singer}-{card.class_ - 1}"]
            assert card.promote.voice > below["voice"], id_
            assert below["keywords"][0]["name"] == "Aspire", id_
            assert [ability["name"] for ability in below["abilities"]][:2] == ["Train", "Work"], id_


def test_every_singer_has_a_use_for_a_spare_singer_card():
    for id_, card in Producer().pack.singer_cards.items():
        assert isinstance(card.abilities[-1].effects[0], Duet), id_


def test_only_two_cards_can_leave_the_rival_with_less_than_1000():
    """The rules tell a player to keep that much, and name the two."""
    pack, threats = Producer().pack, {}
    for id_, card in pack.cards.items():
        bills = [each for each in all_effects(card) if isinstance(each, Pay) and each.who != "you"]
        most = sum(bill.amount * (len(pack.singers) if bill.per else 1) for bill in bills)
        if most and (card.type != "happening" or card.when.rival_funds - most < 1_000):
            threats[id_] = most
    assert threats == {"tax-audit": 1_000, "sumire-8": 1_000}


def test_a_refund_and_a_repeat_are_worded_as_such():
    cards = Producer().describe("en")["cards"]
    assert [cards[id_]["text"][-1]["lines"] for id_ in ("tax-audit", "lost-demo")] == [
        ["The rival pays 1,000.", "Unless that bankrupts them, they get it back."],
        ["The rival discards a card of their choice.", "Then the same again."],
    ]


def test_nearly_half_of_each_starter_deck_can_open_the_game():
    """With 23 such cards, under 2% of first turns can get no singer."""
    game = Producer()
    affordable = {id_ for id_, card in game.pack.singer_cards.items() if card.fee <= FIRST_FUNDS} | {"scout"}
    assert min(sum(card in affordable for card in deck) for deck in game.starter_decks.values()) >= 23


def test_no_two_events_or_happenings_do_the_same():
    cards = [card for card in Producer().describe("en")["cards"].values() if card["type"] != "singer"]
    assert len({str(card["text"]) for card in cards}) == len(cards) >= 58


@pytest.mark.parametrize(("language", "widest"), [("en", 18), ("ja", 14)])
def test_each_card_is_short_and_has_a_flavour_of_its_own(language, widest):
    cards = Producer().describe(language)["cards"].values()
    assert len({card["flavour"] for card in cards} - {""}) == len(cards)
    for card in cards:
        assert sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in card["name"]) <= widest
        assert max(len(passage["lines"]) for passage in card["text"]) <= 3
        assert (card["fee"] or card["cost"]) % 500 == 0


def test_most_turns_play_a_card_and_normal_seldom_forgoes_a_promotion():
    game, turns = Producer(), Counter()
    bot = game.bot("normal", seed=0)
    for seed, decks in enumerate(list(permutations(game.starter_decks, 2)) * 3):
        state, has_played = game.start(seed, decks=decks), False
        while state.to_move is not None:
            move = bot.choose(state.view(state.to_move))
            has_played |= move.startswith(("hire", "promote", "event", "set"))
            if move == "end":
                may_promote = any(legal.startswith("promote") for legal in state.legal_moves())
                turns.update(all=1, without_a_card=not has_played, forgone=may_promote)
                has_played = False
            state.play(move)
    assert turns["without_a_card"] < 0.15 * turns["all"]
    assert turns["forgone"] < 0.08 * turns["all"]


def test_games_between_normal_bots_meet_the_aims():
    options = ["--no-train", "--no-search", "--workers", "1", "--json"]
    result = CliRunner().invoke(app, ["balance", *options], catch_exceptions=False)
    findings = [finding for finding in json.loads(result.stdout)["findings"] if finding["aim"]]
    assert len(findings) >= 12
    assert [finding["sentence"] for finding in findings if not finding["met"]] == []
