"""Producer's rivals fit the pack, and their strength rises. `benchmarks.career` gives the exact figures."""

from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from benchmarks.career import play_career, win_rate
from taisen.play.career.content import campaign, solo_game

CAMPAIGN, GAME = campaign(), solo_game()
STARTING_DECKS = [start.deck for start in CAMPAIGN.starts.values()]
STARTER_DECKS = list(GAME.starter_decks.values())


@pytest.mark.parametrize("rival", CAMPAIGN.rivals, ids=lambda rival: rival.id)
def test_a_rival_has_an_ordinary_level_and_a_legal_deck_that_can_play_its_prize_card(rival):
    assert rival.level in GAME.levels
    assert rival.signature in GAME.deck(rival.deck, 0)
    assert [card for card in rival.deck if not CAMPAIGN.is_usable(card, rival.deck)] == []


def test_the_rivals_differ_and_follow_the_venues_in_order():
    english, japanese = (CAMPAIGN.describe(language) for language in ("en", "ja"))
    venues = [rival["venue"] for rival in english["rivals"].values()]
    assert venues == [venue for venue in english["venues"] for _ in range(3)]
    assert len({rival.signature for rival in CAMPAIGN.rivals}) == len(venues) >= 15
    for key in "agency", "greeting", "on_win", "on_loss", "tip":
        lines = {rival[key] for content in (english, japanese) for rival in content["rivals"].values()}
        assert len(lines) == 2 * len(venues)


def test_no_prize_card_is_in_a_starting_deck():
    assert {rival.signature for rival in CAMPAIGN.rivals}.isdisjoint(set().union(*STARTING_DECKS))


def test_the_first_rival_falls_to_a_beginner_and_the_last_does_not_to_a_plain_deck():
    assert win_rate("easy", STARTING_DECKS, CAMPAIGN.rivals[0], 100) >= 0.7
    assert win_rate("normal", STARTING_DECKS, CAMPAIGN.rivals[-1], 10) <= 0.2


def test_each_venue_below_the_dome_is_harder_than_the_one_before():
    rates = [win_rate("normal", STARTER_DECKS, rival, 40) for rival in CAMPAIGN.rivals[:15]]
    by_venue = [fmean(rates[start : start + 3]) for start in range(0, 15, 3)]
    assert all(easier > harder for easier, harder in pairwise(by_venue)), by_venue


def test_a_simulated_player_beats_every_rival():
    games = play_career("ruri", "hard", Random(0))
    assert list(games) == [rival.id for rival in CAMPAIGN.rivals]
    assert games.total() <= 60


def test_honest_play_does_not_count_as_idling():
    for seed, deck in enumerate(STARTING_DECKS * 2):
        state, moves = GAME.start(seed, decks=[deck, CAMPAIGN.rivals[8].deck]), []
        bot = GAME.bot("normal", seed=seed)
        while (seat := state.to_move) is not None:
            state.play(move := bot.choose(state.view(seat)))
            moves += [move] * (seat == 0)
        assert "end" in moves
        assert not CAMPAIGN.is_idle(moves)
