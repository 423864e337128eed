"""Effects that last, and singers with several abilities."""

import pytest

from tests.producer.table import do, event, happening, singer

TOUR = event(do("popularity", 1), stays=2, each_turn=[do("earn", 100)])
WORKER = singer(
    "ao",
    1,
    ability=[
        {"cost": 0, "effects": [do("voice", 10)], "name": {"en": "Train", "ja": "レッスン"}},
        {"cost": 500, "effects": [do("popularity", 2)]},
        {"cost": 30_000, "effects": [do("fetch")]},
    ],
)


def last_events(table, *types):
    events = table.state.events(None, len(table.state.moves) - 1)
    return [event for event in events if not types or event["type"] in types]


def test_a_singers_each_turn_runs_after_her_owners_draw(table):
    table.add(star=singer("ao", 1, each_turn=[do("popularity", 2)]))
    table.deal(["star"])
    table.play("hire star", "end")
    assert table.popularity == (1, 0)
    table.play("end")
    assert last_events(table)[2:] == [
        {"type": "turn", "seat": 0, "turn": 3},
        {"type": "draw", "seat": 0},
        {"type": "each_turn", "seat": 0, "card": "star", "singer": "ao", "zone": None},
        {"type": "popularity", "seat": 0, "amount": 2, "total": 3},
    ]
    assert table.side(0)["performed"] == []


def test_stages_run_in_the_packs_order_and_then_zones_from_the_lowest(table):
    lasting = {"each_turn": [do("earn", 1)]}
    table.add(a=singer("ao", 1, **lasting), b=singer("beni", 1, **lasting))
    table.add(x=event(stays=1, **lasting), y=event(stays=1, **lasting), trap=happening())
    table.deal(["b", "a", "trap", "x", "y"])
    table.play("hire b", "hire a", "set trap", "event x ao", "happen trap", "event y beni", "end", "end")
    assert [event["card"] for event in last_events(table, "each_turn")] == ["a", "b", "y", "x"]


def test_an_event_stays_for_its_owners_next_turns_and_then_retires(table):
    table.add(tour=TOUR)
    table.deal(["ao-1", "tour"])
    table.play("hire ao-1", "event tour ao")
    assert last_events(table)[-1] == {"type": "stay", "seat": 0, "zone": 1, "card": "tour", "turns": 2}
    assert table.view(1)["players"][0]["zones"][0] == {
        "card": "tour",
        "face": "up",
        "turns": 2,
        "singer": "ao",
    }
    table.play("end", "end")  # a staying event is no reason to ask for an answer
    assert last_events(table)[-1] == {"type": "countdown", "seat": 0, "zone": 1, "card": "tour", "turns": 1}
    assert (table.funds[0], table.side(0)["performed"]) == (19_100, [])
    table.play("end", "end")
    assert (table.funds[0], table.zones(0), table.retired[0]) == (19_200, [None] * 5, ["tour"])
    table.play("end", "end")
    assert table.funds[0] == 19_200


def test_each_turn_cannot_be_answered(table):
    table.add(tour=TOUR)
    table.deal(["ao-1", "tour"], ["downpour"])
    table.play("hire ao-1", "event tour ao", "end", "set downpour", "end")
    assert (table.to_move, table.view()["phase"], table.funds[0]) == (0, "main", 19_100)


def test_a_cancelled_event_does_not_stay(table):
    table.add(tour=TOUR)
    table.deal(["ao-1", "tour"], ["downpour"])
    table.play("hire ao-1", "end", "set downpour", "end", "event tour ao", "happen downpour")
    assert (table.zones(0), table.retired[0]) == ([None] * 5, ["tour"])


def test_effects_that_need_a_performer_who_has_left_do_nothing(table):
    each_turn = [do("voice", 10), do("earn", 7, per="class"), do("earn", 7, per="voice"), do("earn", 100)]
    table.add(camp=event(stays=2, each_turn=each_turn), poach=happening(do("retire", up_to=1)))
    table.deal(["ao-1", "camp"], ["poach"])
    table.play("hire ao-1", "event camp ao", "end", "end")
    assert (table.stage(0, "ao"), table.funds[0]) == (("ao-1", 20), 19_121)
    table.play("end", "set poach", "happen poach", "pick ao", "end")
    assert (table.stage(0, "ao"), table.funds[0]) == (None, 19_221)
    assert last_events(table, "voice") == []


