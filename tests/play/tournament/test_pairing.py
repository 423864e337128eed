"""What holds for the pairings of any tournament, whoever joins, leaves and wins."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest
import rustworkx
from hypothesis import example, given, settings
from hypothesis import strategies as st

from taisen.play.tournament import entry
from taisen.play.tournament.config import MAX_PLAYERS
from taisen.play.tournament.standings import standings
from tests.play.tournament.simulation import advanced, joined, settled, started

SEEDS = st.integers(0, 10**6)


def play(tournament, rng, joins=0.0, leaves=0.0):
    """Yields the tournament before and after each round's pairing, and last the finished one twice."""
    while True:
        before, tournament = tournament, advanced(tournament)
        if tournament.phase == "finished":
            yield tournament, tournament
            return
        assert tournament.round == before.round + 1
        yield before, tournament
        tournament = settled(
            tournament, lambda game: rng.choice(["first", "first", "second", "second", "draw"])
        )
        while rng.random() < leaves:
            tournament = entry.leave(tournament, rng.choice(tournament.entrants).player)
        while rng.random() < joins and len(tournament.entrants) < MAX_PLAYERS["round-robin"]:
            returning = rng.choice(tournament.entrants).player
            tournament = joined(tournament, rng.choice([returning, f"p{len(tournament.entrants)}"]))


def meetings(pairings):
    return Counter(frozenset(game.entrants) for game in pairings if game.series)


def byes(pairings):
    return Counter(game.first for game in pairings if not game.series)


def imbalances(tournament):
    games = [game for game in tournament.pairings if game.series]
    firsts, seconds = Counter(game.first for game in games), Counter(game.second for game in games)
    return [abs(firsts[number] - seconds[number]) for number in range(len(tournament.entrants))]


def unavoidable_repeats(tournament):
    """Counts the boards that a largest set of new games leaves unfilled, for the best choice of the bye."""
    active, met = tournament.numbers("active"), meetings(tournament.pairings)
    sitting_out = set(active) - set(byes(tournament.pairings)) if len(active) % 2 else [None]
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(tournament.entrants)
    fewest = len(active)
    for bye in sitting_out:
        graph.clear_edges()
        new = [two for two in combinations(active, 2) if bye not in two and frozenset(two) not in met]
        graph.add_edges_from_no_data(new)
        fewest = min(fewest, len(active) // 2 - len(rustworkx.max_weight_matching(graph)))
        if not fewest:
            break
    return fewest


@settings(max_examples=60)
@example(2, 3, 0)
@example(64, 9, 0)
@given(st.integers(2, 12) | st.integers(2, 64), st.integers(1, 9), SEEDS)
def test_swiss_with_late_joins_and_withdrawals(players, rounds, seed):
    *paired, (final, _) = play(started(players, rounds=rounds), Random(seed), joins=0.4, leaves=0.4)
    for before, after in paired:
        new = after.pairings[len(before.pairings) :]
        assert sorted(number for game in new for number in game.entrants) == before.numbers("active")
        assert len(byes(new)) == len(before.numbers("active")) % 2
        repeats = meetings(new).keys() & meetings(before.pairings).keys()
        assert len(repeats) == unavoidable_repeats(before)
    assert set(byes(final.pairings).values()) <= {1}
    active = final.numbers("active")
    no_bye_left = len(active) % 2 and set(active) <= set(byes(final.pairings))
    assert final.round == rounds or len(active) < 2 or no_bye_left
    assert sum(standing.points for standing in standings(final)) == len(final.pairings)
    if 2 * rounds <= min(len(before.numbers("active")) for before, _ in paired):
        assert max(imbalances(final)) <= 2


@pytest.mark.parametrize("players", [8, 16, 64])
def test_swiss_pairs_equal_scores_and_finds_one_winner(players):
    tournament, rng = started(players, rounds=players.bit_length() - 1), Random(players)
    while (tournament := advanced(tournament)).phase != "finished":
        points = {each.entrant.number: each.points for each in standings(tournament)}
        top = tournament.running_pairings[0]
        assert points[top.first] == points[top.second] == tournament.round - 1
        tournament = settled(tournament, lambda game: rng.choice(["first", "second"]))
    first, second, *_ = standings(tournament)
    assert first.points == tournament.round > second.points


def test_the_bye_goes_to_a_player_with_the_fewest_points():
    tournament = advanced(settled(advanced(started(9, rounds=2))))
    losers = {game.second for game in tournament.pairings if game.round == 1}
    assert tournament.pairings[-1].entrants in [(loser,) for loser in losers]


@pytest.mark.parametrize("players", [*range(2, 14), 31])
def test_in_a_round_robin_everyone_meets_once_with_even_seats(players):
    *_, (final, _) = play(started(players, "round-robin"), Random(players))
    assert meetings(final.pairings) == Counter(map(frozenset, combinations(range(players), 2)))
    assert final.round == players - 1 + players % 2
    assert byes(final.pairings) == Counter(range(players) if players % 2 else [])
    assert max(imbalances(final)) <= 1


@settings(max_examples=25)
@example(64, 0.3, 0)
@given(st.integers(2, 20), st.sampled_from([0, 0.3]), SEEDS)
def test_round_robin_with_late_joins_and_withdrawals(players, joins, seed):
    *paired, (final, _) = play(started(players, "round-robin"), Random(seed), joins, leaves=0.3)
    for before, after in paired:
        new, active = after.pairings[len(before.pairings) :], before.numbers("active")
        seated = Counter(number for game in new for number in game.entrants)
        assert set(seated.values()) == {1}
        assert set(seated) <= set(active)
        idle = set(active).difference(*meetings(new))
        assert set(map(frozenset, combinations(idle, 2))) <= meetings(before.pairings).keys()
    assert set(meetings(final.pairings).values()) == {1}
    assert set(byes(final.pairings).values()) <= {1}
    assert final.round <= len(final.entrants)
    if not joins:
        assert (
            set(map(frozenset, combinations(final.numbers("active"), 2))) <= meetings(final.pairings).keys()
        )
