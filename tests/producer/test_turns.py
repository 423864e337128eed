"""The moves of a turn."""

from tests.producer.table import do, event, happening, singer


def test_each_player_draws_five_and_the_first_turn_draws_too(table):
    table.deal(["ao-1", "ao-2", "ao-3", "live", "lesson", "dome", "rumour"])
    assert table.to_move == 0
    assert table.side(0)["hand"] == ["ao-1", "ao-2", "ao-3", "live", "lesson", "dome"]
    assert (table.hands, table.decks) == ((6, 5), (44, 45))
    assert (table.funds, table.popularity) == ((20_000, 20_000), (0, 0))


def test_ending_a_turn_lets_the_rival_draw_and_move(table):
    table.deal()
    table.play("end")
    assert (table.to_move, table.hands) == (1, (6, 6))


def test_hiring_pays_the_fee_and_brings_popularity_by_class(table):
    table.deal(["ao-3"])
    table.play("hire ao-3")
    assert table.stage(0, "ao") == ("ao-3", 30)
    assert (table.funds, table.popularity) == ((17_000, 20_000), (3, 0))


def test_a_higher_class_retires_the_card_on_stage_at_no_cost_in_popularity(table):
    table.deal(["ao-1", "ao-3"])
    table.play("hire ao-1", "hire ao-3")
    assert (table.retired, table.popularity) == ((["ao-1"], []), (4, 0))


def test_the_same_or_a_lower_class_cannot_take_a_stage(table):
    table.deal(["ao-2", "ao-2", "ao-1"])
    table.play("hire ao-2")
    table.refuses("hire ao-2", "this class or a higher one")
    table.refuses("hire ao-1", "this class or a higher one")


def test_each_player_has_a_stage_for_each_singer(table):
    table.deal(["ao-2", "beni-1"], ["ao-1"])
    table.play("hire ao-2", "hire beni-1", "end", "hire ao-1")
    assert [list(table.side(seat)["stages"]) for seat in (0, 1)] == [["ao", "beni"], ["ao"]]


def test_no_move_may_cost_more_than_the_funds_but_one_may_take_them_all(table):
    table.deal(["beni-1", "ao-9", "live", "beni-2", "rumour"], ["ao-1"])
    table.play("end", "hire ao-1", "end", "hire beni-1", "hire ao-9", "set rumour")
    assert (table.funds[0], table.ending) == (0, None)
    for move in ("hire beni-2", "event live ao", "use beni", "happen rumour"):
        table.refuses(move, "and you have 0")


def test_promotion_is_free_and_needs_the_class_just_below(table):
    table.deal(["ao-2", "ao-3", "ao-1", "lesson"])
    table.refuses("promote ao-1", "only be hired")
    table.refuses("promote ao-2", "must hold class 1")
    table.play("hire ao-1", "event lesson ao")
    table.refuses("promote ao-3", "must hold class 2")
    table.play("promote ao-2", "promote ao-3")
    assert (table.funds[0], table.popularity[0]) == (18_500, 6)
    assert table.retired[0] == ["lesson", "ao-1", "ao-2"]


def test_promotion_needs_the_printed_voice(table):
    table.deal(["ao-1", "ao-2"])
    table.play("hire ao-1")
    table.refuses("promote ao-2", "takes voice 20, and the singer has 10")


def test_class_nine_is_promoted_by_another_singer_who_stays(table):
    table.deal(["beni-2", "ao-9", "lesson", "ao-1"])
    table.play("hire ao-1", "hire beni-2")
    table.refuses("promote ao-9", r"Beni of class 2\+ with voice 40\+")
    table.play("event lesson beni", "promote ao-9")
    assert (table.stage(0, "ao"), table.stage(0, "beni")) == (("ao-9", 90), ("beni-2", 40))
    assert table.retired[0] == ["lesson", "ao-1"]


def test_class_nine_is_promoted_onto_an_empty_stage_but_not_over_itself(table):
    table.deal(["beni-2", "ao-9", "ao-9", "lesson"])
    table.play("hire beni-2", "event lesson beni", "promote ao-9")
    table.refuses("promote ao-9", "this class or a higher one")


def test_a_singer_performs_an_event_in_the_turn_she_arrives(table):
    table.deal(["ao-1", "live"])
    table.play("hire ao-1", "event live ao")
    assert (table.funds[0], table.popularity[0]) == (18_300, 6)
    assert (table.retired[0], table.zones(0)) == (["live"], [None] * 5)


def test_an_event_needs_a_fitting_performer_on_stage(table):
    table.deal(["ao-1", "live-2", "beni-2"])
    table.play("hire ao-1")
    table.refuses("event live-2 beni", "not on your stage")
    table.refuses("event live-2 ao", r"class 2\+")
    table.play("hire beni-2", "event live-2 beni")


