"""The three endings and their draws."""

import pytest

from tests.producer.table import do, event, happening, singer


def test_a_hundred_popularity_wins_before_later_effects_run(table):
    table.deal(["ao-1", "dome"])
    table.play("hire ao-1", "event dome ao")
    assert (table.ending, table.funds[0], table.state.outcome.scores) == (("popularity", 0), 19_000, (100, 0))
    assert (table.to_move, table.moves) == (None, [])


def test_an_arrival_wins_before_its_effects_run(table):
    table.add(fame=happening(do("popularity", 99)), costly=singer("ao", 1, arrival=[do("pay", 50_000)]))
    table.deal(["fame", "costly"])
    table.play("set fame", "happen fame", "hire costly")
    assert (table.ending, table.funds[0]) == (("popularity", 0), 20_000)


@pytest.mark.parametrize(("rival", "winner"), [("ao-1", None), ("ao-2", 1)])
def test_when_both_pass_a_hundred_the_more_popular_wins(table, rival, winner):
    table.deal(["ao-1", "festival"], [rival])
    table.play("hire ao-1", "end", f"hire {rival}", "end", "event festival ao")
    assert table.ending == ("popularity", winner)


def test_exactly_no_funds_plays_on_and_debt_loses_with_the_whole_amount_moved(table):
    table.deal(["royalties"] * 3)
    table.play(*["set royalties", "happen royalties"] * 2)
    assert (table.funds, table.ending) == ((40_000, 0), None)
    table.play("set royalties", "happen royalties")
    assert (table.funds, table.ending) == ((50_000, -10_000), ("bankruptcy", 0))


def test_two_bankruptcies_in_one_effect_are_a_draw(table):
    table.deal(["crash", "ao-1"])
    table.play("hire ao-1", "set crash", "happen crash")
    assert table.ending == ("bankruptcy", None)


def test_paying_each_other_is_one_effect(table):
    table.add(swap=happening(do("pay", 30_000, who="both", to="other")))
    table.deal(["swap"])
    table.play("set swap", "happen swap")
    assert (table.funds, table.ending) == ((20_000, 20_000), None)


def test_pending_moves_never_run_once_the_game_is_over(table):
    table.deal(["ao-9", "dome"], ["royalties"])
    table.play("hire ao-9", "end", "set royalties", "end", "event dome ao", "happen royalties")
    assert (table.ending, table.popularity) == (("bankruptcy", 1), (9, 0))


def test_an_empty_deck_draws_nothing_and_ends_the_game_only_at_its_owners_turn(table):
    table.add(binge=event(do("draw", 50)))
    table.deal(["ao-1", "binge"])
    table.play("hire ao-1", "event binge ao")
    assert (table.hands[0], table.decks[0]) == (48, 0)
    table.skip_turn()
    assert (table.ending, table.to_move) == (None, 1)
    table.play("end")
    assert table.ending == ("deck", 0)


def test_running_out_of_cards_with_equal_popularity_is_a_draw(table):
    table.deal()
    while table.to_move is not None:
        table.skip_turn()
    assert (table.ending, table.view()["turn"]) == (("deck", None), 91)
