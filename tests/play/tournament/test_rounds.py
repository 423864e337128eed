"""The timetable, the standings, entries and the organiser's commands, with time passed in."""

from collections import Counter

import pytest
from msgspec.structs import replace

import taisen
from taisen.core import InvalidInput, Outcome
from taisen.play import commands, next_match
from taisen.play.clock import Clock
from taisen.play.deadlines import deadline, timeout_entry
from taisen.play.errors import Forbidden, NotNow
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.play.tournament import entry, organiser, rounds
from taisen.play.tournament.config import ARRIVAL_SECONDS
from taisen.play.tournament.standings import standings
from taisen.play.tournament.state import Pairing
from tests.play.tournament.simulation import advanced, joined, opened, settled, started


def first_match(tournament):
    return Match.of(rounds.first_legs(tournament, tournament.pairings)[0])


def moved(match, at, move=None):
    return match.after(Entry(match.n, "move", match.to_move, move or match.state.legal_moves()[-1], at))


@pytest.mark.parametrize(
    ("game", "choices"),
    [("territory", {}), ("territory", {"legs": 2}), ("producer", {}), ("producer", {"decks": "stock"})],
)
def test_the_default_fits_45_minutes(game, choices):
    config = opened(0, game=game, pause=30, **choices).config
    assert config.rounds >= 3
    assert 30 * 60 < config.max_seconds(config.rounds) <= 45 * 60


def test_two_legs_of_territory_on_full_clocks_fit_the_round():
    tournament = advanced(started(2, legs=2, clock=Clock(50, 3)))
    match = first_match(tournament)
    while not match.series_result:
        match = (
            Match.of(next_match.owed_leg(match)) if match.outcome else moved(match, deadline(match) - 0.01)
        )
    assert tournament.ends_at - 15 < match.since <= tournament.ends_at


@pytest.mark.parametrize("game", ["territory", "producer"])
@pytest.mark.parametrize("absent", [0, 1])
def test_no_first_move_within_a_minute_forfeits(game, absent):
    match = first_match(advanced(started(2, game=game)))
    while match.to_move != absent:
        match = moved(match, ARRIVAL_SECONDS, "end" if "end" in match.state.legal_moves() else None)
    assert timeout_entry(match, ARRIVAL_SECONDS + 59.9) is None
    result = match.after(timeout_entry(match, ARRIVAL_SECONDS + 60)).series_result
    assert (result.winner, result.reason) == (1 - absent, "absent")


def test_a_tournament_match_has_no_abort_takeback_or_rematch():
    match = moved(first_match(advanced(started(2))), 9)
    player = match.config.seats[0].player
    assert commands.allowed(match, player) == ["resign"]
    while not match.outcome:
        match = moved(match, 10)
    assert commands.allowed(match, player) == []
    assert not next_match.offers_second_leg(match)


def test_a_match_that_outlasts_its_round_goes_to_the_higher_score():
    tournament = advanced(started(2, game="producer"))
    (game,), match = tournament.pairings, first_match(tournament)
    bot = match.state.game.bot("easy", seed=1, work=1)
    while len(set(match.state.scores)) == 1:
        match = moved(match, 9, bot.choose(match.state.view(match.to_move)))
    assert rounds.next_due(tournament) == tournament.ends_at
    assert rounds.to_stop(tournament, tournament.ends_at - 1) == []
    assert rounds.to_stop(tournament, tournament.ends_at) == [game]
    scores = match.state.scores
    result = match.after(rounds.stop(match, game, tournament.ends_at)).series_result
    assert result == Outcome(scores.index(max(scores)), scores, "time_limit")


def test_a_result_set_during_the_second_leg_goes_to_the_right_player():
    tournament = advanced(started(2, legs=2))
    match = first_match(tournament)
    while not match.outcome:
        match = moved(match, 9)
    second_leg = Match.of(next_match.owed_leg(match))
    (game,) = rounds.to_stop(organiser.set_result(tournament, 1, 1, "first"), 10)
    assert second_leg.after(rounds.stop(second_leg, game, 10)).series.result.winner == 0


