from itertools import pairwise
from random import Random
from statistics import mean

import pytest

import taisen
from taisen.territory import Territory, evaluate, solve

WORK = 200_000


def played(game, *bots):
    state = game.start(seed=0)
    while state.to_move is not None:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    return state


def after_random_moves(game, count):
    state, rng = game.start(seed=0), Random(count)
    for _ in range(count):
        state.play(rng.choice(state.legal_moves()))
    return state


@pytest.mark.parametrize(("weaker", "stronger"), [*pairwise(Territory.levels)])
def test_each_level_beats_the_one_below(weaker, stronger):
    game, wins = taisen.game("territory", field="square7", pieces=4), 0
    for seed in range(40):
        bots = [game.bot(level, seed=seed, work=WORK) for level in (stronger, weaker)]
        wins += played(game, *bots).scores[0] > played(game, *bots[::-1]).scores[0]
    assert wins >= 0.65 * 40


@pytest.mark.parametrize("level", Territory.levels)
def test_play_varies_also_on_a_field_with_no_symmetry(level):
    game = taisen.game("territory", field="garden", pieces=3)
    bots = [game.bot(level, seed=seed, work=WORK) for seed in range(8)]
    assert len({tuple(move[2:] for move in played(game, bot, bot).moves) for bot in bots}) > 2


def test_master_varies_its_first_cell_although_the_centre_is_best():
    game = taisen.game("territory")
    view = game.start().view(0)
    assert len({game.bot("master", seed=seed, work=600_000).choose(view)[2:] for seed in range(16)}) >= 3


@pytest.mark.parametrize(
    "options", [{}, {"hands": "free", "early_go": True}, {"lead": "swap", "clash": "elder"}], ids=str
)
def test_master_plays_a_small_game_perfectly(options):
    game = taisen.game("territory", field="....\n.#..\n....", pieces=3, **options)
    master = game.bot("master", seed=1, work=10**9)
    red, blue = played(game, master, master).scores
    assert red - blue == solve(game.start()).value


@pytest.mark.parametrize("level", ["hard", "master"])
@pytest.mark.parametrize("budget", [{"work": 1}, {"seconds": 1e-9}], ids=str)
def test_the_least_budget_still_finishes_the_largest_game(level, budget):
    game = taisen.game("territory", field="\n".join(["." * 26] * 26), pieces=12, hands="free")
    bot = game.bot(level, seed=1, **budget)
    assert sum(played(game, bot, bot).scores) == 26 * 26


def test_normal_takes_what_would_win_most_at_once():
    state = after_random_moves(taisen.game("territory"), 5)
    margins = evaluate(state)
    assert margins[state.game.bot("normal", seed=0).choose(state.view(1))] == min(margins.values())


@pytest.mark.parametrize("work", [1, 20_000, WORK])
@pytest.mark.parametrize("placed", [0, 3, 4])
def test_an_appraisal_has_a_share_for_every_move_of_the_seat_to_move(placed, work):
    game = taisen.game("territory", field="square9", early_go=True)
    state = after_random_moves(game, placed)
    shares = game.appraise(state.view(state.to_move), work=work)
    assert sorted(shares) == sorted(state.legal_moves())
    assert all(0 <= share <= 1 for share in shares.values())
    assert game.appraise(state.view(1 - state.to_move)) == game.appraise(state.view(None)) == {}


@pytest.mark.parametrize("options", [{}, {"hands": "free"}, {"lead": "swap"}], ids=str)
def test_who_stands_better_does_not_swing_with_who_moved_last(options):
    game = taisen.game("territory", field="square7", **options)
    state, reds_share_after, mover = game.start(), {0: [], 1: []}, 1
    while state.to_move is not None:
        shares = game.appraise(state.view(state.to_move), work=2_000_000)
        move = max(shares, key=shares.get)
        reds_share_after[mover].append(1 - shares[move] if state.to_move else shares[move])
        mover = state.to_move
        state.play(move)
    assert mean(reds_share_after[0]) == pytest.approx(mean(reds_share_after[1]), abs=0.05)


def test_a_hint_gets_less_work_where_growth_takes_longer():
    hint_work = taisen.catalog.find("territory").hint_work
    small, large = (hint_work(taisen.game("territory", field=name)) for name in ("square7", "spiral"))
    assert small > large > 0


def test_an_appraisal_checks_its_budget():
    game = taisen.game("territory")
    with pytest.raises(taisen.InvalidInput, match="seconds"):
        game.appraise(game.start().view(0), seconds=0)
