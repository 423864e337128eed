"""Each verb runs, and says what it does in both languages."""

from typing import get_args

import pytest

import taisen
from taisen.producer.cards.effects import Verb
from tests.producer.table import do, event, happening, singer


def perform(table, *effects, rival=()):
    """Ao (class 3) performs the effects, beside Beni and a set Rumour, after the rival's moves."""
    table.add(test=event(*effects))
    table.deal(["ao-3", "ao-1", "beni-1", "rumour", "test", "live"], [move.split()[1] for move in rival])
    table.play("end", *rival, "end")
    for move in ("hire ao-1", "hire ao-3", "hire beni-1", "set rumour", "event test ao"):
        table.play(move)
        if table.state.answering:
            table.play("pass")


@pytest.mark.parametrize(
    ("effect", "funds", "popularity"),
    [
        (do("popularity", 2), (0, 0), (2, 0)),
        (do("popularity", -1, who="rival"), (0, 0), (0, -1)),
        (do("popularity", 2, who="both"), (0, 0), (2, 2)),
        (do("popularity", 2, cost=15_000), (-15_000, 0), (2, 0)),
        (do("popularity", 2, cost=15_001), (0, 0), (0, 0)),
        (do("popularity", 2, cost=7, only="behind"), (0, 0), (0, 0)),
        (do("steal", 1), (0, 0), (1, -1)),
        (do("steal", 9), (0, 0), (2, -2)),
        (do("earn", 7), (7, 0), (0, 0)),
        (do("earn", 7, who="rival"), (0, 7), (0, 0)),
        (do("pay", 7), (-7, 0), (0, 0)),
        (do("pay", 7, to="other"), (-7, 7), (0, 0)),
        (do("pay", 7, who="both"), (-7, -7), (0, 0)),
        (do("earn", 7, per="class"), (21, 0), (0, 0)),
        (do("earn", 7, per="voice"), (21, 0), (0, 0)),
        (do("earn", 7, per="singer"), (14, 0), (0, 0)),
        (do("earn", 7, per="rival_singer"), (7, 0), (0, 0)),
        (do("earn", 7, per="retired_singer"), (7, 0), (0, 0)),
        (do("earn", 7, per="face_down"), (7, 0), (0, 0)),
        (do("earn", 7, only="ahead"), (7, 0), (0, 0)),
        (do("earn", 7, only="behind"), (0, 0), (0, 0)),
        (do("earn", 7, only="poorer"), (7, 0), (0, 0)),
        (do("earn", 7, only="solo"), (0, 0), (0, 0)),
    ],
)
def test_scores(table, effect, funds, popularity):
    perform(table, effect, rival=["hire ao-2"])
    assert (table.funds[0] - 15_000, table.funds[1] - 18_000) == funds
    assert (table.popularity[0] - 5, table.popularity[1] - 2) == popularity


def test_a_condition_is_looked_at_when_its_effect_runs(table):
    table.add(chase=event(*[do("popularity", 5, only="behind")] * 2, do("earn", 1, only="solo")))
    table.deal(["ao-1", "chase"], ["ao-3"])
    table.play("end", "hire ao-3", "end", "hire ao-1", "event chase ao")
    assert (table.popularity, table.funds[0]) == ((6, 3), 19_001)


def test_draw(table):
    perform(table, do("draw", 2, who="both"), do("draw", 1, who="rival"))
    assert table.hands == (4, 9)


def test_fetch_takes_a_fitting_card_shows_it_and_shuffles(table):
    perform(table, do("fetch", singer="beni"), do("draw", 3))
    assert table.moves == ["pick beni-1", "pick beni-2"]
    table.refuses("pick none", "Pick one of")
    table.refuses("end", "waiting for you to pick")
    table.play("pick beni-2")
    assert table.view(1)["players"][0]["shown"] == ["beni-2"]
    assert table.side(0)["deck"].get("beni-2", 0) + table.side(0)["hand"].count("beni-2") == 3
    assert table.side(0)["hand"][-3:] != ["crash", "crash", "royalties"]


def test_a_search_is_asked_and_shuffles_even_when_there_is_nothing_to_take(table):
    table.pack["singers"]["kuro"] = {"name": {"en": "Kuro", "ja": "クロ"}}
    perform(table, do("fetch", singer="kuro"))
    assert table.moves == ["pick none"]
    table.play("pick none")
    assert "shuffle" in [event["type"] for event in table.state.events(1)]


