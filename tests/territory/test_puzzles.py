"""Every shipped puzzle is what it claims to be."""

import pytest

from taisen import catalog
from tools.puzzles import LEVELS, greedy_moves, keys

PUZZLES = catalog.find("territory").teacher.puzzles()


def test_the_puzzles_differ_and_rise_in_level():
    levels = [puzzle.level for puzzle in PUZZLES]
    assert levels == sorted(levels)
    assert set(levels) == set(LEVELS)
    assert len({tuple(puzzle.moves) for puzzle in PUZZLES}) == len(PUZZLES)


@pytest.mark.parametrize("level", LEVELS)
def test_few_moves_win_and_past_the_first_level_no_greedy_one(level):
    puzzles = [puzzle for puzzle in PUZZLES if puzzle.level == level]
    assert puzzles
    for puzzle in puzzles:
        state = puzzle.after()
        winning = set(keys(state, state.legal_moves()))
        assert len(puzzle.moves) + LEVELS[level].left == 2 * puzzle.game.options["pieces"]
        assert 1 <= len(winning) <= LEVELS[level].most_keys
        assert level == 1 or not winning & greedy_moves(state)
