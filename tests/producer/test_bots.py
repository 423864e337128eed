"""The computer's levels."""

from itertools import cycle, permutations

import pytest

import taisen
from tests.producer.table import do, event, happening, singer

GAME = taisen.game("producer")


def choice(table, level="normal"):
    return table.game.bot(level, seed=0).choose(table.view(table.to_move))


def turn(table):
    """The moves that `normal` makes until it is no longer to move."""
    seat, start = table.to_move, len(table.state.moves)
    while table.to_move == seat:
        table.play(choice(table))
    return table.state.moves[start:]


@pytest.mark.parametrize(
    ("strong", "weak", "least"),
    [("normal", "random", 0.9), ("normal", "easy", 0.65), ("easy", "random", 0.65)],
)
def test_each_level_beats_those_below(strong, weak, least):
    games, won = 240, 0
    for seed, decks in zip(range(games), cycle(permutations(GAME.starter_decks, 2))):
        seat, state = seed // 20 % 2, GAME.start(seed, decks=decks)
        bots = {seat: GAME.bot(strong, seed=seed), 1 - seat: GAME.bot(weak, seed=seed)}
        while state.to_move is not None:
            state.play(bots[state.to_move].choose(state.view(state.to_move)))
        won += state.outcome.winner == seat
    assert won >= least * games


def test_normal_promotes_rather_than_hires(table):
    table.deal(["beni-1", "beni-2"])
    table.play("hire beni-1")
    assert choice(table) == "promote beni-2"


def test_normal_takes_a_win_even_with_a_bill_after_it(table):
    table.deal(["ao-1", "dome", "beni-1", "live"])
    table.play("hire ao-1")
    assert choice(table) == "event dome ao"


def test_normal_sets_a_happening_to_win_with_it(table):
    table.deal(["royalties", "ao-1", "live", "live", "live", "lesson", "live-2"], ["ao-9"])
    table.play("end", "hire ao-9", "end")
    assert turn(table) == ["set royalties", "happen royalties"]


@pytest.mark.parametrize("level", GAME.levels[1:])
def test_no_level_but_random_bankrupts_itself(table, level):
    table.add(ruin=event(do("popularity", 50), do("pay", 30_000)))
    table.deal(["ao-1", "ruin", "ruin", "ruin", "crash", "crash"])
    table.play("hire ao-1", "set crash", "set crash")
    assert {table.game.bot(level, seed=seed, work=500).choose(table.view(0)) for seed in range(20)} == {"end"}


@pytest.mark.parametrize(
    ("move", "answer"), [("event dome ao", "happen veto"), ("event dud ao", "pass"), ("end", "pass")]
)
def test_normal_cancels_only_what_is_worth_it(table, move, answer):
    table.add(veto=happening(do("cancel")), dud=event(do("earn", 10)))
    table.deal(["ao-1", "dome", "dud"], ["veto"])
    table.play("hire ao-1", "end", "set veto", "end", move)
    assert choice(table) == answer


@pytest.mark.parametrize(("rivals_turn", "move"), [(["end"], "end"), (["hire ao-9", "end"], "event mail ao")])
def test_normal_keeps_a_card_that_draws_from_behind_until_it_is_behind(table, rivals_turn, move):
    table.add(extra=singer("ao", 1), mail=event(do("popularity", 2), do("draw", 1, only="behind")))
    table.deal(["extra", "mail", "ao-1", "ao-1", "ao-1", "extra", "extra"], ["ao-9"])
    table.play("hire extra", "end", *rivals_turn)
    assert choice(table) == move


def test_normal_waits_to_be_behind_for_one_turn_at_most_without_a_singer(table):
    table.add(underdog=singer("ao", 1, fee=1_000, arrival=[do("draw", 1, only="behind")]))
    table.deal(["underdog", *["live"] * 3, *["dome"] * 3])
    assert turn(table) == ["end"]
    table.play("end")
    assert choice(table) == "hire underdog"


def test_normal_trains_a_voice_to_promote(table):
    table.deal(["ao-1", "ao-2", "ao-3", "lesson", "denial", "denial"])
    moves = [move for move in turn(table) if not move.startswith("set")]
    assert moves == ["hire ao-1", "event lesson ao", "promote ao-2", "promote ao-3", "end"]
