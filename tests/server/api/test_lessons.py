"""Lessons and puzzles, as the server plays them."""

import re
from datetime import date, timedelta

import pytest

from taisen import catalog
from taisen.server import lessons
from taisen.territory import solve

PUZZLES = lessons.puzzles("territory")


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_lesson_offers_one_move_at_a_time_and_the_learner_wins(game):
    assert lessons.lessons(game)
    for lesson in lessons.lessons(game):
        *steps, end = lessons.lesson_scenes(lesson, "en")
        assert "caption" in steps[0]
        assert [len(scene["legal"]) for scene in steps] == [scene["to_move"] == 0 for scene in steps]
        assert end["outcome"]["winner"] == 0


def solve_by_hints(player, number):
    path, progress = f"puzzles/territory/{number}", {"moves": [], "scenes": [{"outcome": None}]}
    while not progress["scenes"][-1]["outcome"]:
        hint = player.post(f"{path}/hint", {"moves": progress["moves"]})
        assert hint["wins"]
        progress = player.post(path, {"moves": [*progress["moves"], hint["move"]]})
    return progress


@pytest.mark.parametrize("number", [1, 30, 60, len(PUZZLES)])
def test_the_hints_solve_a_puzzle_and_leave_no_match_behind(server, number):
    me, path = server.guest(), f"puzzles/territory/{number}"
    progress = solve_by_hints(me, number)
    moves, end = progress["moves"], progress["scenes"][-1]
    assert end["outcome"]["winner"] == end["seat"]
    assert me.refusal("POST", f"{path}/hint", {"moves": moves}) == (409, "The game is over.")
    assert me.get("me/export")["matches"] == []


def test_the_rival_gives_nothing_away(server):
    number = lessons.puzzles_by_level("territory")[4][-1]
    me, puzzle = server.guest(), PUZZLES[number - 1]
    tries = puzzle.after().legal_moves()[::40]
    assert tries
    for move in tries:
        answered = me.post(f"puzzles/territory/{number}", {"moves": [move]})["moves"]
        assert len(answered) == 2
        assert solve(puzzle.after(answered)).value == solve(puzzle.after([move])).value


def test_every_puzzle_has_its_day_before_any_comes_again():
    days = [date(2030, 1, 1) + timedelta(days) for days in range(len(PUZZLES))]
    assert sorted(lessons.daily_puzzle("territory", day) for day in days) == list(range(1, len(PUZZLES) + 1))


def test_next_leads_through_every_puzzle_level_by_level():
    order = [1]
    while following := lessons.next_puzzle("territory", order[-1]):
        order.append(following)
    assert order == sorted(range(1, len(PUZZLES) + 1), key=lambda number: PUZZLES[number - 1].level)


def test_only_the_puzzle_of_the_day_counts_for_the_streak_and_only_once(server):
    def shown_streak():
        return int(re.search(r'id="streak"><b>(\d+)', me.page("puzzles/territory"))[1])

    me = server.guest()
    daily = int(me.request("GET", "puzzles/territory/daily").headers["location"].rpartition("/")[2])
    assert "Puzzle of the day" in me.page(f"puzzles/territory/{daily}")
    assert (solve_by_hints(me, daily % len(PUZZLES) + 1)["streak"], shown_streak()) == (None, 0)
    assert [solve_by_hints(me, daily)["streak"] for _ in range(2)] == [1, 1]
    assert shown_streak() == 1


def test_wrong_numbers_and_moves_are_refused(server):
    me = server.guest()
    assert me.refusal("POST", "puzzles/territory/1", {"moves": ["R@z9"]})[0] == 422
    for path in "learn/territory/0", "learn/producer/2", "puzzles/producer", "puzzles/territory/99999":
        assert me.request("GET", path).status_code == 404