def test_fetch_by_type(table):
    perform(table, do("fetch", type="happening"))
    assert table.moves == [f"pick {id_}" for id_ in ("crash", "denial", "downpour", "royalties", "rumour")]


def test_recover(table):
    perform(table, do("recover"))
    assert table.moves == ["pick ao-1"]
    table.play("pick ao-1")
    assert (table.retired[0], table.side(0)["hand"][-1]) == (["test"], "ao-1")


def test_discard_is_chosen_by_the_hands_owner(table):
    perform(table, do("discard"), do("discard", who="rival"))
    table.play("pick live")
    assert (table.to_move, table.state.answering) == (1, False)
    table.play("pick crash")
    assert (table.retired, table.to_move) == ((["ao-1", "live", "test"], ["crash"]), 0)


def test_reveal(table):
    perform(table, do("reveal"))
    assert table.view(0)["players"][1]["shown"] == ["crash"] * 3 + ["royalties"] * 3


def test_shelve(table):
    perform(table, do("shelve", 2))
    assert (table.retired[1], table.decks[1]) == (["rumour", "rumour"], 42)


def test_voice_and_chorus(table):
    perform(table, do("voice", 5), do("chorus", 10))
    assert (table.stage(0, "ao"), table.stage(0, "beni")) == (("ao-3", 45), ("beni-1", 20))


def test_encore(table):
    perform(table, do("encore"))
    assert table.moves == ["pick ao"]
    table.play("pick ao", "event live ao")


def test_quick(table):
    perform(table, do("quick"))
    table.play("event live ao")
    assert table.side(0)["performed"] == ["ao"]


def test_quick_on_arrival_frees_a_stage_that_has_performed(table):
    table.add(test=singer("ao", 2, promote={"voice": 10}, arrival=[do("quick")]))
    table.deal(["ao-1", "live", "test", "live"])
    table.play("hire ao-1", "event live ao", "promote test")
    assert "event live ao" in table.moves


def test_aspire_takes_her_next_class_and_shows_it(table):
    table.add(test=singer("ao", 1, arrival=[do("aspire")]))
    table.deal(["test", *["live"] * 3, "lesson", "lesson", "rumour", "ao-3", "ao-2", "denial", "ao-2"])
    table.play("hire test")
    assert (table.view(1)["players"][0]["shown"], table.decks[0]) == (["ao-2"], 43)
    for _ in range(6):
        table.skip_turn()
    assert table.side(0)["hand"][-4:] == ["ao-2", "rumour", "ao-3", "denial"]


def test_aspire_draws_when_her_next_class_is_not_in_the_deck(table):
    table.add(test=singer("ao", 1, arrival=[do("aspire")]))
    table.deal(["test", *["ao-2"] * 3, "live", "live", "rumour"])
    table.play("hire test")
    assert (table.side(0)["hand"][-1], table.view(1)["players"][0]["shown"]) == ("rumour", [])


def test_aspire_brings_back_a_partner_when_the_deck_has_no_other(table):
    table.add(test=singer("ao", 1, arrival=[do("duet"), do("aspire")]))
    table.deal(["test", *["ao-2"] * 3, "live", "live"])
    table.play("hire test", "pick ao-2")
    assert (table.side(0)["hand"].count("ao-2"), table.retired[0], table.decks[0]) == (3, [], 44)
    assert table.view(1)["players"][0]["shown"] == ["ao-2"]


def test_a_duet_discards_a_singer_card_and_may_gain_by_its_class(table):
    table.add(test=event(do("duet", 2), do("earn", 7)))
    table.deal(["ao-1", "ao-3", "beni-1", "test", "live", "live"])
    table.play("hire ao-1", "event test ao")
    assert table.moves == ["pick ao-3", "pick beni-1"]
    table.play("pick ao-3")
    assert (table.popularity[0], table.funds[0], table.retired[0]) == (7, 19_007, ["ao-3", "test"])


def test_a_duet_without_a_partner_stops_the_card(table):
    table.add(test=event(do("earn", 1), do("duet", 2), do("earn", 7)))
    table.deal(["ao-1", "test", "rumour", *["live"] * 3])
    table.play("hire ao-1", "event test ao", "pick none")
    assert (table.popularity[0], table.funds[0], table.retired[0]) == (1, 19_001, ["test"])


@pytest.mark.parametrize(("amount", "turns"), [(1, 3), (50, 50)])
def test_extend(table, amount, turns):
    table.add(tour=event(do("quick"), stays=2), test=event(do("extend", amount)))
    table.deal(["ao-1", "rumour", "tour", "test"])
    table.play("hire ao-1", "set rumour", "event tour ao", "event test ao")
    assert [zone.get("turns") for zone in table.side(0)["zones"] if zone] == [None, turns]


