"""The levels that search, and the appraisal of moves."""

from random import Random
from statistics import fmean

import pytest

import taisen
from taisen.producer.bots import playout
from taisen.producer.bots.features import features
from taisen.producer.bots.odds import WEIGHTS
from tests.producer.table import do, event, happening, singer

GAME = taisen.game("producer")
SEARCHERS = ["hard", "master"]


def choice(table, level, work=5_000):
    return table.game.bot(level, seed=0, work=work).choose(table.view(table.to_move))


def appraisal(table):
    return table.game.appraise(table.view(table.to_move), seed=0, work=1_000)


def played(seed, level="normal", work=None):
    """The views of a game, and its last state. Only the bot's own seed is `seed`."""
    state, bot, views = GAME.start(1), GAME.bot(level, seed=seed, work=work), []
    while state.to_move is not None:
        views.append(state.view(state.to_move))
        state.play(bot.choose(views[-1]))
    return views, state


@pytest.fixture
def worlds(monkeypatch):
    """The worlds that have been sampled."""
    sampled, sample = [], playout.sampled_table
    monkeypatch.setattr(playout, "sampled_table", lambda *given: sampled.append(given) or sample(*given))
    return sampled


@pytest.fixture
def gambit(table):
    """Seat 0 wins at once, but only by first handing the rival the lead."""
    table.add(
        gift=event(do("popularity", 10, who="rival")),
        upset=happening(do("popularity", 100), when={"behind": True}),
    )
    table.deal(["ao-1", "gift", "upset", "denial", "denial", "denial"])
    table.play("hire ao-1", "set upset")
    return table


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_search_finds_the_sacrifice_that_normal_misses(gambit, level):
    assert choice(gambit, "normal") != "event gift ao"
    while gambit.to_move == 0:
        gambit.play(choice(gambit, level))
    assert gambit.ending == ("popularity", 0)


@pytest.mark.parametrize("level", SEARCHERS)
def test_a_search_goes_without_the_hire_that_would_spoil_a_solo(table, level):
    solo = {"cost": 0, "effects": [do("popularity", 40, only="solo")]}
    table.add(soloist=singer("ao", 1, ability=solo))
    table.deal(["soloist", "beni-1", "denial", "denial", "denial", "downpour"])
    table.play("hire soloist", "use ao", "set denial", "set denial", "set denial", "set downpour")
    assert (choice(table, "normal"), choice(table, level)) == ("hire beni-1", "end")


@pytest.mark.parametrize("level", SEARCHERS)
def test_nothing_is_searched_for_a_forced_move_or_a_win(table, level, worlds):
    table.deal(["ao-1", "dome"], ["denial"])
    table.play("hire ao-1", "end", "set denial", "end")
    assert choice(table, level) == "event dome ao"
    table.play("event dome ao")
    assert choice(table, level) == "pass"
    assert not worlds


def test_more_work_buys_more_worlds(worlds):
    view = GAME.start(1).view(0)
    GAME.appraise(view, seed=0, work=1)
    assert len(worlds) == 1
    GAME.appraise(view, seed=0, work=2_000)
    assert len(worlds) > 5


@pytest.mark.parametrize("level", SEARCHERS)
def test_play_varies_from_game_to_game(level):
    assert played(0, level, work=500)[1].moves != played(1, level, work=500)[1].moves


def test_a_win_is_appraised_at_one_and_ruin_at_nought(gambit):
    assert appraisal(gambit)["event gift ao"] == 1
    gambit.add(ruin=event(do("pay", 30_000)))
    gambit.deal(["ao-1", "ruin"])
    gambit.play("hire ao-1")
    chances = appraisal(gambit)
    assert chances.pop("event ruin ao") == 0
    assert min(chances.values()) > 0


def test_every_legal_move_is_appraised_and_a_seed_repeats_it():
    for view in Random(0).sample(played(0)[0], 30):
        chances = GAME.appraise(view, seed=1, work=200)
        assert list(chances) == GAME.legal_moves(view)
        assert all(0 <= chance <= 1 for chance in chances.values())
        assert chances == GAME.appraise(view, seed=1, work=200)


def test_only_the_seat_to_move_has_moves_to_appraise():
    start, (_, over) = GAME.start(1), played(0)
    for view in start.view(1), start.view(None), over.view(0), over.view(None):
        assert GAME.appraise(view) == {}


def test_a_game_starts_about_even():
    openings = (GAME.start(seed).view(0) for seed in range(40))
    assert 0.42 < fmean(max(GAME.appraise(view, seed=0, work=200).values()) for view in openings) < 0.58


def test_the_odds_were_fitted_to_the_features_as_they_are():
    assert list(WEIGHTS) == list(features(GAME.start(0).table, 0))
