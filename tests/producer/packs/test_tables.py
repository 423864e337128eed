"""A pack as a spreadsheet, out and in."""

import csv
import io

import pytest

import taisen
from taisen.cli.check import describe_file
from taisen.core.translation import LANGUAGES
from taisen.producer.adapters.packs import CardPacks
from taisen.producer.cards.files.table.cells import CellReader, CellWriter
from taisen.producer.cards.files.table.columns import BY_HEADING, CARD, WRITTEN, comparable
from tests.producer.table import scenario_pack
from tests.producer.variants import SCENARIOS

PACKS = CardPacks()
TYPED = """\
種類,名前,シンガー,クラス,ギャラ,歌唱力,コスト,効果,デッキ：はじめて
シンガー,路上のアオ,アオ,1,"1,000",10,,,3
イベント,ライブ,,,,,1900,人気 4 (対象: お互い); 資金を得る 500,2
"""
EFFECTS = [{"do": "popularity", "amount": 4, "who": "both"}, {"do": "earn", "amount": 500}]
MEANT = {
    "name": {"ja": "マイパック"},
    "singers": {"singer-1": {"name": {"ja": "アオ"}}},
    "cards": {
        "card-1": {
            "type": "singer",
            "name": {"ja": "路上のアオ"},
            "singer": "singer-1",
            "class": 1,
            "fee": 1000,
            "voice": 10,
        },
        "card-2": {"type": "event", "name": {"ja": "ライブ"}, "cost": 1900, "effects": EFFECTS},
    },
    "decks": {"deck-1": {"name": {"ja": "はじめて"}, "cards": {"card-1": 3, "card-2": 2}}},
}


def read(text, encoding="utf-8"):
    return PACKS.read(text.encode(encoding), "ja")


def notes(imported):
    return [str(note) for note in imported.notes]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pack", ["debut", SCENARIOS], ids=["debut", "scenarios"])
def test_an_exported_table_reads_back_as_the_same_pack(pack, language):
    content = {"decks": {}} | PACKS.check(taisen.game("producer", pack=pack).options["pack"], "en").content
    imported = PACKS.read(PACKS.write_table(content, language), "en")
    assert (imported.content, imported.notes) == (content, [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_heading_verb_and_value_reads_back_as_itself(language):
    writer, reader = CellWriter(language, {}), CellReader(str)
    cells = [(column.field, value) for column in WRITTEN for value in column.field.choices]
    effects = CARD.fields["event"].fields["effects"]
    for tag, verb in effects.each.fields.items():
        numbers = {key: -1000 for key, field in verb.fields.items() if field.kind == "number"}
        options = [{key: value} for key, field in verb.fields.items() for value in field.choices]
        cells += [(effects, [{"do": tag} | numbers | option]) for option in options]
    assert len(cells) > 300
    assert [value for field, value in cells if reader.read(field, writer.write(field, value)) != value] == []
    assert [BY_HEADING[comparable(column.heading.say(language))] for column in WRITTEN] == WRITTEN


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "＝1", "1-2", "007", "TRUE", "'Tis", "#N/A"])
def test_exported_text_stays_text(text):
    content = PACKS.check(scenario_pack() | {"name": text}, "en").content
    content["cards"]["live"] |= {"name": {"en": text}, "flavour": {"ja": text}}
    table = PACKS.write_table(content, "en")
    cells = [cell for row in csv.reader(io.StringIO(table.decode("utf-8-sig"))) for cell in row]
    assert (cells.count(text), cells.count(f"'{text}")) == (0, 3)
    assert PACKS.read(table, "en").content["cards"] == content["cards"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TYPED, "utf-8"),
        (TYPED.replace("\n", "\r\n"), "cp932"),
        (TYPED.replace(",", "\t").replace('"1\t000"', "1,000"), "utf-16"),
        (TYPED.replace("; ", "；").replace('"1,000"', "1000").replace(",", ";"), "utf-8"),
        ("カード一覧,,\n\n" + TYPED + ",,,\n", "utf-8-sig"),
        (
            TYPED.replace("1900", "１９００円").replace("人気 4 (対象: お互い)", "人気＋４（対象：お互い）"),
            "utf-8",
        ),
        (
            TYPED.replace("人気 4 (対象: お互い); 資金を得る 500", '"Popularity 4 (who=both)\nearn 500"'),
            "utf-8",
        ),
        (TYPED.replace("種類,名前,シンガー", " TYPE ,name.ja,Singer").replace(",10,", ",10.0,"), "utf-8"),
    ],
    ids=["plain", "excel", "unicode text", "semicolons", "title", "full width", "keys", "headings"],
)
def test_a_typed_table_is_read_however_it_was_saved(text, encoding):
    imported = read(text, encoding)
    assert (imported.content, notes(imported)) == (MEANT, ["The singer “アオ” was added."])


