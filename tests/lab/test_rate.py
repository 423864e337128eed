"""`taisen rate`, and the ratings behind it."""

import json
from math import log10

import numpy as np
import pytest
from typer.testing import CliRunner

import taisen
from taisen.cli import app
from taisen.lab import Trial, rate, simulate
from taisen.lab.elo import fit
from tests.hosting import run


def test_two_players_are_as_far_apart_as_their_odds():
    anchor, (rating, low, high) = fit(np.array([[0, 250.0], [750, 0]]), anchor=0)
    assert anchor == (0, 0, 0)
    # The exact interval of 750 wins in 1,000 games runs from 72.25% to 77.61%.
    assert (rating, low, high) == pytest.approx(
        [400 * log10(p / (1 - p)) for p in (0.75, 0.7225, 0.7761)], abs=0.5
    )


def test_intervals_hold_the_true_rating_19_times_in_20():
    rng, truth, held = np.random.default_rng(0), np.array([0, 150, -300]), []
    chances = 1 / (1 + 10 ** ((truth - truth[:, None]) / 400))
    for _ in range(50):
        wins = np.triu(rng.binomial(30, chances), 1)
        ratings = fit(wins + np.tril(30.0 - wins.T, -1), anchor=0)
        held += [low < true < high for true, (_, low, high) in zip(truth[1:], ratings[1:], strict=True)]
    assert 90 <= sum(held) < 100


def test_winning_or_losing_everything_gives_a_finite_rating_that_grows_with_the_evidence():
    lows = []
    for games in 1, 10, 100, 10**6:
        (best, low, high), _, worst = fit(np.triu(np.full((3, 3), float(games)), 1), anchor=1)
        assert low < best < high < 10_000
        assert worst == pytest.approx((-best, -high, -low), abs=0.1)
        lows.append(low)
    assert lows[0] < 0 < lows[1] < lows[2] < lows[3]


def test_without_games_nothing_is_known():
    _, (rating, low, high) = fit(np.zeros((2, 2)), anchor=0)
    assert (rating, low < -2_000, high > 2_000) == (0, True, True)


@pytest.mark.parametrize(("name", "legs"), [("territory", 2), ("producer", 1)])
def test_normal_joins_as_the_anchor_and_each_pair_plays_as_in_a_simulation(name, legs):
    game = taisen.game(name)
    ratings = rate(game, ["random", "easy", "random"], 39, workers=1, seed=3)
    assert [each.bot for each in ratings.ratings] == ["normal", "easy", "random"]
    normal, easy, _ = ratings.ratings
    assert (normal.rating, normal.low, normal.high) == (1500, 1500, 1500)
    assert easy.low < easy.rating < easy.high
    assert (ratings.games, ratings.legs, easy.score.games) == (120, legs, 80 // legs)
    results = simulate(Trial.of(game, ["easy", "normal"], seed=3), 40, workers=1)
    assert ratings.by_pairing["easy"]["normal"] == (results.by_match or results.by_bot)[0]


def test_the_command_takes_any_number_of_bots_and_workers_change_nothing():
    bots = "random", "easy", "normal"
    command = "rate", "territory", "--bots", *bots, "--field", "square7", "--games", 8, "--json"
    printed = json.loads(run(*command, "--workers", 2).stdout)
    assert printed == rate(taisen.game("territory", field="square7"), bots, 8, workers=1).to_json()
    assert (printed["games"], len(printed["ratings"])) == (24, 3)


def test_the_table_says_what_an_unbroken_record_leaves_open():
    arguments = ["rate", "territory", "--bots", "random", "--games", "20", "--workers", "1"]
    lines = [" ".join(line.split()) for line in CliRunner().invoke(app, arguments).stdout.splitlines()]
    assert "1500 (anchor) 10-0-0 normal" in lines
    assert (
        lines[-1] == "random lost all its two-leg matches, so they tell only the upper end of its interval."
    )


@pytest.mark.parametrize(
    ("bots", "words"), [(["normal"], "other than “normal”"), (["easy", "best"], "no level")]
)
def test_a_wrong_list_of_bots_is_refused(bots, words):
    with pytest.raises(taisen.InvalidInput, match=words):
        rate(taisen.game("territory"), bots)
