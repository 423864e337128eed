"""The computer's levels."""

from itertools import cycle, permutations
from pathlib import Path
from random import Random

import pytest

import taisen
from taisen.lab import Trial
from taisen.producer.bots import autoplay, storage
from taisen.producer.learning.decks import random_deck
from tests.producer.random_packs import full_deck, random_pack
from tests.producer.table import do, event, happening, singer
from tools.pack_generator import generate_pack

GAME = taisen.game("producer")
LEVELS = GAME.levels[1:]
PAIRINGS = list(permutations(GAME.starter_decks, 2))


def choice(table, level="normal", seed=0):
    return table.game.bot(level, seed=seed, work=5_000).choose(table.view(table.to_move))


def turn(table, level="normal"):
    """The moves that a level makes until it is no longer to move."""
    seat, start = table.to_move, len(table.state.moves)
    while table.to_move == seat:
        table.play(choice(table, level))
    return table.state.moves[start:]


def finish(state, bots):
    while state.to_move is not None:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    return state


@pytest.mark.parametrize(
    ("strong", "weak", "games", "least"),
    [("easy", "random", 100, 0.75), ("normal", "easy", 1_000, 0.6), ("hard", "normal", 400, 0.55)],
)
def test_each_level_beats_the_one_below(strong, weak, games, least):
    assert Trial.of(GAME, (strong, weak), work=1_000).play(range(games)).rate("bot", 0).rate >= least


def test_search_makes_up_for_not_knowing_a_pack(monkeypatch):
    monkeypatch.setattr(storage, "MIN_LIKENESS", 2)  # so that the general weights play
    game = taisen.game("producer", pack=Path(__file__).parents[2] / "data/golden/debut-0.1.0.toml")
    assert Trial.of(game, ("master", "normal"), work=2_000).play(range(80)).rate("bot", 0).rate >= 0.55


def test_normal_plays_packs_that_it_has_never_seen():
    rng, won = Random("not among the packs that were trained on"), 0
    for seed in range(60):
        game = taisen.game("producer", pack=generate_pack(rng))
        bots = {seed % 2: game.bot("normal", seed=seed), 1 - seed % 2: game.bot("random", seed=seed)}
        state = finish(game.start(seed, decks=[random_deck(game.pack, rng)] * 2), bots)
        won += state.outcome.winner == seed % 2
    assert won >= 52


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_taken_even_with_a_bill_after_it(table, level):
    table.deal(["ao-1", "dome", "beni-1", "live"])
    table.play("hire ao-1")
    assert {choice(table, level, seed) for seed in range(10)} == {"event dome ao"}


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_bankrupts_itself(table, level):
    table.add(ruin=event(do("popularity", 50), do("pay", 30_000)))
    table.deal(["ao-1", "ruin", "ruin", "ruin", "crash", "crash"])
    table.play("hire ao-1", "set crash", "set crash")
    assert {choice(table, level, seed) for seed in range(20)} == {"end"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_winning_move_of_the_rivals_is_cancelled(table, level):
    table.deal(["ao-1", "dome"], ["downpour"])
    table.play("hire ao-1", "end", "set downpour", "end", "event dome ao")
    assert choice(table, level) == "happen downpour"


def test_master_picks_the_card_that_wins(table):
    table.add(search=happening(do("fetch")))
    table.deal(["ao-1", "search", "denial", "denial", "denial", "downpour", "dome"])
    table.play("hire ao-1", "set search", "happen search")
    turn(table, "master")
    assert table.ending == ("popularity", 0)


@pytest.mark.parametrize("level", ["hard", "master"])
def test_a_search_finds_the_sacrifice_that_wins(table, level):
    table.add(
        gift=event(do("popularity", 10, who="rival")),
        upset=happening(do("popularity", 100), when={"behind": True}),
    )
    table.deal(["ao-1", "gift", "upset", "denial", "denial", "denial"])
    table.play("hire ao-1", "set upset", "set denial", "set denial", "set denial")
    turn(table, level)
    assert table.ending == ("popularity", 0)


def test_master_stops_the_rivals_win_with_a_move_that_the_network_dislikes(table):
    table.add(
        idol=singer("ao", 1, ability={"cost": 15_000, "effects": [do("popularity", 100)]}),
        bill=event(do("pay", 6_000, who="rival"), cost=15_000),
    )
    table.deal(["ao-1", "bill", *["live"] * 3, *["ao-9"] * 3], ["idol"])
    table.play("end", "hire idol", "end", "hire ao-1")
    assert choice(table, "normal") != "event bill ao"
    assert "event bill ao" in turn(table, "master")


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_sits_with_an_empty_stage(table, level):
    table.add(burden=singer("ao", 1, fee=15_000, arrival=[do("popularity", 20, who="rival")]))
    table.deal(["burden", *["live"] * 3, *["live-2"] * 3])
    assert turn(table, level) == ["end"]
    table.play("end")
    assert choice(table, level) == "hire burden"


def test_normal_trains_for_the_promotion_that_it_allows(table):
    table.add(
        pupil=singer("ao", 1, ability={"cost": 9_000, "effects": [do("voice", 1)]}),
        star=singer("ao", 2, fee=90_000, promote={"voice": 11}, arrival=[do("popularity", 70)]),
    )
    table.deal(["pupil", "star", *["ao-9"] * 3, *["denial"] * 3])
    table.play("hire pupil")
    assert {"use ao", "promote star"} <= set(turn(table))


def test_normal_never_leaves_free_money_lying(table):
    table.add(busker=singer("ao", 1, ability={"cost": 0, "effects": [do("earn", 300)]}))
    table.deal(["busker", *["live-2"] * 3, "ao-9", "ao-9", "ao-9", "ao-1", "ao-1", "ao-1"])
    table.play("hire busker")
    for _ in range(4):
        assert "use ao" in turn(table)
        table.skip_turn()


@pytest.mark.parametrize("level", ["easy", "hard", "master"])
def test_with_work_a_seed_repeats_its_game_and_another_seed_differs(level):
    def moves(seed):
        return finish(GAME.start(1), [GAME.bot(level, seed=seed, work=1_000)] * 2).moves

    assert moves(0) == moves(0) != moves(1)


def test_autoplay_makes_the_moves_that_the_bots_make_from_their_views():
    """It is given the true position, so this also shows that it reads no secret."""
    wild = [random_pack(Random(seed)) for seed in range(25)]
    games = [(taisen.game("producer", pack=pack), [full_deck(pack)] * 2) for pack in wild]
    games += [(GAME, decks) for decks, _ in zip(cycle(PAIRINGS), range(25))]
    for seed, (game, decks) in enumerate(games):
        levels, seeds = ["normal", "easy"], [seed, seed + 1]
        bots = [game.bot(level, seed=own) for level, own in zip(levels, seeds, strict=True)]
        slow, fast = finish(game.start(seed, decks=decks), bots), game.start(seed, decks=decks)
        assert autoplay(fast, levels, seeds)
        assert (fast.moves, fast.outcome) == (slow.moves, slow.outcome)


def test_plans_and_rollouts_stay_within_the_rules_of_wild_packs():
    for seed in range(12):
        pack = random_pack(Random(seed))
        game = taisen.game("producer", pack=pack)
        bots = [game.bot("hard"), game.bot("master", seed=seed, work=500)]
        assert finish(game.start(seed, decks=[full_deck(pack)] * 2), bots).outcome


def test_autoplay_leaves_other_bots_their_game():
    state = GAME.start(0)
    assert not autoplay(state, ["normal", "master"], [0, 0])
    assert state.moves == []