@pytest.mark.parametrize(
    ("effect", "ending"), [(do("popularity", 99), ("popularity", 0)), (do("pay", 50_000), ("bankruptcy", 1))]
)
def test_each_turn_can_end_the_game_before_later_effects(table, effect, ending):
    table.add(star=singer("ao", 1, each_turn=[effect, do("earn", 90_000)]), tour=TOUR)
    table.deal(["star", "tour"])
    table.play("hire star", "event tour ao", "end", "end")
    assert table.ending == ending
    assert [event["card"] for event in last_events(table, "each_turn")] == ["star"]
    assert table.funds[0] <= 20_000


def test_close_picks_among_the_rivals_staying_events_only(table):
    table.add(tour=TOUR, flop=happening(do("close")))
    table.deal(["ao-1", "downpour", "tour"], ["flop", "flop"])
    table.play("hire ao-1", "set downpour", "event tour ao", "end", "set flop", "happen flop", "pass")
    assert table.moves == ["pick 2"]
    assert (table.view()["pick"]["owner"], table.view()["pick"]["among"]) == (0, "zones")
    table.play("pick 2")
    assert (table.zones(0)[:2], table.retired[0]) == (["downpour", None], ["tour"])
    table.play("set flop", "happen flop", "pass")
    assert table.view()["phase"] == "main"  # all can see that there is nothing to close


def test_a_staying_event_is_not_a_face_down_card(table):
    table.add(tour=TOUR, sweep=happening(do("remove")))
    table.deal(["ao-1", "tour"], ["sweep"])
    table.play("hire ao-1", "event tour ao", "end", "set sweep", "happen sweep")
    assert table.moves == ["pick none"]


def test_per_staying_counts_your_own(table):
    table.add(tour=TOUR, album=event(do("earn", 1_000, per="staying")))
    table.deal(["ao-1", "beni-1", "tour", "album"], ["ao-1", "album"])
    table.play("hire ao-1", "hire beni-1", "event tour ao", "event album beni", "end")
    table.play("hire ao-1", "event album ao")
    assert table.funds == (19_000, 19_000)


def test_only_second_runs_for_the_player_who_went_second(table):
    table.add(late=singer("ao", 1, arrival=[do("popularity", 3, only="second")]))
    table.deal(["late"], ["late"])
    table.play("hire late", "end", "hire late")
    assert table.popularity == (1, 4)


def test_a_singer_uses_one_of_her_abilities_a_turn(table):
    table.add(worker=WORKER)
    table.deal(["worker"])
    table.play("hire worker")
    assert [move for move in table.moves if move.startswith("use")] == ["use ao", "use ao 2"]
    assert str(table.state.hindrances()["use ao 3"]) == "It costs 30,000, and you have 20,000."
    table.refuses("use ao 3", "It costs 30,000")
    for move in ("use ao 1", "use ao 4", "use ao two"):
        table.refuses(move, "not a move")
    table.play("use ao 2")
    assert (table.popularity[0], table.funds[0], table.stage(0, "ao")) == (3, 19_500, ("worker", 10))
    assert [event["ability"] for event in last_events(table, "declare", "resolve")] == [2, 2]
    table.refuses("use ao", "already performed")


def test_a_singer_with_one_ability_has_no_second(table):
    table.deal(["beni-1"])
    table.play("hire beni-1")
    table.refuses("use beni 2", "does not have that many")


def test_lasting_effects_and_abilities_are_written_out(table):
    table.add(worker=WORKER | {"each_turn": [do("draw", 1)]}, tour=TOUR)
    table.deal()
    english, japanese = (table.game.describe(language)["cards"] for language in ("en", "ja"))
    assert [(passage["heading"], *passage["lines"]) for passage in english["worker"]["text"][:3]] == [
        ("Each turn", "Draw 1 card."),
        ("Train (free)", "The performer gains 10 voice."),
        ("Ability (cost 500)", "Gain 2 popularity."),
    ]
    assert english["tour"]["text"][1] == {
        "section": "each_turn",
        "heading": "Each turn (stays 2)",
        "lines": ["Earn 100."],
        "rival_lines": ["The rival earns 100."],
    }
    assert japanese["worker"]["abilities"][0] == {"name": "レッスン", "cost": 0, "harmless": True}
    assert english["worker"]["ability"] == {"cost": 0, "harmless": False}  # no page may choose for the player
