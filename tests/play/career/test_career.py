"""The rules of a career, with Producer's content."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from taisen.core import InvalidInput, Outcome
from taisen.play.career import decks, rewards
from taisen.play.career.content import campaign, solo_game
from taisen.play.career.results import Result
from taisen.play.career.state import Career, Reward
from taisen.play.errors import Forbidden, NotNow

CAMPAIGN = campaign()
FIRST, SECOND, THIRD = CAMPAIGN.rivals[:3]
BUSY = ["hire akane-1", "end", "pass", "use akane", "end", "end"]
IDLE = ["hire akane-1", "end", "pass", "end", "discard lesson", "end"]


def after(career, rival=FIRST, *, winner=0, reason="popularity", moves=BUSY, match="m", seed=0):
    outcome = Outcome(winner, (50, 50), reason)
    result = Result.of(CAMPAIGN, outcome, match=match, rival=rival.id, seat=0, moves=moves)
    return rewards.settle(CAMPAIGN, career, result, Random(seed))


@pytest.fixture
def new():
    return Career.begin(CAMPAIGN)


@pytest.mark.parametrize("singer", CAMPAIGN.starts)
def test_a_career_begins_with_one_deck_of_few_kinds_of_card(singer):
    career = Career.begin(CAMPAIGN, singer)
    assert career.owned == Counter(solo_game().deck(career.deck, 0))
    assert len(career.stock) <= 22
    assert all(CAMPAIGN.is_usable(card, career.deck) for card in career.deck)
    assert career.open_rivals(CAMPAIGN) == [FIRST]


def test_a_first_win_brings_the_signature_card_a_choice_and_the_next_rival(new):
    career = after(new)
    (reward,) = career.rewards
    assert career.owned - new.owned == {FIRST.signature: 2}
    assert career.new == (FIRST.signature,)
    assert career.open_rivals(CAMPAIGN) == [FIRST, SECOND]
    assert len(set(reward.choices) - set(career.stock)) == 3
    assert reward.choices[0] == next(
        card for card in CAMPAIGN.starts[new.singer].line if card not in new.stock
    )
    with pytest.raises(Forbidden):
        career.require_open(CAMPAIGN, THIRD.id)


def test_a_second_win_over_a_rival_brings_one_card_and_a_choice(new):
    once = after(new)
    twice = after(once, match="again")
    assert (twice.owned - once.owned).total() == 1
    assert twice.beaten == once.beaten
    assert [len(reward.choices) for reward in twice.rewards] == [3, 3]


def test_a_choice_is_granted_once_and_only_from_the_offer(new):
    career = after(new)
    chosen = career.rewards[0].choices[1]
    for wrong in None, "", new.deck[0]:
        with pytest.raises(InvalidInput):
            rewards.collect(CAMPAIGN, career, "m", wrong)
    collected = rewards.collect(CAMPAIGN, career, "m", chosen)
    assert collected.owned - career.owned == {chosen: 2}
    with pytest.raises(NotNow):
        rewards.collect(CAMPAIGN, collected, "m", chosen)


@pytest.mark.parametrize("winner", [1, None])
def test_a_loss_or_a_draw_that_was_played_out_brings_one_new_card_and_no_choice(new, winner):
    career = after(new, winner=winner)
    (card,) = (career.owned - new.owned).elements()
    assert card not in new.stock
    assert career.open_rivals(CAMPAIGN) == [FIRST]
    with pytest.raises(InvalidInput):
        rewards.collect(CAMPAIGN, career, "m", card)
    assert rewards.collect(CAMPAIGN, career, "m", None) == replace(career, rewards=())


@pytest.mark.parametrize("ending", [{"reason": "resigned"}, {"reason": "aborted"}, {"moves": IDLE}])
def test_resigning_and_idling_earn_nothing(new, ending):
    assert after(new, winner=1, **ending) == new


def test_the_singer_can_be_changed_only_until_a_match_is_played_out(new):
    other = list(CAMPAIGN.starts)[1]
    assert new.with_singer(CAMPAIGN, other) == Career.begin(CAMPAIGN, other)
    played = after(new, winner=1)
    assert played.with_singer(CAMPAIGN, new.singer) == played
    with pytest.raises(NotNow):
        played.with_singer(CAMPAIGN, other)


def test_every_card_can_be_earned_and_none_more_than_three_times(new):
    career, rng = new, Random(0)
    for number in range(250):
        career = after(career, career.open_rivals(CAMPAIGN)[-1], seed=number)
        choices = career.rewards[-1].choices
        career = rewards.collect(CAMPAIGN, career, "m", rng.choice(choices) if choices else None)
    assert career.stock == dict.fromkeys(solo_game().pack.cards, 3)
    assert len(career.beaten) == len(CAMPAIGN.rivals)


def test_merging_keeps_the_larger_count_of_each_card_and_the_further_careers_deck(new):
    ahead = after(after(Career.begin(CAMPAIGN, list(CAMPAIGN.starts)[1])), SECOND, match="second")
    behind = after(new, match="own")
    merged = behind.merged_with(ahead)
    assert merged.stock == {
        card: max(behind.owned[card], ahead.owned[card]) for card in {*behind.stock, *ahead.stock}
    }
    assert (merged.singer, merged.deck, merged.beaten) == (ahead.singer, ahead.deck, (FIRST.id, SECOND.id))
    assert {reward.match for reward in merged.rewards} == {"m", "second", "own"}


def test_a_career_survives_cards_singers_and_rivals_that_are_gone(new):
    kept = FIRST.signature
    old = Career(
        singer="gone",
        stock={"gone-1": 3, "gone-2": 46, kept: 5},
        deck=["gone-2"] * 46 + [kept] * 4,
        beaten=("gone", SECOND.id),
        new=("gone-1", kept),
        rewards=(Reward(match="m", rival="gone", won=True, cards=["gone-1"], choices=["gone-2", kept]),),
    )
    career = old.fitted_to(CAMPAIGN)
    assert career.owned == new.owned + Counter({kept: 3})
    assert solo_game().deck(career.deck, 0).count(kept) == 3
    assert (career.singer, career.new, career.open_rivals(CAMPAIGN)[-1]) == (new.singer, (kept,), THIRD)
    assert rewards.collect(CAMPAIGN, career, "m", None).rewards == ()
    assert career.fitted_to(CAMPAIGN) == career


def test_a_match_against_a_rival_who_is_gone_still_pays(new):
    career = after(new, replace(FIRST, id="gone"))
    assert (career.beaten, len(career.rewards[0].cards)) == ((), 1)


@pytest.mark.parametrize("size", [0, 20, 49, 50, 53, 130])
def test_a_suggestion_is_a_deck_within_the_stock_that_keeps_the_players_choices(size):
    stock = Counter(dict.fromkeys(CAMPAIGN.cards, 2))
    cards = Random(size).sample(list(stock.elements()), size)
    deck = Counter(solo_game().deck(decks.suggest(CAMPAIGN, stock, cards), 0))
    assert deck <= stock
    if size < 50:
        assert Counter(cards) <= deck
    elif size > 50:
        assert Counter(cards[50:][-50:]) <= deck <= Counter(cards)
    else:
        assert all(CAMPAIGN.is_usable(card, deck) for card in deck)


def test_a_card_that_is_added_keeps_the_singers_that_it_needs():
    stock = Counter(dict.fromkeys(CAMPAIGN.cards, 3))
    line = ["midori-1", "midori-2", "midori-3"]
    for start in CAMPAIGN.starts.values():
        full = CAMPAIGN.best_deck(Counter(start.deck) | Counter(line), required=line)
        deck = decks.suggest(CAMPAIGN, stock, [*full, *["remix"] * (3 - full.count("remix"))])
        assert {"remix", *line} <= set(deck)


def test_improving_a_deck_leaves_in_the_new_cards_that_the_player_has_put_in(new):
    stock = Counter(dict.fromkeys(CAMPAIGN.cards, 3))
    poor = next(card for card in new.deck if card not in decks.suggest(CAMPAIGN, stock, new.deck))
    assert decks.suggest(CAMPAIGN, stock, new.deck, new=[poor]).count(poor) == new.deck.count(poor)
