"""A real server keeps the clocks. Their arithmetic is tested in `tests/play`."""

import time

from tests.hosting import eventually
from tests.server.scenario import DECK, PACK, open_window


def test_the_server_ends_a_match_that_nobody_has_open(server):
    me = server.guest()
    match = me.create(["me", "me"], moves=["R@a1", "R@b1"], clock={"bank": 1})
    eventually(lambda: match not in me.page())
    assert me.state(match)["outcome"] == {"winner": 1, "scores": [1, 1], "reason": "timeout"}


def test_the_clock_waits_for_the_second_player(server):
    red, blue = server.guest(), server.guest()
    match = red.create(["me", "open"], clock={"bank": 600})
    time.sleep(1.5)
    before_joining = time.monotonic()
    blue.post(f"matches/{match}/join")
    spent = 600 - red.state(match)["clock"]["banks"][0]
    assert spent <= time.monotonic() - before_joining + 0.1  # banks are rounded to a tenth


def test_in_a_timed_match_the_server_passes_for_a_player_who_does_not_answer(server):
    red, blue, match = server.pair("producer", DECK, options=PACK, decks=[DECK, None], clock={"bank": 600})
    asked = open_window([red.socket(match), blue.socket(match)])
    assert asked.state["clock"]["passes"]
    assert {"type": "pass", "seat": asked.state["seat"]} in asked.receive()["events"]
