"""Series of one or two legs, and the matches that follow a finished one."""

import pytest

import taisen
from taisen import Outcome
from taisen.play import commands, next_match
from taisen.play.changes import SeatUpdate
from taisen.play.clock import FIRST_MOVE_SECONDS, Clock
from taisen.play.commands import Command
from taisen.play.config import MatchConfig, Seat
from taisen.play.deadlines import deadline, timeout_entry
from taisen.play.errors import Forbidden, NotNow, Stale
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.play.rulesets import encode_ruleset
from taisen.play.series import QUICK, Series

HANA, TARO = Seat(player="hana", name="Hana"), Seat(player="taro", name="Taro")
WHOLE_GAME = "R@a1", "R@b1", "R@e1", "R@f1"


def series(legs, *outcomes, begun=None):
    matches = ("first", "second")[: begun or len(outcomes)]
    return Series(id="first", legs=legs, matches=matches, outcomes=outcomes)


def full(red, blue):
    return Outcome.by_scores((red, blue), "full")


def match_after(*moves, game="territory", seats=(HANA, TARO), options=None, **config):
    if game == "territory":
        options = {"field": "......", "pieces": 2} | (options or {})
    ruleset = encode_ruleset(taisen.game(game, **options or {}))
    return played(Match.of(MatchConfig.create(ruleset=ruleset, seats=seats, starts_at=0, **config)), *moves)


def played(match, *moves):
    for move in moves:
        match = match.after(Entry(match.n, "move", match.to_move, move, 0))
    return match


@pytest.mark.parametrize(
    ("contest", "result"),
    [
        (series(1, full(77, 44)), full(77, 44)),
        (series(2, full(77, 44)), None),
        (series(2, full(77, 44), begun=2), None),
        (series(1, full(77, 44), begun=2), None),
        (series(2, full(77, 44), full(64, 57)), Outcome(0, (134, 108), "total")),
        (series(1, full(61, 60), full(70, 51)), Outcome(1, (112, 130), "total")),
        (series(2, full(70, 51), full(70, 51)), Outcome(None, (121, 121), "total")),
        (series(2, Outcome(1, (1, 0), "resigned")), Outcome(1, (1, 0), "resigned")),
        (series(2, full(120, 1), Outcome(0, (2, 1), "timeout")), Outcome(1, (1, 2), "timeout")),
        (series(1, full(77, 44), Outcome(None, (0, 0), "aborted")), full(77, 44)),
        (series(2, full(77, 44), Outcome(None, (0, 0), "aborted")), Outcome(None, (0, 0), "aborted")),
    ],
)
def test_the_result_of_a_series_is_by_the_seats_of_its_first_leg(contest, result):
    assert contest.result == result


def test_the_second_leg_swaps_the_seats_and_gives_the_total_by_its_own():
    first = match_after(*WHOLE_GAME, legs=2)
    assert first.series_result is None
    second = played(Match.of(next_match.owed_leg(first)), "P@c1", "P@a1", "P@d1", "P@f1")
    assert [seat.player for seat in second.config.seats] == ["taro", "hana"]
    taro, hana = (
        first.outcome.scores[1] + second.outcome.scores[0],
        first.outcome.scores[0] + second.outcome.scores[1],
    )
    assert second.series_result == Outcome(0, (taro, hana), "total")
    assert next_match.owed_leg(second) is None


def test_a_rematch_is_a_second_leg_once_and_then_a_new_series():
    first = match_after(*WHOLE_GAME)
    second = played(Match.of(next_match.rematch(first, 0)), *WHOLE_GAME)
    third = next_match.rematch(second, 0)
    assert (second.config.series.id, second.config.leg) == (first.config.id, 1)
    assert (third.series.id, third.leg, third.series.outcomes) == (third.id, 0, ())


def test_a_branch_of_a_second_leg_keeps_the_first_leg():
    first = match_after(*WHOLE_GAME, seats=(HANA, HANA), legs=2)
    second = played(Match.of(next_match.owed_leg(first)), *WHOLE_GAME)
    branch = next_match.branch(second, "hana", 2, 0)
    assert (branch.leg, branch.series.outcomes) == (1, (first.outcome,))
    assert branch.series.id != first.config.id


def test_in_rated_producer_the_second_player_cannot_wait_the_match_away():
    unplayed = match_after(game="producer", kind=QUICK, clock=Clock(300))
    assert timeout_entry(unplayed, FIRST_MOVE_SECONDS).detail == "no_show"
    watched = played(unplayed, "end")
    assert deadline(watched) == FIRST_MOVE_SECONDS
    assert watched.after(timeout_entry(watched, FIRST_MOVE_SECONDS)).outcome == Outcome(0, (0, 0), "timeout")


def test_at_one_screen_either_seat_can_resign_but_online_only_ones_own():
    resign = Command("resign", seat=1)
    assert commands.decide(match_after(seats=(HANA, HANA)), "hana", resign, 0).seat == 1
    with pytest.raises(Forbidden):
        commands.decide(match_after(), "hana", resign, 0)


def test_asking_for_a_takeback_never_agrees_to_the_rivals():
    ask, agree = Command("undo", agree=False), Command("undo", agree=True)
    asked = match_after("R@a1", "R@b1", seats=(Seat(player="hana", undo_at=2), TARO))
    with pytest.raises(NotNow, match="Answer that first"):
        commands.decide(asked, "taro", ask, 0)
    assert commands.decide(asked, "taro", agree, 0) == Entry(2, "undo", 0, "0", 0)
    unasked = match_after("R@a1", "R@b1")
    with pytest.raises(Stale):
        commands.decide(unasked, "taro", agree, 0)
    assert commands.decide(unasked, "taro", ask, 0) == SeatUpdate([1], {"undo_at": 2})


@pytest.mark.parametrize("rival", [Seat(player="taro"), Seat(player="taro", name="Taro", banned=True)])
def test_no_rematch_is_offered_against_a_deleted_or_banned_player(rival):
    assert "rematch" in commands.allowed(match_after(*WHOLE_GAME), "hana")
    assert "rematch" not in commands.allowed(match_after(*WHOLE_GAME, seats=(HANA, rival)), "hana")


def test_blue_can_stop_the_game_in_place_of_the_computers_next_piece():
    seats, options = (Seat(bot="easy"), HANA), {"early_go": True}
    assert "stop" not in commands.allowed(match_after("R@a1", seats=seats, options=options), "hana")
    match = match_after("R@a1", "R@f1", "R@b1", seats=seats, options=options)
    for entry in commands.decide(match, "hana", Command("stop"), 0):
        match = match.after(entry)
    assert (match.state.moves, match.outcome.scores) == (["R@a1", "R@f1", "go"], (3, 3))
    assert "stop" not in commands.allowed(match_after("R@a1", "R@f1", "R@b1", seats=seats), "hana")