@pytest.mark.parametrize(
    ("games", "order"),
    [
        ("1>0 2=3", [1, 2, 3, 0]),  # points, then who joined first
        ("0>1 2>3 3>4", [2, 3, 0, 1, 4]),  # Buchholz: 3 has met stronger rivals than 0
        ("1>2 3>1 0>3 2>0 2>4", [2, 1, 0, 3, 4]),  # Sonneborn–Berger: 1 beat a stronger rival than 0
        ("1>0 0>3 2>3 3>1 2>1", [2, 3, 1, 0]),  # 1 and 3 are level in all of that, and 3 beat 1
    ],
)
def test_ties_are_broken_by_the_stated_rule(games, order):
    pairings = [
        Pairing(1, 1, int(game[0]), int(game[2]), result="draw" if "=" in game else "first")
        for game in games.split()
    ]
    tournament = replace(opened(len(order)), pairings=tuple(pairings))
    assert [standing.entrant.number for standing in standings(tournament)] == order


def test_a_pause_holds_the_next_round_and_resuming_gives_notice():
    tournament = organiser.pause(advanced(started(4, pause=30)), 1)
    tournament = advanced(settled(tournament), 100)
    assert (tournament.phase, rounds.next_due(tournament)) == ("break", None)
    assert advanced(tournament, 500).round == 1
    tournament = organiser.resume(tournament, 500)
    assert [advanced(tournament, now).round for now in (529, 530)] == [1, 2]
    assert advanced(organiser.skip_break(tournament, 501), 501).round == 2


def test_a_round_that_was_paired_twice_begins_once():
    tournament = started(2)
    once = rounds.begin_round(tournament, 1, [(0, 1)], 0)
    assert rounds.begin_round(once, 1, [(1, 0)], 0) == once
    later = rounds.advance(settled(once), 9)
    assert rounds.begin_round(later, 1, [(1, 0)], 9) == later


def test_a_tournament_short_of_players_waits_a_minute_for_its_no_shows():
    tournament = settled(advanced(started(2)))
    assert advanced(entry.leave(tournament, "p0"), 70).phase == "finished"
    waiting = advanced(tournament.with_entrant(replace(tournament.entrants[0], status="paused")), 70)
    assert [advanced(waiting, now).phase for now in (129, 130)] == ["waiting", "finished"]
    assert advanced(joined(waiting, "p0"), 80).round == 2


def test_who_cannot_join():
    full = opened(64, "round-robin")
    with pytest.raises(NotNow, match="takes 64 players"):
        joined(full, "late")
    assert joined(full, "p1") == full
    assert len(joined(entry.leave(full, "p1"), "late").participants) == 64
    with pytest.raises(Forbidden, match="removed"):
        joined(entry.leave(organiser.remove(full, "p1"), "p1"), "p1")
    with pytest.raises(NotNow, match="over"):
        joined(rounds.finish(full), "p1")


def test_a_deck_follows_the_tournaments_rule_and_is_fixed_by_the_first_match():
    game = taisen.game("producer")
    (name, starter), (_, other), *_ = game.starter_decks.items()
    own = [next(card for card in other if card not in starter), *starter[1:]]
    assert joined(opened(0, game="producer"), "p", own).entrants[0].deck == own
    starters = opened(2, game="producer", decks="starter")
    with pytest.raises(InvalidInput, match="starter decks only"):
        joined(starters, "p0", own)
    playing = advanced(organiser.start(joined(starters, "p0", other), 0))
    assert joined(playing, "p0").entrants[0].deck == other
    with pytest.raises(NotNow, match="must keep it"):
        joined(playing, "p0", name)


def test_each_player_has_one_random_stock_and_time_to_build():
    tournament = started(2, game="producer", decks="stock", build=200)
    mine, theirs = tournament.entrants
    assert mine.stock != theirs.stock
    assert joined(entry.leave(tournament, "p0"), "p0").entrants[0] == mine
    spare, *_ = Counter(mine.stock) - Counter(mine.deck)
    assert joined(tournament, "p0", [spare, *mine.deck[1:]]).entrants[0].deck[0] == spare
    foreign = next(card for card in tournament.game.pack.cards if card not in mine.stock)
    with pytest.raises(InvalidInput, match="not in your stock"):
        joined(tournament, "p0", [foreign, *mine.deck[1:]])
    assert [advanced(tournament, now).round for now in (199, 200)] == [0, 1]
