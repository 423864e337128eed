"""Testing a deck against the starter decks."""

import taisen
from taisen.server.jobs import deck_tests
from tests.server.jobs.inline_job import InlineJob
from tests.server.scenario import DECK, PACK

GAME = taisen.game("producer")
STARTER = next(iter(GAME.starter_decks.values()))


def test_with_no_time_at_all_every_starter_is_still_played_equally_often(monkeypatch):
    monkeypatch.setattr(deck_tests, "SECONDS", 0)
    overall, starters = InlineJob().finish(deck_tests.win_rates, deck_tests.make_trial(GAME, STARTER))
    assert overall.games >= deck_tests.MIN_GAMES
    assert [rate.games for rate in starters.values()] == len(starters) * [overall.games / len(starters)]


def test_a_deck_without_singers_loses_to_the_starters(server):
    cards = GAME.describe("en")["cards"]
    no_singers = 3 * [card for card in cards if cards[card]["type"] in ("event", "happening")]
    rates = server.guest().post("trials", {"game": "producer", "deck": no_singers[:50]})
    assert list(rates["starters"]) == list(GAME.starter_decks)
    games = sum(rate["games"] for rate in rates["starters"].values())
    assert games == rates["overall"]["games"] >= deck_tests.MIN_GAMES
    assert rates["overall"]["high"] < 0.5


def test_an_unfinished_deck_and_a_pack_without_starters_are_refused(server):
    me = server.guest()
    assert "not 49" in me.refusal("POST", "trials", {"game": "producer", "deck": STARTER[1:]})[1]
    without_starters = {"game": "producer", "options": PACK, "deck": DECK}
    assert "no starter decks" in me.refusal("POST", "trials", without_starters)[1]
