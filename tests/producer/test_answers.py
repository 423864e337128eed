"""Answering with happenings."""

import pytest

from tests.producer.table import do, event, happening


def test_a_cancelled_event_is_not_refunded(table):
    table.deal(["ao-1", "live"], ["downpour"])
    table.play("hire ao-1", "end", "set downpour", "end")
    table.play("event live ao", "happen downpour")
    assert table.funds == (18_000, 19_700)
    assert table.popularity == (1, 0)
    assert table.retired == (["live"], ["downpour"])
    assert (table.to_move, table.side(0)["performed"]) == (0, ["ao"])


def test_a_declared_move_is_paid_and_shown_but_has_no_effect_until_the_pass(table):
    table.deal(["ao-1", "live"], ["denial"])
    table.play("hire ao-1", "end", "set denial", "end", "event live ao")
    assert (table.pending, table.funds[0], table.popularity[0]) == (["live"], 18_000, 1)
    assert table.view(1)["players"][0]["zones"][0] == {"card": "live", "face": "up"}
    table.play("pass")
    assert (table.pending, table.popularity[0], table.to_move) == ([], 6, 0)


def test_any_face_down_card_opens_a_window_even_an_unusable_one(table):
    table.deal(["denial"], ["ao-1"])
    table.play("set denial", "end", "hire ao-1")
    assert (table.to_move, table.moves, table.state.answering) == (0, ["pass"], True)
    table.refuses("end", "only answer")


@pytest.mark.parametrize(
    ("kind", "move"),
    [
        ("singer", "hire ao-1"),
        ("singer", "promote beni-2"),
        ("event", "event live beni"),
        ("ability", "use beni"),
        ("happening", "happen royalties"),
        ("end", "end"),
    ],
)
def test_each_kind_of_move_is_answered_by_its_own_happenings(table, kind, move):
    kinds = ["singer", "event", "ability", "happening", "end"]
    table.add(**{f"on-{kind}": happening(when={"answering": kind}) for kind in kinds})
    table.deal(["beni-1", "beni-2", "ao-1", "live", "royalties"], [f"on-{kind}" for kind in kinds])
    table.play("hire beni-1", "end", *(f"set on-{kind}" for kind in kinds))
    assert not any(move.startswith("happen") for move in table.moves)
    table.play("end", "set royalties", move)
    assert table.moves == [f"happen on-{kind}", "pass"]


def test_setting_picking_discarding_and_passing_are_not_answered(table):
    table.add(dig=event(do("draw", 9), do("fetch")))
    table.deal(["denial"], ["ao-1", "dig", "rumour", "live"])
    table.play("set denial", "end", "hire ao-1", "pass", "event dig ao", "pass", "pick lesson")
    assert table.to_move == 1
    table.play("set rumour")
    assert table.to_move == 1
    table.play("end", "pass", "discard live")
    assert (table.to_move, table.state.answering) == (1, False)


def test_a_happening_answers_a_happening(table):
    table.deal(["ao-1", "live", "denial"], ["downpour"])
    table.play("hire ao-1", "set denial", "end", "set downpour", "end", "pass")
    table.play("event live ao", "happen downpour")
    assert (table.pending, table.to_move) == (["live", "downpour"], 0)
    table.play("happen denial")
    assert (table.popularity[0], table.retired) == (6, (["denial", "live"], ["downpour"]))


def test_the_rival_is_asked_again_about_the_move_below(table):
    table.deal(["ao-1", "live"], ["royalties", "downpour"])
    table.play("hire ao-1", "end", "set royalties", "set downpour", "end")
    table.play("event live ao", "happen royalties")
    assert (table.pending, table.moves, table.funds[0]) == (["live"], ["happen downpour", "pass"], 8_000)


def test_a_cancelled_singer_retires_and_leaves_the_stage_as_it_was(table):
    table.add(veto=happening(do("cancel")))
    table.deal(["ao-1", "ao-3"], ["veto"])
    table.play("hire ao-1", "end", "set veto", "end", "hire ao-3", "happen veto")
    assert (table.stage(0, "ao"), table.retired[0], table.funds[0]) == (("ao-1", 10), ["ao-3"], 16_000)


def test_the_singer_of_a_cancelled_ability_stays(table):
    table.add(veto=happening(do("cancel")))
    table.deal(["beni-1"], ["veto"])
    table.play("hire beni-1", "end", "set veto", "end", "use beni", "happen veto")
    assert (table.stage(0, "beni"), table.retired[0], table.hands[0]) == (("beni-1", 10), [], 6)
    table.refuses("use beni", "already performed")


@pytest.mark.parametrize("move", ["event live beni", "use beni"])
def test_a_move_whose_performer_has_left_is_cancelled(table, move):
    table.add(poach=happening(do("retire", up_to=1)))
    table.deal(["beni-1", "live", "beni-2"], ["poach", "denial"])
    table.play("hire beni-1", "end", "set poach", "set denial", "end", move, "happen poach", "pick beni")
    assert (table.pending, table.to_move, table.popularity[0]) == ([], 0, 1)
    assert (table.zones(0), table.decks[0]) == ([None] * 5, 43)
    table.play("hire beni-2", "pass")
    assert table.side(0)["performed"] == ["beni"]


def test_the_end_of_a_turn_cannot_be_cancelled(table):
    table.add(veto=happening(do("cancel")))
    table.deal(["veto"])
    table.play("set veto", "end", "end", "happen veto")
    assert (table.view()["turn"], table.to_move) == (3, 0)


def test_a_cancel_with_nothing_to_cancel_does_nothing(table):
    table.add(veto=happening(do("cancel"), do("earn", 1)))
    table.deal(["veto"])
    table.play("set veto", "happen veto")
    assert (table.funds[0], table.retired[0]) == (20_001, ["veto"])


def test_a_second_cancel_does_not_reach_the_move_below(table):
    table.add(twice=happening(do("cancel"), do("cancel")))
    table.deal(["ao-1", "live", "twice"], ["downpour"])
    table.play("hire ao-1", "set twice", "end", "set downpour", "end", "pass")
    table.play("event live ao", "happen downpour", "happen twice")
    assert table.popularity[0] == 6


def test_nothing_is_checked_a_second_time(table):
    table.add(hoarse=happening(do("weaken", 10)))
    table.deal(["beni-1", "beni-2"], ["hoarse"])
    table.play("hire beni-1", "end", "set hoarse", "end", "promote beni-2", "happen hoarse", "pick beni")
    assert table.stage(0, "beni") == ("beni-2", 30)


@pytest.mark.parametrize(("exposed", "other"), [(1, 2), (2, 2), (3, 3)])
def test_a_zone_chooses_between_an_exposed_copy_and_a_hidden_one(table, exposed, other):
    table.add(trap=happening(), peek=happening(do("expose")))
    table.deal(["trap", "trap", "trap"], ["peek"])
    table.play("set trap", "set trap", "set trap")
    table.refuses("happen trap 2", "Name a zone only")
    table.play("end", "set peek", "happen peek", "pass", f"pick {exposed}", "end", "pass")
    assert [move for move in table.moves if "trap" in move] == ["happen trap", f"happen trap {other}"]
    for zone in {"0", "1", "2", "3", "4", "x"} - {str(other)}:
        table.refuses(f"happen trap {zone}", "Name a zone only")
    lowest = table.state.copy()
    lowest.play("happen trap")
    assert [bool(zone) for zone in lowest.view(0)["players"][0]["zones"][:3]] == [False, True, True]
    table.play(f"happen trap {other}")
    assert table.zones(0)[:3] == [None if zone == other else "trap" for zone in (1, 2, 3)]
