"""Lessons and puzzles, as the server plays them."""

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


@pytest.mark.parametrize("number", [1, 30, 60, len(PUZZLES)])
def test_the_hints_solve_a_puzzle_and_leave_no_match_behind(server, number):
    me, path, moves, end = server.guest(), f"puzzles/territory/{number}", [], {"outcome": None}
    while not end["outcome"]:
        hint = me.post(f"{path}/hint", {"moves": moves})["move"]
        progress = me.post(path, {"moves": [*moves, hint]})
        moves, end = progress["moves"], progress["scenes"][-1]
    assert end["outcome"]["winner"] == end["seat"]
    assert me.refusal("POST", f"{path}/hint", {"moves": moves}) == (409, "The game is over.")
    assert me.get("me/export")["matches"] == []


def test_the_rival_gives_nothing_away(server):
    me, puzzle = server.guest(), PUZZLES[-1]
    tries = puzzle.after().legal_moves()[::40]
    assert tries
    for move in tries:
        answered = me.post(f"puzzles/territory/{len(PUZZLES)}", {"moves": [move]})["moves"]
        assert len(answered) == 2
        assert solve(puzzle.after(answered)).value == solve(puzzle.after([move])).value


def test_wrong_numbers_and_moves_are_refused(server):
    me = server.guest()
    assert me.refusal("POST", "puzzles/territory/1", {"moves": ["R@z9"]})[0] == 422
    for path in "learn/territory/0", "learn/producer/2", "puzzles/producer", "puzzles/territory/999":
        assert me.request("GET", path).status_code == 404