def test_a_stage_performs_once_a_turn_even_with_a_higher_card(table):
    table.deal(["ao-1", "live", "live", "ao-3"])
    table.play("hire ao-1", "event live ao", "hire ao-3")
    table.refuses("event live ao", "already performed")
    table.play("end", "end", "event live ao")


def test_an_ability_is_paid_for_and_counts_as_performing(table):
    table.deal(["beni-1", "live", "ao-1"])
    table.play("hire beni-1", "hire ao-1", "use beni")
    assert (table.funds[0], table.hands[0]) == (17_900, 5)
    table.refuses("use beni", "already performed")
    table.refuses("event live beni", "already performed")
    table.refuses("use ao", "no ability")


def test_voice_stays_with_the_card_and_leaves_with_it(table):
    table.deal(["beni-1", "lesson", "beni-2"])
    table.play("hire beni-1", "event lesson beni", "end", "end")
    assert table.stage(0, "beni") == ("beni-1", 20)
    table.play("promote beni-2")
    assert table.stage(0, "beni") == ("beni-2", 30)


def test_voice_and_popularity_never_fall_below_zero(table):
    table.add(flop=event(do("voice", -50), do("popularity", -50), do("popularity", 2)))
    table.deal(["ao-1", "flop"])
    table.play("hire ao-1", "event flop ao")
    assert (table.stage(0, "ao"), table.popularity[0]) == (("ao-1", 0), 2)


def test_setting_is_free_and_takes_the_lowest_free_zone(table):
    table.deal(["royalties", "rumour", "denial"])
    table.play("set royalties", "set rumour")
    assert table.funds == (20_000, 20_000)
    table.play("happen royalties", "set denial")
    assert table.zones(0) == ["denial", "rumour", None, None, None]


def test_five_full_zones_allow_no_event_and_no_further_happening(table):
    table.deal(["rumour"] * 3 + ["denial"] * 3 + ["ao-1", "live"])
    table.play("end", "end", "end", "end", "hire ao-1", *["set rumour"] * 3, *["set denial"] * 2)
    table.refuses("set denial", "zones are full")
    table.refuses("event live ao", "zones are full")


def test_a_happening_must_be_set_first_and_may_happen_in_the_same_turn(table):
    table.deal(["royalties"])
    table.refuses("happen royalties", "not set")
    table.play("set royalties", "happen royalties")
    assert (table.funds, table.retired[0]) == ((30_000, 10_000), ["royalties"])


def test_a_happening_waits_for_its_condition(table):
    table.deal(["rumour"], ["ao-1"])
    table.play("set rumour")
    table.refuses("happen rumour", "1 or more popularity")
    table.play("end", "hire ao-1", "pass", "end", "happen rumour")
    assert (table.funds[0], table.popularity) == (19_900, (0, 0))


def test_further_conditions(table):
    table.add(rich=happening(when={"rival_funds": 20_000}), chase=happening(when={"behind": True}))
    table.deal(["rich", "chase"], ["ao-1"])
    table.play("set rich", "set chase")
    assert "happen rich" in table.moves
    table.refuses("happen chase", "less popular")
    table.play("end", "hire ao-1", "pass", "end")
    assert table.moves == ["happen chase", "pass"]


def test_a_hand_of_more_than_ten_is_discarded_card_by_card_after_the_end(table):
    table.deal(["ao-1", "scouting", "live", "lesson"])
    table.play("hire ao-1", "event scouting ao")
    table.refuses("discard live", "nothing to answer, pick or discard")
    table.play("end", "discard live")
    assert (table.to_move, table.hands[0]) == (0, 11)
    table.refuses("end", "Discard until")
    table.play("discard lesson")
    assert (table.to_move, table.retired[0]) == (1, ["scouting", "live", "lesson"])


def test_arrival_effects_run_for_hiring_and_for_promoting(table):
    table.add(star=singer("beni", 2, promote={"voice": 10}, arrival=[do("earn", 100, per="class")]))
    table.deal(["beni-1", "star"], ["star"])
    table.play("hire beni-1", "promote star", "end", "hire star")
    assert table.funds == (19_200, 20_200)


def test_a_malformed_move_and_an_illegal_one_get_different_messages(table):
    table.deal(["live"])
    for move in ("hire", "hire  ao-1", "end now", "HIRE ao-1", "event live", "hire "):
        table.refuses(move, "not a move")
    table.refuses("hire ao-1", "not in your hand")
    table.refuses("hire live", "Live cannot be played with “hire”")


def test_hindrances_say_why_each_thing_cannot_be_played(table):
    table.deal(["ao-1", "ao-2", "live", "live-2", "downpour", "lesson"])
    table.play("hire ao-1", "event lesson ao", "set downpour")
    assert {move: str(why) for move, why in table.state.hindrances().items()} == {
        "happen downpour": "Only in answer to the rival's event.",
        "use ao": "That singer has already performed this turn.",
        "event live": "That singer has already performed this turn.",
        "event live-2": "This event needs a singer of class 2+ to perform it.",
    }
