"""The values and lines behind the study board, hints and reviews."""

import pickle

import pytest

import taisen
from taisen.territory import analyse, read_moves, solve
from tests.territory.test_search import after

OPTIONS = [{}, {"hands": "free", "early_go": True}, {"lead": "swap", "clash": "elder", "komi": 3}]


def position(moves, **options):
    return read_moves(taisen.game("territory", **options), moves)


def steps(state, work):
    """Yields each analysis as a server gets them, from a worker that remembers nothing."""
    yield (analysis := analyse(state, work))
    while analysis["checkpoint"]:
        yield (analysis := analyse(state, work, pickle.loads(pickle.dumps(analysis["checkpoint"]))))


@pytest.mark.parametrize("options", OPTIONS, ids=str)
@pytest.mark.parametrize("moves", ["R@c2", "R@c2 R@a1", "S@c2 S@a1 R@b3"])
def test_small_steps_deepen_to_the_exact_values_and_mark_no_others(moves, options):
    state = position(moves, field=".....\n.....\n.....", pieces=4 if " " in moves else 3, **options)
    exact = {move: solve(after(state, move), threads=1).value for move in state.legal_moves()}
    value = solve(state, threads=1).value
    analyses = [analyse(state, 1), *steps(state, 150_000)]
    for analysis in analyses:
        assert sorted(analysis["values"]) == sorted(exact)
        assert next(iter(analysis["values"].items())) == (analysis["line"][0], analysis["value"])
        assert all(analysis["values"][move] == exact[move] for move in analysis["exact"])
        end = position(" ".join([moves, *analysis["line"]]), **state.game.options)
        if analysis["proven"]:
            assert analysis["value"] == value == end.outcome.scores[0] - end.outcome.scores[1]
    assert not analyses[0]["proven"]
    assert (analyses[-1]["solved"], analyses[-1]["values"]) == (True, exact)


def test_the_steps_end_when_the_work_is_too_little_to_get_further():
    *_, last = steps(position("R@d4", field="square7"), 1_000)
    assert (last["proven"], last["exact"]) == (False, [])


@pytest.mark.parametrize("field", ["square7", "square9", "square11", "cross", "heart"])
def test_an_empty_field_under_even_is_valued_near_its_komi(field):
    game = taisen.game("territory", field=field, preset="even")
    assert abs(analyse(game.start(), work=5_000_000)["value"] - game.options["komi"]) <= 3


def test_a_finished_game_has_its_margin_and_no_moves():
    analysis = analyse(position("R@b1 R@f1", field="......", pieces=1))
    assert (analysis["value"], analysis["values"], analysis["solved"]) == (2, {}, True)


def test_a_hint_is_the_solvers_move_although_not_every_move_can_be_solved():
    state = position("R@f6 R@g5 P@h4 P@e7 S@d8")
    work, (value, _) = taisen.catalog.find("territory").hint_work(state.game), solve(state, threads=1)
    shares = state.game.appraise(state.view(1), work=work)
    hint = max(shares, key=shares.get)
    assert solve(after(state, hint)).value == value
    assert shares[hint] == pytest.approx(0.5 - value / (2 * 121))
    assert not analyse(state, work)["solved"]