@pytest.mark.parametrize(
    "card",
    [
        singer("ao", 1, ability={"cost": 0, "effects": [do("quick")]}),
        singer("ao", 1, each_turn=[do("quick")]),
        happening(do("quick")),
        happening(do("aspire")),
        happening(do("duet")),
        singer("ao", 1, each_turn=[do("duet")]),
    ],
)
def test_a_verb_that_needs_a_performer_or_could_repeat_for_ever_is_refused(table, card):
    table.add(test=card)
    with pytest.raises(taisen.InvalidInput, match="makes no sense here"):
        table.deal()


def test_a_card_explains_each_of_its_keywords_once_and_keeps_its_flavour_apart(table):
    flavour = {"en": "One more song.", "ja": "もう一曲。"}
    table.add(test=event(do("quick"), do("quick"), stays=2, each_turn=[do("aspire")], flavour=flavour))
    table.deal()
    english, japanese = (table.game.describe(language)["cards"] for language in ("en", "ja"))
    assert [keyword["name"] for keyword in english["test"]["keywords"]] == ["Quick", "Aspire", "Stays"]
    assert [keyword["name"] for keyword in japanese["test"]["keywords"]] == ["連続出演", "向上心", "継続"]
    assert english["test"]["keywords"][0]["meaning"] == "She may perform again this turn."
    assert (english["test"]["flavour"], japanese["test"]["flavour"]) == ("One more song.", "もう一曲。")
    assert "song" not in str(english["test"]["text"])
    assert (english["live"]["keywords"], english["live"]["flavour"]) == ([], "")


def test_weaken_and_retire(table):
    perform(table, do("weaken", 15), do("retire", up_to=1), rival=["hire ao-2", "hire beni-1"])
    table.play("pick ao")
    assert table.moves == ["pick beni"]
    table.play("pick beni")
    assert (table.stage(1, "ao"), table.retired[1], table.popularity[1]) == (("ao-2", 5), ["beni-1"], 3)


def test_an_open_choice_with_nothing_to_pick_is_not_asked(table):
    perform(table, do("weaken", 10), do("earn", 1))
    assert (table.view()["phase"], table.funds[0]) == ("main", 15_001)


def test_an_exposed_card_is_seen_but_stays_set(table):
    perform(table, do("expose"), rival=["set denial", "set downpour"])
    assert table.moves == ["pick 1", "pick 2"]
    table.play("pick 2")
    zones = table.view(0)["players"][1]["zones"]
    assert zones[:2] == [{"card": None, "face": "down"}, {"card": "downpour", "face": "exposed"}]
    table.play("event live beni")
    assert "happen downpour" in table.moves


def test_remove(table):
    perform(table, do("remove"), rival=["set denial", "set downpour"])
    table.play("pick 1")
    assert (table.zones(1)[:2], table.retired[1]) == ([None, "downpour"], ["denial"])


