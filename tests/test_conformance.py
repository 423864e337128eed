"""What every game in the catalog must do. Each game lists its variants in `tests/<game>/variants.py`."""

import importlib
import json
import pickle
import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import taisen
from taisen.catalog import GAMES

GOLDEN = Path(__file__).parent / "data" / "golden"
SEATS = (0, 1, None)
VARIANTS = {
    f"{name}-{label}": (name, *variant)
    for name in GAMES
    for label, variant in importlib.import_module(f"tests.{name}.variants").VARIANTS.items()
}


@pytest.fixture(params=VARIANTS.values(), ids=VARIANTS, scope="module")
def start(request):
    name, options, deal = request.param
    game = taisen.game(name, **options)
    return lambda seed: game.start(seed=seed, **deal)


def random_states(start, games=3):
    """Every state of some random games, the last ones included."""
    for seed in range(games):
        rng, state = random.Random(seed), start(seed)
        for _ in range(5_000):
            yield state
            if state.to_move is None:
                break
            state.play(rng.choice(state.legal_moves()))
        else:
            pytest.fail("the game does not end")


def everything(state):
    """All that can be seen of a state, through JSON."""
    seen = [(state.view(seat), state.events(seat)) for seat in SEATS]
    return json.dumps([seen, state.legal_moves(), state.to_move, state.moves, repr(state.outcome)])


def test_every_state_is_over_or_has_a_move(start):
    for state in random_states(start, games=20):
        moves = state.legal_moves()
        assert len(set(moves)) == len(moves)
        assert bool(moves) == (state.to_move in (0, 1)) == (state.outcome is None)
        assert not state.answering or GAMES[state.game.name].pass_move in moves
        assert state.outcome is None or state.outcome.scores == state.scores


def test_exactly_the_listed_moves_are_legal(start):
    known = sorted({move for state in random_states(start) for move in state.legal_moves()})
    rng = random.Random(0)
    for state in random_states(start):
        legal, before = state.legal_moves(), everything(state)
        for move in [*legal[:20], *rng.sample(known, min(20, len(known))), "", " ", "nonsense", None, 7]:
            if move in legal:
                state.copy().play(move)
            else:
                with pytest.raises(taisen.IllegalMove):
                    state.play(move)
        assert everything(state) == before


@given(move=st.text(max_size=20))
def test_any_text_is_played_or_refused_with_a_reason(start, move):
    state = start(0)
    if move not in state.legal_moves():
        with pytest.raises(taisen.IllegalMove) as refusal:
            state.play(move)
        error = pickle.loads(pickle.dumps(refusal.value))
        assert error.reason.say("ja") != str(error)


def test_copies_are_independent(start):
    for state in random_states(start, games=1):
        before, twin = everything(state), state.copy()
        assert everything(twin) == before
        for _ in range(8):
            if twin.to_move is not None:
                twin.play(twin.legal_moves()[0])
        assert everything(state) == before


def test_changing_a_view_or_a_record_changes_nothing(start):
    def wreck(value):
        if isinstance(value, dict | list):
            for part in value.values() if isinstance(value, dict) else value:
                wreck(part)
            value.clear()

    for state in random_states(start, games=1):
        before = everything(state)
        wreck([state.view(0), state.events(0), state.legal_moves()])
        assert everything(state) == before
    record = json.dumps(state.record())
    wreck(state.record())
    assert json.dumps(state.record()) == record


def test_views_and_events_survive_json(start):
    for state in random_states(start, games=1):
        for seat in SEATS:
            seen = [state.view(seat), state.events(seat)]
            assert json.loads(json.dumps(seen)) == seen


def test_events_only_grow(start):
    for state in random_states(start, games=1):
        if state.to_move is not None:
            after = state.copy()
            after.play(after.legal_moves()[-1])
            for seat in SEATS if state.moves else ():
                assert after.events(seat) == state.events(seat) + after.events(seat, len(state.moves))


def test_a_view_gives_its_seats_moves(start):
    for state in random_states(start):
        for seat in SEATS:
            expected = state.legal_moves() if seat == state.to_move else []
            assert state.game.legal_moves(state.view(seat)) == expected


def test_a_sample_keeps_the_view_and_plays_on(start):
    for number, state in enumerate(random_states(start)):
        for seat in SEATS:
            view = json.loads(json.dumps(state.view(seat)))
            sample = state.game.sample(view, seed=number)
            assert sample.view(seat) == view
            assert (sample.to_move, sample.outcome) == (state.to_move, state.outcome)
            for _ in range(3):
                if sample.to_move is not None:
                    sample.play(sample.legal_moves()[0])
    with pytest.raises(taisen.InvalidInput, match="no record"):
        sample.record()


def test_records_replay(start):
    for state in random_states(start):
        if state.to_move is None or len(state.moves) % 25 == 3:
            record = json.loads(json.dumps(state.record()))
            again = taisen.replay(record)
            assert everything(again) == everything(state)
            assert again.record() == record


def test_a_move_that_numpy_picked_is_recorded(start):
    state = start(0)
    state.play(np.random.default_rng(0).choice(state.legal_moves()))
    assert taisen.replay(state.record()).moves == state.moves


def test_a_seed_settles_the_start_and_no_seed_is_secret(start):
    assert everything(start(5)) == everything(start(5))
    assert start(None).record()["seed"] != start(None).record()["seed"]


def test_every_level_plays_whole_games_the_same_way_for_a_seed(start):
    def play(level):
        state = start(1)
        bots = [state.game.bot(level, seed=seat, work=600) for seat in (0, 1)]
        while state.to_move is not None:
            state.play(bots[state.to_move].choose(state.view(state.to_move)))
        return state.moves

    for level in start(1).game.levels:
        assert play(level) == play(level)


def test_a_bot_refuses_a_view_with_nothing_to_choose(start):
    first, (*_, last) = start(0), random_states(start, games=1)
    for view in first.view(1 - first.to_move), first.view(None), last.view(0), last.view(None):
        for level in first.game.levels:
            with pytest.raises(taisen.InvalidInput, match="the seat to move"):
                first.game.bot(level).choose(view)


@pytest.mark.parametrize("name", GAMES)
def test_the_golden_record_still_leads_to_its_outcome(name):
    record = json.loads((GOLDEN / f"{name}.json").read_text(encoding="utf-8"))
    assert record["outcome"]
    assert taisen.replay(record).record() == record
