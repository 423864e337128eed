"""Clocks, answer windows and what the server does when time is up."""

from msgspec.structs import replace

import taisen
from taisen.play import commands
from taisen.play.clock import ANSWER_SECONDS, BREAK_SECONDS, FIRST_MOVE_SECONDS, Clock
from taisen.play.config import MatchConfig, Seat
from taisen.play.deadlines import deadline, timeout_entry
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.play.next_match import owed_leg
from taisen.play.rulesets import encode_ruleset
from taisen.play.series import QUICK
from tests.server.scenario import DECK, PACK_FILE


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


def in_window(clock):
    """A match of Producer in which a player was asked at 100 whether to answer."""
    seats = Seat(player="red", deck=DECK), Seat(player="blue", deck=DECK)
    ruleset = encode_ruleset(taisen.game("producer", pack=PACK_FILE))
    match = Match.of(MatchConfig.create(ruleset=ruleset, seats=seats, clock=clock, seed=1, starts_at=100))
    while not match.state.answering:
        move = next((move for move in match.state.legal_moves() if move.startswith("set")), "end")
        match = match.after(Entry(match.n, "move", match.to_move, move, 100))
    return match


def test_the_server_passes_after_some_free_seconds():
    match = in_window(Clock(60))
    assert timeout_entry(match, 100 + ANSWER_SECONDS - 0.1) is None
    passed = match.after(timeout_entry(match, 500))
    assert (passed.state.moves[-1], passed.banks) == ("pass", (60, 60))


def test_a_held_window_waits_on_the_holders_clock():
    asked = in_window(Clock(60))
    seat = asked.to_move
    hold = commands.decide(asked, asked.config.seats[seat].player, commands.Command("hold"), 101)
    seats = tuple(
        replace(each, **hold.values) if number == seat else each
        for number, each in enumerate(asked.config.seats)
    )
    held = replace(asked, config=replace(asked.config, seats=seats))
    assert deadline(held) == 100 + ANSWER_SECONDS + 60
    assert held.after(Entry(held.n, "move", seat, "pass", 100 + ANSWER_SECONDS + 7)).banks[seat] == 53


def test_in_an_untimed_match_a_window_waits():
    assert deadline(in_window(None)) is None
