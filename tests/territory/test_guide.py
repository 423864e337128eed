"""Every claim of the strategy guide holds."""

import pytest

from taisen.core.lessons import position
from taisen.territory import Territory, evaluate, solve
from taisen.territory.adapters.guide import tips

TIPS = {str(tip.title): tip for tip in tips()}
SQUARES = [7, 9, 11, 15]


def name(x, y):
    return f"R@{chr(ord('a') + x)}{y + 1}"


def answers(side):
    """Yields each first move on a square with one piece each, and Red's margin after each answer."""
    game = Territory(field=f"square{side}", pieces=1)
    for x in range(side):
        for y in range(side):
            yield x, y, evaluate(position(game, [name(x, y)]))


@pytest.mark.parametrize("tip", TIPS.values(), ids=TIPS)
def test_the_better_move_is_a_best_one_and_each_picture_shows_perfect_play_after_its_move(tip):
    margins = []
    for line in tip.better, tip.worse:
        red, blue = tip.after(line).outcome.scores
        assert {solve(tip.after(line[:n])).value for n in range(1, len(line) + 1)} == {red - blue}
        margins.append(red - blue)
    assert margins[0] == solve(tip.after()).value != margins[1]


@pytest.mark.parametrize("pieces", [1, 2])
@pytest.mark.parametrize("side", SQUARES)
def test_no_first_move_beats_the_centre(side, pieces):
    game = Territory(field=f"square{side}", pieces=pieces)
    assert solve(position(game, [name(side // 2, side // 2)])).value == solve(game.start()).value


@pytest.mark.parametrize("side", SQUARES)
def test_a_cell_that_touches_at_a_corner_is_always_among_the_best_answers(side):
    for x, y, margins in answers(side):
        corners = [name(x + dx, y + dy) for dx in (-1, 1) for dy in (-1, 1)]
        assert min(margins[move] for move in corners if move in margins) == min(margins.values())


@pytest.mark.parametrize("side", SQUARES)
def test_a_mirror_image_always_loses(side):
    for x, y, margins in answers(side):
        across, down = side - 1 - x, side - 1 - y
        images = {name(across, y), name(x, down), name(across, down)} - {name(x, y)}
        assert all(margins[image] > 0 for image in images)


def test_the_near_paper_leaves_less_of_the_rock_than_the_far_one():
    tip = TIPS["Attack from close by"]
    near, far = ("".join(tip.after(line).view(None)["board"]).count("R") for line in (tip.better, tip.worse))
    assert near < far


def test_the_greedy_paper_would_take_the_whole_field_at_once_and_scissors_leave_the_rock_alone():
    tip = TIPS["The hand you lead is your rival’s too"]
    assert evaluate(tip.after())[tip.worse[0]] == 49
    assert tip.after(tip.better).view(None)["board"][3][3] == "R"


@pytest.mark.parametrize(("hands", "margin"), [("same", 19), ("free", -17)])
def test_the_rules_favour_a_colour(hands, margin):
    assert solve(Territory(field="square7", pieces=3, hands=hands).start()).value == margin