TEXTS = [
    (do("popularity", 3), "Gain 3 popularity.", "人気を3得る。"),
    (do("popularity", -3, who="rival"), "The rival loses 3 popularity.", "相手は人気を3失う。"),
    (do("earn", 1500, who="both"), "Each player earns 1,500.", "お互いに資金を1,500得る。"),
    (do("pay", 500, to="other"), "Pay the rival 500.", "相手に資金を500支払う。"),
    (
        do("earn", 100, per="class", only="behind"),
        "If you are less popular than the rival, earn 100 per class of the performer.",
        "自分の人気が相手より低いなら、担い手のクラス1につき、資金を100得る。",
    ),
    (
        do("popularity", 3, cost=500),
        "Gain 3 popularity (cost 500, if affordable).",
        "資金を500支払い、人気を3得る（支払えるときのみ）。",
    ),
    (do("steal", 2), "Steal 2 popularity.", "相手から人気を2奪う。"),
    (do("aspire"), "Aspire.", "向上心。"),
    (do("quick"), "Quick.", "連続出演。"),
    (
        do("extend", 2),
        "Your staying events stay 2 turns longer.",
        "自分の継続中のイベントをすべて2ターン延長する。",
    ),
    (do("draw", 1), "Draw 1 card.", "カードを1枚引く。"),
    (do("draw", 2, who="rival"), "The rival draws 2 cards.", "相手はカードを2枚引く。"),
    (
        do("fetch", singer="ao"),
        "Take a card of Ao from your deck and show it.",
        "山札からアオのシンガーカードを1枚選び、相手に見せて手札に加える。",
    ),
    (
        do("recover"),
        "Return one of your retired singer cards to your hand.",
        "自分の引退ゾーンからシンガーカードを1枚選び、手札に戻す。",
    ),
    (do("discard"), "Discard a card.", "手札を1枚捨てる。"),
    (do("reveal"), "The rival shows their hand.", "相手は手札をすべて見せる。"),
    (
        do("shelve", 3),
        "Retire 3 cards from the top of the rival's deck.",
        "相手の山札の上からカードを3枚引退させる。",
    ),
    (do("voice", -10), "The performer loses 10 voice.", "担い手の歌唱力を10下げる。"),
    (do("chorus", 10), "Each of your singers gains 10 voice.", "自分のシンガー全員の歌唱力を10上げる。"),
    (
        do("encore"),
        "One of your singers who has performed may perform again this turn.",
        "出演済みの自分のシンガーを1人選び、このターンもう一度出演できるようにする。",
    ),
    (
        do("weaken", 20),
        "A rival singer of your choice loses 20 voice.",
        "相手のシンガーを1人選び、歌唱力を20下げる。",
    ),
    (
        do("retire", up_to=3),
        "Retire a rival singer of class 3 or lower.",
        "クラス3以下の相手のシンガーを1人選び、引退させる。",
    ),
    (do("duet"), "Duet.", "デュエット。"),
    (
        do("duet", 2),
        "Duet: gain 2 popularity per class of the partner.",
        "デュエット：パートナーのクラス1につき、人気を2得る。",
    ),
    (do("cancel"), "Cancel the move that this answers.", "対応した相手の行動を打ち消す。"),
    (do("expose"), "Expose one of the rival's face-down cards.", "相手の伏せカードを1枚選び、公開する。"),
    (do("remove"), "Retire one of the rival's face-down cards.", "相手の伏せカードを1枚選び、引退させる。"),
    (
        do("close"),
        "Retire one of the rival's staying events.",
        "相手の継続中のイベントを1枚選び、引退させる。",
    ),
    (
        do("earn", 100, per="staying", only="second"),
        "If you went second, earn 100 per staying event you have.",
        "自分が後攻なら、自分の継続中のイベント1枚につき、資金を100得る。",
    ),
]


@pytest.mark.parametrize(("effect", "english", "japanese"), TEXTS)
def test_text(table, effect, english, japanese):
    table.add(test=happening(effect) if effect["do"] == "cancel" else event(effect))
    table.deal()
    said = [table.game.describe(language)["cards"]["test"]["text"][0]["lines"] for language in ("en", "ja")]
    assert said == [[english], [japanese]]


def test_every_verb_has_its_text_tested():
    assert {effect["do"] for effect, *_ in TEXTS} == {verb.__name__.lower() for verb in get_args(Verb)}


def test_a_cards_conditions_are_written_out(table):
    table.deal()
    cards = table.game.describe("en")["cards"]
    assert {
        id_: (cards[id_]["text"][0]["heading"], *cards[id_]["text"][0]["lines"])
        for id_ in ("ao-2", "ao-9", "beni-1", "live-2", "rumour")
    } == {
        "ao-2": ("Promotion", "From Ao of class 1 with voice 20+."),
        "ao-9": ("Promotion", "When you have Beni of class 2+ with voice 40+ on stage."),
        "beni-1": ("Ability (cost 100)", "Draw 1 card."),
        "live-2": ("Performer", "A singer of class 2+."),
        "rumour": ("Condition", "Only if the rival has 1 or more popularity."),
    }


@pytest.mark.parametrize(
    ("cost", "effect", "harmless"),
    [
        (0, do("earn", 100), True),
        (0, do("pay", 100, who="rival"), True),
        (100, do("earn", 500), False),
        (0, do("popularity", 1, who="both"), False),
        (0, do("popularity", 1, cost=100), False),
        (0, do("voice", -10), False),
        (0, do("draw", 1), False),
        (0, do("expose"), False),
    ],
)
def test_only_a_free_ability_that_asks_and_risks_nothing_is_harmless(table, cost, effect, harmless):
    table.add(test=singer("ao", 1, ability={"cost": cost, "effects": [effect]}))
    table.deal()
    assert table.game.describe("en")["cards"]["test"]["ability"] == {"cost": cost, "harmless": harmless}
