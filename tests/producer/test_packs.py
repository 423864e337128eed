"""Reading and checking packs and decks."""

import pytest

import taisen
from taisen.producer import Producer
from tests.producer.table import do, event, happening, scenario_pack, singer
from tests.producer.variants import EVERY_CARD, SCENARIOS


@pytest.mark.parametrize(
    ("card", "message"),
    [
        (event(colour="red"), "cards.bad.colour: There is no key “colour”"),
        (event(cost=-1), "cards.bad.cost: .*from 0 to 1,000,000"),
        (singer("ao", 1, fee=-1), "cards.bad.fee: .*from 0 to 1,000,000"),
        (singer("ao", 11), "cards.bad.class: .*from 1 to 10"),
        (singer("kuro", 1), "cards.bad.singer: There is no singer “kuro”"),
        (singer("ao", 1, promote={"voice": 1}), "cards.bad.promote: .*only be hired"),
        (singer("ao", 2), "cards.bad.promote.voice: Fill in the voice"),
        (
            singer("ao", 8, promote={"voice": 1, "class": 1}),
            "cards.bad.promote: .*only for a minimum voice",
        ),
        (singer("ao", 9), "cards.bad.promote: .*must say who can be promoted"),
        (singer("ao", 9, promote={"singer": "kuro"}), "cards.bad.promote.singer"),
        (singer("ao", 1, ability={"cost": 0, "effects": [do("encore")]}), r"ability.effects\[0\]: “Encore”"),
        (singer("ao", 1, ability=[{"cost": 0, "effects": []}] * 4), "cards.bad.ability: .*at most 3, not 4"),
        (singer("ao", 1, ability=[{"cost": 0, "effects": [do("encore")]}]), r"ability\[0\].effects\[0\]"),
        (
            singer("ao", 1, each_turn=[do("fetch")]),
            r"cards.bad.each_turn\[0\]: “Search the deck” makes no sense",
        ),
        (event(stays=1, each_turn=[do("encore")]), r"cards.bad.each_turn\[0\]: “Encore” makes no sense"),
        (
            event(stays=1, each_turn=[do("cancel")]),
            r"cards.bad.each_turn\[0\]: “Cancel the move” makes no sense",
        ),
        (event(each_turn=[do("earn", 1)]), "cards.bad.each_turn: Only an event that stays"),
        (event(stays=0), "cards.bad.stays: .*from 1 to 50"),
        (happening(stays=1), "cards.bad.stays: There is no key “stays”"),
        (event(performer={"singer": "kuro"}), "cards.bad.performer.singer"),
        (event(do("fetch", singer="kuro")), r"cards.bad.effects\[0\].singer"),
        (event(do("fetch", singer="ao", type="event")), "“Singer” makes no sense"),
        (event(do("dance")), r"cards.bad.effects\[0\].do: “dance” is not one"),
        (event(do("draw", 1, to="bank")), r"cards.bad.effects\[0\].to: There is no key"),
        (event(do("earn", 10**7)), r"cards.bad.effects\[0\].amount: .*to 1,000,000"),
        (event(do("earn", 1.5)), r"cards.bad.effects\[0\].amount: Write a whole number"),
        (event(*[do("earn", 1)] * 9), "cards.bad.effects: .*at most 8, not 9"),
        (event(do("cancel")), r"cards.bad.effects\[0\]: “Cancel the move” makes no sense"),
        (happening(do("voice", 1)), r"cards.bad.effects\[0\]: “Voice” makes no sense"),
        (happening(do("earn", 1, per="class")), "“Class of the performer” makes no sense"),
        (event(name={"en": "LIVE", "ja": "別"}), r"cards.bad.name: “LIVE” .* another card \(live\)"),
        (event(name={"en": "Other", "ja": "ﾗｲﾌﾞ"}), r"cards.bad.name: .* another card \(live\)"),
        (event(name={"en": " "}), "cards.bad.name: Fill this in"),
    ],
)
def test_a_bad_card_is_refused_by_name_and_key(table, card, message):
    table.add(bad=card)
    with pytest.raises(taisen.InvalidInput, match=message) as refusal:
        table.deal()
    assert len(str(refusal.value).splitlines()) == 1  # one mistake is one fault


@pytest.mark.parametrize("id_", ["Live", "a b", "a_b", "", "live\n", "ライブ"])
def test_an_id_is_lower_case_letters_digits_and_hyphens(table, id_):
    table.add(**{id_: event()})
    with pytest.raises(taisen.InvalidInput, match="An id is"):
        table.deal()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rules": "none"}, "no key “rules”"),
        ({"singers": {str(n): {} for n in range(6)}}, "at most 5, not 6"),
        ({"cards": {str(n): {} for n in range(501)}}, "at most 500, not 501"),
        ({"name": "x" * 500_000}, "at most 500,000 bytes"),
        ({"name": object()}, "Pack: "),
        (
            {"decks": {"mine": {"name": {"en": "A", "ja": "A"}, "cards": {"live": 3}}}},
            "decks.mine.cards: .*not 3",
        ),
    ],
)
def test_a_bad_pack_is_refused(change, message):
    with pytest.raises(taisen.InvalidInput, match=message):
        Producer(pack=scenario_pack() | change)


