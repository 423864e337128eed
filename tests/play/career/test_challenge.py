"""The day's challenge, and the calendar that it runs on."""

from collections import Counter
from datetime import UTC, date, datetime, timedelta

import pytest

from taisen.play.career.challenge import challenge_of, latest_run, points
from taisen.play.career.content import campaign, solo_game
from taisen.play.career.results import Result
from taisen.play.days import day_of, streak

TODAY = date(2030, 3, 1)


def test_the_day_turns_at_midnight_in_japan():
    midnight = datetime(2030, 2, 28, 15, tzinfo=UTC).timestamp()
    assert (day_of(midnight - 1), day_of(midnight)) == (date(2030, 2, 28), TODAY)


@pytest.mark.parametrize(
    ("days_ago", "length"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0), ([0, 2], 1)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert streak({TODAY - timedelta(days) for days in days_ago}, TODAY) == length


def test_each_day_has_its_own_stock_and_three_rivals_of_rising_strength():
    days = [TODAY + timedelta(days) for days in range(30)]
    challenges = [challenge_of(day) for day in days]
    assert challenges[0] == challenge_of(TODAY)
    assert len({tuple(challenge.stock.elements()) for challenge in challenges}) == len(days)
    for challenge in challenges:
        assert Counter(solo_game().deck(challenge.deck, 0)) < challenge.stock
        assert max(challenge.stock.values()) == 3
        first, second, third = map(campaign().rivals.index, challenge.rivals)
        assert first < second < third


@pytest.mark.parametrize(
    ("won", "counts", "scores", "expected"),
    [
        (True, True, (104, 30), 170),
        (True, True, (120, 110), 100),
        (False, True, (70, 101), 70),
        (False, True, (110, 120), 100),
        (False, False, (70, 0), 0),
    ],
)
def test_points(won, counts, scores, expected):
    result = Result(match="m", rival="r", won=won, counts=counts, score=scores[0], rivals_score=scores[1])
    assert points(campaign(), result) == expected


def test_practice_matches_fall_into_runs_of_three():
    assert [latest_run("abcd"[:count]) for count in range(5)] == ["", "a", "ab", "abc", "d"]