@pytest.mark.parametrize(
    ("old", "new", "path"),
    [
        ("1900", "1.900", ("cards", "card-2", "cost")),
        ("1900", "", ("cards", "card-2", "cost")),
        ("人気 4", "人氣 4", ("cards", "card-2", "effects", 0, "do")),
        ("人気 4", "人気 4 5", ("cards", "card-2", "effects", 0, "amount")),
        ("お互い", "みんな", ("cards", "card-2", "effects", 0, "who")),
        ("イベント,", "行事,", ("cards", "card-2", "type")),
    ],
)
def test_a_cell_that_cannot_be_read_is_a_fault_at_its_card_and_key(old, new, path):
    problems = PACKS.inspect(read(TYPED.replace(old, new)).content, "en")["problems"]
    assert [problem["path"] for problem in problems if problem["path"][0] == "cards"] == [path]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TYPED.replace('"1,000"', "1,000"), "Line 2: This row has more cells"),
        (TYPED.replace('"1,000"', '"1,000'), "Line 2: A quotation mark"),
        (TYPED.replace("コスト", "fee"), "Two columns have the heading “fee”"),
        (TYPED.splitlines()[0], "No row of this table is a card"),
        (TYPED + "イベント,a\n" * 1_000, "at most 1,000 rows"),
    ],
    ids=["comma", "quote", "twice", "empty", "long"],
)
def test_an_ambiguous_table_is_refused_with_the_cause(text, cause):
    with pytest.raises(taisen.InvalidInput, match=cause):
        read(text)


def test_what_is_skipped_or_renamed_is_noted():
    imported = read("ID,Type,Name,Cost,Efect\nlive,Event,A,1,x\nlive,Event,B,2,\nTotal,,,3,\n")
    assert list(imported.content["cards"]) == ["live", "live-2"]
    assert notes(imported) == [
        "Column 5, “Efect”, was skipped. Did you mean “Effect”?",
        "Line 4: This row is no card, so it was skipped.",
        "Line 3: The id live is taken, so this card got live-2.",
    ]


def test_an_import_into_a_pack_keeps_its_name_its_singers_and_the_ids_of_its_cards():
    content = scenario_pack()
    imported = PACKS.read_table(TYPED.encode(), content, "ja").content
    assert (imported["name"], imported["singers"]) == (content["name"], content["singers"])
    assert [card.get("singer") for card in imported["cards"].values()] == ["ao", None]
    assert "live" in imported["cards"]
    assert content == scenario_pack()


def test_a_key_that_has_no_column_stays_and_an_empty_cell_clears_its_key():
    content = scenario_pack()
    content["cards"]["live"] |= {"image": "live.png", "flavour": "Loud."}
    content["singers"]["ao"]["image"] = "ao.png"
    table = "ID,Type,Name,Cost,Flavour text\nlive,Event,Gig,7,\nao,Singer profile,Aoi,,\n"
    imported = PACKS.read_table(table.encode(), content, "en").content
    kept = {key: content["cards"]["live"][key] for key in ("type", "effects", "image")}
    assert imported["cards"] == {"live": kept | {"name": {"en": "Gig"}, "cost": 7}}
    assert imported["singers"]["ao"] == {"name": {"en": "Aoi"}, "image": "ao.png"}


def test_a_card_that_a_table_lacks_leaves_the_decks_that_have_no_column():
    content = scenario_pack() | {"decks": {"mine": {"name": "Mine", "cards": {"live": 3, "dome": 2}}}}
    assert PACKS.read_table(TYPED.encode(), content, "ja").content["decks"]["mine"]["cards"] == {"live": 3}


def test_check_tells_a_table_of_cards_from_a_deck_list(tmp_path):
    content = PACKS.check(scenario_pack(), "en").content
    (table := tmp_path / "cards.csv").write_bytes(PACKS.write_table(content, "en"))
    assert describe_file(table, {}, "en") == describe_file(SCENARIOS, {}, "en")
    counts = zip(scenario_pack()["cards"], [2] + [3] * 16, strict=True)
    (deck := tmp_path / "deck.csv").write_text(
        "Type,Name,Count\n" + "".join(f",{a},{n}\n" for a, n in counts)
    )
    assert describe_file(deck, {"pack": str(table)}, "en").startswith("A deck of 50 cards.")