def test_a_pack_saved_by_notepad_reads_the_same(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_text(SCENARIOS.read_text(encoding="utf-8"), encoding="utf-8-sig", newline="\r\n")
    assert Producer(pack=str(path)).options == {"pack": scenario_pack()}


@pytest.mark.parametrize(
    ("content", "message"),
    [("名前".encode("shift_jis"), "not UTF-8"), (b"name = ", "pack.toml: "), (b"#" * 1_600_000, "at most")],
    ids=["encoding", "syntax", "size"],
)
def test_a_bad_file_is_refused(tmp_path, content, message):
    (tmp_path / "pack.toml").write_bytes(content)
    with pytest.raises(taisen.InvalidInput, match=message):
        Producer(pack=tmp_path / "pack.toml")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"pack": "debutt"}, "Choose from: debut"),
        ({"pack": "missing.toml"}, "missing.toml: "),
        ({"pack": 7}, "a pack's name, a file"),
        ({"field": "ring"}, "no option “field”"),
    ],
)
def test_a_bad_option_is_refused(options, message):
    with pytest.raises(taisen.InvalidInput, match=message):
        taisen.game("producer", **options)


def test_a_request_names_only_installed_packs(tmp_path):
    folder = tmp_path / "packs"
    folder.mkdir()
    for path in (folder / "mine.toml", tmp_path / "outside.toml"):
        path.write_bytes(SCENARIOS.read_bytes())
    assert Producer.from_json({"pack": "mine"}, folder).options == {"pack": scenario_pack()}
    assert Producer.from_json({}, folder).pack is Producer().pack
    for name in ("../outside", "mine.toml", str(SCENARIOS), SCENARIOS, None):
        with pytest.raises(taisen.InvalidInput):
            Producer.from_json({"pack": name}, folder)


def test_a_record_outlives_its_pack_and_an_edit_is_picked_up(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_bytes(SCENARIOS.read_bytes())
    state = Producer(pack=path).start(1, decks=[EVERY_CARD] * 2, shuffle=False)
    state.play("hire ao-1")
    path.write_bytes(SCENARIOS.read_bytes().replace(b"fee = 1000", b"fee = 7"))
    assert Producer(pack=path).describe("en")["cards"]["ao-1"]["fee"] == 7
    assert taisen.replay(state.record()).view(0) == state.view(0)


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        (EVERY_CARD[:49], "seat 1: A deck holds exactly 50 cards, not 49"),
        ([*EVERY_CARD[:49], "live"], "3 copies of Live, not 4"),
        ([*EVERY_CARD[:49], "lve"], "no card “lve”"),
        ([1] * 50, "Expected `str`"),
        ("mine", "no starter deck “mine”"),
        (None, "no starter deck for seat 1"),
    ],
)
def test_a_bad_deck_is_refused(deck, message):
    with pytest.raises(taisen.InvalidInput, match=message):
        Producer(pack=SCENARIOS).start(decks=[EVERY_CARD, deck])


def test_the_first_two_starter_decks_are_the_default_and_are_shuffled():
    game = Producer()
    assert game.start().record()["decks"] == list(game.starter_decks.values())[:2]
    assert game.start(1).view(0) != game.start(2).view(0)


def test_a_pack_without_art_gets_distinct_looks_and_motifs():
    sheet = Producer(pack=SCENARIOS).describe("ja")
    ao, beni = (singer["look"] for singer in sheet["singers"].values())
    assert all(ao[part] != beni[part] for part in ("colour", "hair", "prop"))
    assert (sheet["cards"]["downpour"]["motif"], sheet["cards"]["lesson"]["motif"]) == ("shield", "mic")


def test_a_card_called_none_is_refused_in_a_file_and_still_opens_in_a_record(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_text(SCENARIOS.read_text(encoding="utf-8").replace("[cards.live]", "[cards.none]"), "utf-8")
    with pytest.raises(taisen.InvalidInput, match=r"cards\.none: .*“pick none”"):
        Producer(pack=path)

    pack = scenario_pack()
    pack["cards"]["none"] = pack["cards"].pop("live") | {"effects": [do("fetch")]}
    deck = ["ao-1", "none", *["none" if card == "live" else card for card in EVERY_CARD]]
    deck.pop(deck.index("ao-1", 2))
    deck.pop(deck.index("none", 2))
    state = Producer(pack=pack).start(1, decks=[deck, deck], shuffle=False)
    for move in ("hire ao-1", "event none ao", "pick none"):
        state.play(move)
    assert taisen.replay(state.record()).view(0)["players"][0]["hand"][-1] == "none"


def test_a_singer_card_describes_the_parts_of_its_picture_that_it_names(table):
    table.add(dressed=singer("ao", 1, art={"outfit": "yukata"}))
    table.deal()
    cards = table.game.describe("en")["cards"]
    assert [cards[id_]["art"] for id_ in ("dressed", "ao-1", "live")] == [{"outfit": "yukata"}, {}, None]
