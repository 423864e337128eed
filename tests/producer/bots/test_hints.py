"""The appraisal of moves, and the reasons that hints give."""

from itertools import permutations
from random import Random
from statistics import fmean

import pytest

import taisen
from taisen.producer.spec import PRODUCER
from tests.producer.table import do, event, happening, singer

GAME = taisen.game("producer")


def played(seed):
    """The views in which the moves of a game were made, and its last state."""
    decks = list(permutations(GAME.starter_decks, 2))[seed % 20]
    state, bot, views = GAME.start(seed, decks=decks), GAME.bot("normal", seed=seed), []
    while state.to_move is not None:
        views.append(state.view(state.to_move))
        state.play(bot.choose(views[-1]))
    return views, state


def reason(table, move):
    return PRODUCER.explain(table.game, table.view(table.to_move), move)


def test_a_win_is_appraised_at_one_and_ruin_at_nought(table):
    table.add(ruin=event(do("pay", 30_000)))
    table.deal(["ao-1", "ruin", "dome"])
    table.play("hire ao-1")
    chances = table.game.appraise(table.view(0), seed=0, work=1_000)
    assert (chances["event dome ao"], chances.pop("event ruin ao")) == (1, 0)
    assert min(chances.values()) > 0


def test_every_legal_move_is_appraised_and_explained_and_a_seed_repeats_it():
    for view in Random(0).sample(played(0)[0], 30):
        chances = GAME.appraise(view, seed=1, work=200)
        assert list(chances) == GAME.legal_moves(view)
        assert all(0 <= chance <= 1 for chance in chances.values())
        assert chances == GAME.appraise(view, seed=1, work=200)
        assert all(PRODUCER.explain(GAME, view, move).say("ja").endswith("。") for move in chances)


def test_only_the_seat_to_move_has_moves_to_appraise():
    start, (_, over) = GAME.start(1), played(0)
    for view in start.view(1), start.view(None), over.view(0), over.view(None):
        assert GAME.appraise(view) == {}


def test_an_appraisal_is_a_chance_of_winning():
    rng, bands = Random(0), {0: [], 1: [], 2: []}
    for views, state in map(played, range(200)):
        for view in rng.sample(views, 5):
            chance = max(GAME.appraise(view, seed=0, work=1_000).values())
            bands[min(int(3 * chance), 2)].append((chance, state.outcome.winner == view["seat"]))
    for band in bands.values():
        chance, won = map(fmean, zip(*band, strict=True))
        assert won == pytest.approx(chance, abs=0.1)


@pytest.mark.parametrize(
    ("hand", "move", "english", "japanese"),
    [
        (["dome"], "event dome ao", "This wins the game.", "これで勝ちです。"),
        (["live"], "event live ao", "You gain 5 popularity.", "人気が5上がります。"),
        (["scouting"], "event scouting ao", "You draw 8 cards.", "カードを8枚引けます。"),
        (
            ["live"],
            "end",
            "What you hold will do more for you later.",
            "手札と資金は、あとで使うほうが得です。",
        ),
        (
            ["lesson", "gifted"],
            "event lesson ao",
            "Ao gains 10 voice. Then you can promote to The gifted.",
            "アオの歌唱力が10上がります。続けて「giftedのカード」に昇格できます。",
        ),
        (
            ["tour"],
            "event tour ao",
            "It keeps working in the turns to come.",
            "次のターン以降も効果が続きます。",
        ),
    ],
)
def test_a_reason_tells_what_the_move_achieves(table, hand, move, english, japanese):
    table.add(
        gifted=singer("ao", 2, fee=30_000, promote={"voice": 20}, arrival=[do("popularity", 20)]),
        tour=event(stays=3, each_turn=[do("popularity", 2)]),
    )
    table.deal(["ao-1", *hand, *["denial"] * 3, "downpour"])
    table.play("hire ao-1")
    assert [reason(table, move).say(language) for language in ("en", "ja")] == [english, japanese]


@pytest.mark.parametrize(
    ("move", "answer", "words"),
    [
        ("event dome ao", "happen downpour", "If you pass, the game is over."),
        ("event live ao", "happen downpour", "It stops Live."),
        ("event live ao", "happen toll", "The rival’s funds fall by 500."),
        ("event live ao", "pass", "Keep your happenings for a better moment."),
    ],
)
def test_the_reason_for_an_answer_leaves_out_what_the_rivals_move_does(table, move, answer, words):
    table.add(toll=happening(do("pay", 500, who="rival")))
    table.deal(["ao-1", "dome", "live"], ["downpour", "toll"])
    table.play("hire ao-1", "end", "set toll" if "toll" in answer else "set downpour", "end", move)
    assert str(reason(table, answer)) == words


def test_a_win_that_can_be_answered_is_not_promised(table):
    table.deal(["ao-1", "dome"], ["denial"])
    table.play("hire ao-1", "end", "set denial", "end")
    assert str(reason(table, "event dome ao")) == "This wins the game, unless the rival answers it."
