"""Clocks and happening windows: their arithmetic on a match alone, then a real server keeping them."""

import time

import pytest

import taisen
from taisen.play import commands
from taisen.play.clock import ANSWER_SECONDS, BREAK_SECONDS, FIRST_MOVE_SECONDS, Clock
from taisen.play.config import MatchConfig, Seat
from taisen.play.deadlines import deadline, timeout_entry
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.play.rulesets import encode_ruleset
from taisen.play.series import QUICK
from taisen.play.successors import owed_leg
from tests.hosting import eventually, play
from tests.server.scenario import DECK, PACK, open_window


def timed(clock, *moves, **config):
    """A match of Territory that started at 100, after moves given as (move, time)."""
    seats = Seat(player="red"), Seat(player="blue")
    ruleset = encode_ruleset(taisen.game("territory", pieces=2))
    match = Match.of(MatchConfig.create(ruleset=ruleset, seats=seats, clock=clock, starts_at=100, **config))
    for move, at in moves:
        match = match.after(Entry(match.n, "move", match.to_move, move, at))
    return match


def test_a_bank_pays_for_thinking_and_gains_the_increment():
    match = timed(Clock(60, 5), ("R@a1", 110), ("R@b1", 112))
    assert (match.banks, deadline(match)) == ((55, 63), 167)
    assert timeout_entry(match, 166.9) is None
    assert match.after(timeout_entry(match, 500)).outcome == taisen.Outcome(1, (1, 1), "timeout")


def test_days_per_move_start_afresh_with_every_move():
    assert deadline(timed(Clock(86_400, per_move=True), ("R@a1", 80_000), ("R@b1", 160_000))) == 246_400


def test_who_never_moves_aborts_the_match_and_in_a_quick_match_soon():
    assert timeout_entry(timed(Clock(300), ("R@a1", 110)), 410).detail == "no_show"
    assert (
        timeout_entry(timed(Clock(300), ("R@a1", 110), kind=QUICK), 110 + FIRST_MOVE_SECONDS).detail
        == "no_show"
    )


def test_who_never_moves_in_the_second_leg_forfeits_both():
    moves = [(f"R@{cell}", 100) for cell in ("a1", "b1", "c1", "d1")]
    match = Match.of(owed_leg(timed(Clock(300), *moves, kind=QUICK, legs=2)))
    assert timeout_entry(match, 400 + BREAK_SECONDS - 1) is None
    end = match.after(timeout_entry(match, 400 + BREAK_SECONDS))
    assert end.series_result == taisen.Outcome(1, (0, 0), "timeout")


def test_a_rated_match_has_no_takebacks():
    assert "undo" not in commands.allowed(timed(Clock(300), ("R@a1", 110), kind=QUICK), "red")


def test_the_server_ends_a_match_that_nobody_has_open(server):
    red, blue, match = server.pair(clock={"bank": 3})
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    for socket in sockets:
        socket.close()
    eventually(lambda: match not in red.page())
    assert red.state(match)["outcome"] == {"winner": 1, "scores": [1, 1], "reason": "timeout"}


def test_the_clock_waits_for_the_second_player(server):
    red = server.guest()
    match = red.create(["me", "open"], clock={"bank": 30})
    time.sleep(2)
    server.guest().post(f"matches/{match}/join")
    assert red.state(match)["clock"]["banks"][0] > 28.5


def scenario(server, **config):
    red, blue, match = server.pair("producer", DECK, options=PACK, decks=[DECK, None], **config)
    return open_window([red.socket(match), blue.socket(match)])


def test_in_a_live_match_the_server_passes_after_five_free_seconds(server):
    asked = scenario(server, clock={"bank": 60})
    before = asked.state
    assert before["clock"]["passes"]
    assert ANSWER_SECONDS - 1 < before["clock"]["due"] <= ANSWER_SECONDS
    after = asked.receive()
    assert {"type": "pass", "seat": before["seat"]} in after["events"]
    assert after["clock"]["banks"][before["seat"]] == before["clock"]["banks"][before["seat"]]


def test_a_held_window_waits_on_the_holders_clock(server):
    asked = scenario(server, clock={"bank": 60})
    before = asked.ask("hold")
    assert not before["clock"]["passes"]
    with pytest.raises(TimeoutError):
        asked.receive(ANSWER_SECONDS + 1.5)
    after = asked.move("pass")
    assert after["clock"]["banks"][before["seat"]] < before["clock"]["banks"][before["seat"]] - 0.4


def test_in_an_untimed_match_a_window_waits(server):
    with pytest.raises(TimeoutError):
        scenario(server).receive(ANSWER_SECONDS + 1)
