"""What a short trial tells a pack's designer."""

import taisen
from taisen.producer.adapters.packs import CardPacks
from tests.producer.table import do, event, scenario_pack

PACKS = CardPacks()


def cards_of(report, kind):
    return [finding["card"] for finding in report["findings"] if finding["kind"] == kind]


def test_a_card_of_40_popularity_for_1900_is_caught_though_no_deck_holds_it():
    pack = taisen.game("producer").options["pack"]
    pack["cards"]["planted"] = event(do("popularity", 40), name="大当たり", cost=1_900)
    report = PACKS.try_out(pack, None)
    assert cards_of(report, "strong") == ["planted"]
    assert report["findings"][0]["sentence"]["ja"].startswith("「大当たり」は強すぎます。")


def test_it_is_caught_among_stronger_cards_too_which_end_games_before_it_counts():
    pack = scenario_pack()
    pack["cards"]["planted"] = event(do("popularity", 40), name="Planted", cost=1_900)
    assert sorted(cards_of(PACKS.try_out(pack, None), "strong")) == ["dome", "festival", "planted"]


def test_a_pack_without_decks_is_tried_and_the_next_trial_says_what_changed():
    pack = scenario_pack()
    pack["cards"]["dear"] = event(do("popularity", 1), name="Dear", cost=900_000)
    first = PACKS.try_out(pack, None)
    assert ("dear" in cards_of(first, "unplayed"), first["changes"]) == (True, [])
    assert "no starter deck" in str(first["findings"])
    assert [each["en"] for each in PACKS.try_out(pack, first)["changes"]] == [
        "No card or finding has changed."
    ]

    pack["cards"]["dear"] |= {"cost": 0, "effects": [do("popularity", 100)]}
    pack["cards"]["live"]["flavour"] = "Only words have changed here."
    changes = [change["en"] for change in PACKS.try_out(pack, first)["changes"]]
    assert changes[0].startswith("Gone since last time: “Dear” was in the deck in")
    assert changes[-1].startswith("You changed “Dear”. A deck with it won")
    assert "“Live”" not in str(changes)


def test_what_a_small_pack_lacks_is_said_without_playing():
    pack = scenario_pack()
    pack["cards"] = {id_: pack["cards"][id_] for id_ in ("ao-2", "live")}
    report = PACKS.try_out(pack, None)
    assert report["games"] == 0
    assert [(finding["kind"], finding["key"]) for finding in report["findings"]] == [
        ("missing", key) for key in ("cards", "happening", "singers.beni", "cards.ao-2")
    ]
