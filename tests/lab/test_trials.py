"""Who meets whom in a trial, and the ways to spell a bot."""

import pytest

import taisen
from taisen.lab import Trial
from tests.hosting import run

SPELLINGS = """
def first(view, game): return game.legal_moves(view)[0]
def later(game, position): return game.legal_moves(position)[0]
def positional(position, /): return ["R@a1", "R@b1"][len(position["pieces"])]
"""


@pytest.mark.parametrize("function", ["first", "later", "positional"])
def test_a_function_bot_may_call_its_view_anything(function, tmp_path, monkeypatch):
    (tmp_path / "spellings.py").write_text(SPELLINGS)
    monkeypatch.syspath_prepend(tmp_path)
    trial = Trial.of(taisen.game("territory", field="...", pieces=1), 2 * [f"spellings:{function}"])
    assert trial.play(range(2)).rate("seat", 1).wins == 2


def test_a_deck_meets_itself_only_if_there_is_no_other():
    game = taisen.game("producer")
    deck, *others = game.starter_decks
    meetings = {frozenset(pairing) for pairing in Trial.of(game, against=deck).pairings}
    assert others
    assert meetings == {frozenset((deck, other)) for other in others}
    assert set(Trial.of(game, decks=deck).pairings) == {(deck, deck)}


def test_a_wrong_game_gets_one_clear_line():
    assert run("simulate", "chess").stderr == "There is no game “chess”. Choose from: territory, producer.\n"
