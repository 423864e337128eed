"""Every shipped puzzle is what it claims to be."""

from hashlib import sha256

import pytest

from taisen import catalog
from taisen.territory import solve
from taisen.territory.adapters.lessons import PUZZLES as FILE
from tests.territory.test_search import after
from tools.puzzles import LEVELS, greedy_moves, keys

PUZZLES = catalog.find("territory").teacher.puzzles()


def wins(state, seat):
    return solve(state).value * (-1 if seat else 1) > 0


def test_the_first_puzzles_keep_their_numbers():
    first_set = FILE.read_text(encoding="utf-8").splitlines(keepends=True)[:96]
    assert sha256("".join(first_set).encode()).hexdigest()[:16] == "b1fb2464860ad86b"


def test_a_thousand_different_puzzles_on_many_fields_can_all_be_won():
    states = [puzzle.after() for puzzle in PUZZLES]
    assert len({(state.game.options["field"], *state.moves) for state in states}) == len(states) >= 1_000
    assert len({state.game.options["field"] for state in states}) > 500
    for puzzle, state in zip(PUZZLES, states, strict=True):
        assert len(state.moves) + LEVELS[puzzle.level].left == 2 * state.game.options["pieces"]
        assert wins(state, state.to_move)


@pytest.mark.parametrize("level", LEVELS)
def test_few_moves_win_and_past_the_first_level_no_greedy_one(level):
    sample = [puzzle for puzzle in PUZZLES if puzzle.level == level][::6]
    assert len(sample) > 15
    for puzzle in sample:
        state = puzzle.after()
        winning = set(keys(state, state.legal_moves()))
        assert 1 <= len(winning) <= LEVELS[level].most_keys
        assert all(wins(after(state, move), state.to_move) for move in winning)
        assert level == 1 or not winning & greedy_moves(state)
