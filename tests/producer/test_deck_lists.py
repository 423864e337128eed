"""Deck lists as people type them."""

import re
import unicodedata
from collections import Counter

import pytest

import taisen
from taisen.producer.adapters.workshop import DeckWorkshop
from tests.producer.table import scenario_pack
from tests.producer.variants import EVERY_CARD, SCENARIOS

GAME = taisen.game("producer", pack=SCENARIOS)
DECK = Counter(EVERY_CARD)


def saved(name, encoding="utf-8"):
    return (SCENARIOS.parent / "decklists" / f"{name}.txt").read_bytes().decode(encoding)


def typed(spelling, language, game=GAME, deck=DECK):
    cards = game.describe(language)["cards"]
    return "\n".join(spelling.format(n=n, name=cards[id_]["name"]) for id_, n in deck.items())


def refusal(text):
    with pytest.raises(taisen.InvalidInput) as error:
        GAME.read_deck(text)
    return str(error.value).splitlines()


@pytest.mark.parametrize(
    "name",
    ["clean", "ids-one-a-line", "notepad-bom-crlf", "shift-jis", "spreadsheet-paste", "title-and-headings"],
)
def test_saved_lists(name):
    assert Counter(GAME.read_deck(saved(name, "cp932" if name == "shift-jis" else "utf-8"))) == DECK


SPELLINGS = [
    "{n} {name}", "{n}x {name}", "{n} x {name}", "x{n} {name}", "{n}枚 {name}", "{n} copies of {name}",
    "{name} x{n}", "{name}×{n}", "{name} {n}x", "{name} ({n})", "{name}: {n}",
    "{name}　{n}枚", "「{name}」×{n}",
    "- {n} {name}", "* {name} x{n}", "・{name} ×{n}", "12. {n} {name}", "  {n}  {name}  # a note",
    '{n},"{name}"', '"{name}",{n},', '"{n}";"{name}"', "{name}\t{n}", "{n}.0\t{name}", "{n}\t{name}\tpromo",
    "| {name} | {n} |", '"{name}",{n}.0', "{name}\t{n}.0\tpromo", "{name} {n}.0",
    "**{n}x** _{name}_", "{n} `{name}`", "{n} 〈{name}〉", "{n} “{name}”",
    "- [x] {n} {name}", "{n}\u200b {name}\u2060",
    "{n} {name} (DEB) 2", "{n} [DEB:7] {name}", "{name} (DEB) x{n}", "{n} [{name}](https://example.com/1)",
    "{name} ×{n}　※メモ", "{name} {n}枚（対策用）", "{n} {name} - the best", "{name} ({n}) ← new",
    "{n} {name}|DEB|1", "DEB-051 {name} x{n}",
    "{name}, promo, {n}", "{name}、{n}枚", "{name}    promo    {n}", "{name}\t×{n}\tpromo",
]  # fmt: skip


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_spellings(spelling, language):
    assert Counter(GAME.read_deck(typed(spelling, language))) == DECK
    game = taisen.game("producer")
    for deck in map(Counter, game.starter_decks.values()):
        assert Counter(game.read_deck(typed(spelling, language, game, deck))) == deck


@pytest.mark.parametrize("language", ["en", "ja"])
def test_letter_case_and_unicode_form_do_not_matter(language):
    assert (
        Counter(GAME.read_deck(unicodedata.normalize("NFD", typed("{n} {name}", language).upper()))) == DECK
    )


def test_similar_names_stay_apart_and_copies_add_up():
    text = saved("clean").replace("3 Live\n3 Live 2\n", "Live 2\nLive\t2\nライブ\n2 live 2\n")
    assert Counter(GAME.read_deck(text)) == DECK


def test_titles_headings_and_totals_are_not_cards():
    text = "Summer 2027\n=====\nDome Tour deck\n【シンガー】18枚\nAo:\n" + saved("clean") + "Total: 50\n"
    assert Counter(GAME.read_deck(text)) == DECK


def test_a_fourth_copy_is_refused_at_its_line():
    assert refusal(saved("refuse-four-copies"))[1:] == ["Line 18: A deck may hold 3 copies of Live, not 4."]


def test_every_bad_line_is_named_with_the_nearest_card():
    assert refusal(saved("refuse-misspelt").replace("3 Rumour", "うわざ ×3") + "2 Qqq")[1:] == [
        "Line 13: There is no card “3 Downpoor”. Did you mean “Downpour”?",
        "Line 15: There is no card “うわざ ×3”. Did you mean “うわさ”?",
        "Line 18: There is no card “2 Qqq”.",
        "A deck holds exactly 50 cards, not 52.",
    ]


@pytest.mark.parametrize(("typed", "meant"), [("どーむつあー", "ドームツアー"), ("ウワサ", "うわさ")])
def test_a_name_in_the_other_kana_finds_its_card(typed, meant):
    assert f"Did you mean “{meant}”?" in refusal(f"3 {typed}")[1]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_a_name_with_a_stray_letter_finds_its_card_among_a_whole_pack(language):
    game = taisen.game("producer")
    for name in (card["name"] for card in game.describe(language)["cards"].values()):
        with pytest.raises(taisen.InvalidInput, match=re.escape(f"Did you mean “{name}”?")):
            game.read_deck(f"3 {name[0]}q{name[1:]}")


def test_no_line_that_could_be_a_card_is_dropped_silently():
    assert "Did you mean “Lesson”?" in refusal(saved("clean") + "Leson")[1]
    assert "Line 18: There is no card “Qqq”." in refusal(
        saved("clean").replace("2 Market", "1 Market") + "Qqq"
    )


@pytest.mark.parametrize("text", ["live\n" * 301, "x" * 20_001], ids=["lines", "characters"])
def test_a_long_list_is_refused(text):
    assert "at most 300 lines" in refusal(text)[0]


def imported(text):
    answer = DeckWorkshop().read(GAME, text)
    return Counter(answer["deck"]), [str(note) for note in answer.get("notes", [])]


def test_punctuation_inside_a_name_does_not_matter():
    assert Counter(GAME.read_deck(saved("clean").replace(",", "").replace("Dome Tour", "Dome-Tour"))) == DECK


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("No.,Name,Count", "7,{name},{n}"),
        ("#;Qty;Card;Cost", "1;{n};{name};1200"),
        ("\tコスト\tカード名\t採用枚数", "\t2\t{name}\t{n}枚"),
        ("| Card | Class | Copies |\n|---|---|---|", "| {name} | 2 | {n} |"),
        ("Name, Class, Count", "{name}, 1, {n}"),
        ("Name,Owned count,Count", '"{name}",9,{n}'),
        ("カード名,所持枚数,採用枚数", '"{name}",9,{n}'),
        ("Name,Main,Side", '"{name}",{n},0'),
        ("Name,Count", "{n} {name}"),
    ],
)
def test_a_header_row_says_which_column_counts(header, row):
    assert Counter(GAME.read_deck(f"My deck\n{header}\n{typed(row, 'en')}")) == DECK


def test_a_quoted_cell_may_hold_line_breaks():
    rows = 'Note,Name,Count\n"before\nLesson\n2 Denial",Live,3\n12" single,Rumour,1\n7",Scouting,\n'
    assert imported(rows) == (
        {"live": 3, "rumour": 1},
        ["Line 6: Scouting has no count, so it was left out."],
    )


def test_several_numbers_without_a_header_are_refused_with_the_fix():
    assert refusal(typed("7,{name},{n}", "ja"))[1].endswith("Write “Count” above the column that counts.")


def test_a_count_that_is_no_number_is_not_taken_from_another_column():
    assert imported("No.,Name,Count\n1,Live,two\n2,Lesson,3") == (
        {"lesson": 3},
        ["Line 2: Live has no count, so it was left out."],
    )


@pytest.mark.parametrize(
    "heading",
    [
        "Akane Rush 2",
        "Lessons and lives",
        "Live",
        "Dome Tour 2027",
        "2027-01-04",
        "Ao (3)",
        "Class 2",
        "1st place",
        "妨害 3枚",
    ],
)
def test_any_title_is_skipped(heading):
    text = saved("clean").replace("3 Ao, Busker", "Early game\n3 Ao, Busker")
    assert Counter(GAME.read_deck(f"{heading}\n{text}計50枚")) == DECK


@pytest.mark.parametrize(
    "heading",
    [
        "Sideboard", "SIDEBOARD (3):", "// Sideboard", "## Maybeboard", "Side deck", "Sideboard,Count",
        "Sideboard against Beni", "Considering", "Reserve cards",
        "サイド", "【サイドボード】3枚", "予備", "■予備カード", "入れ替え候補", "候補：",
    ],
)  # fmt: skip
def test_a_sideboard_is_left_out_and_that_is_said(heading):
    sideboard = f"{heading}\n2 Live\nEvents\n1 Lesson\n1 Qqq\n"
    note = "The sideboard was left out of the deck. Cards in it: 3."
    assert imported(saved("clean") + sideboard) == (DECK, [f"Line 18: {note}"])
    assert imported(f"3 Denial\n{sideboard}") == ({"denial": 3}, [f"Line 2: {note}"])
    assert imported(f"{sideboard}Main deck\n{saved('clean')}") == (DECK, [f"Line 1: {note}"])


@pytest.mark.parametrize("line", ["SB: 2 Live", "2 Live (sideboard)", "2,Live,サイド"])
def test_a_single_line_may_belong_to_the_sideboard(line):
    assert imported(f"{line}\n{saved('clean')}")[0] == DECK


@pytest.mark.parametrize("heading", ["調整枠", "Extras", "# maybe cut these", "B-side songs"])
def test_a_part_of_the_deck_is_not_taken_for_a_sideboard(heading):
    text = "Side Deck\n" + saved("clean").replace("3 Rumour", f"{heading}\n3 Rumour")
    assert imported(text) == (DECK, [])


def test_the_builder_imports_an_unfinished_deck_and_a_game_does_not():
    text = "# Sideboard\n3 Live\n1 Live 2\n"
    assert imported(text) == ({"live": 3, "live-2": 1}, [])
    assert refusal(text)[1:] == ["A deck holds exactly 50 cards, not 4."]
    assert imported("Summer Rush 2\n3 Live") == ({"live": 3}, ["Line 1: “Summer Rush 2” was skipped."])


@pytest.mark.parametrize(
    ("text", "last_words"),
    [
        ("3 Live\n2 Downpoor", "Did you mean “Downpour”?\nCards in the list, counting the misspelt ones: 5."),
        ("Live\nLeson", "Did you mean “Lesson”?\nCards in the list, counting the misspelt ones: 2."),
        ("3 Live\n2 Wild Card", "“2 Wild Card”.\nCards in the list, counting the misspelt ones: 5."),
        ("4 Live", "Line 1: A deck may hold 3 copies of Live, not 4."),
        ("", "No line names a card of this pack."),
    ],
)
def test_the_builder_refuses_a_list_that_would_lose_a_line(text, last_words):
    with pytest.raises(taisen.InvalidInput) as error:
        imported(text)
    assert str(error.value).endswith(last_words)


def test_the_builder_imports_up_to_a_hundred_cards():
    game = taisen.game("producer")
    ids = list(game.pack.cards)
    assert DeckWorkshop().read(game, "\n".join(ids[:100])) == {"deck": ids[:100]}
    with pytest.raises(taisen.InvalidInput, match="not 101"):
        DeckWorkshop().read(game, "\n".join(ids[:101]))


@pytest.mark.parametrize("name", ["B-side // Demo", "Take # Two", "※Note", "#hashtag", "// Intro"])
@pytest.mark.parametrize("line", ["3 {}", "{} x3", "3 {} // a remark", "{}\t3", "3 {} # 2 more to come"])
def test_a_comment_mark_inside_a_name_is_part_of_it(name, line):
    pack = scenario_pack()
    pack["cards"]["live-2"]["name"], pack["cards"]["live"]["name"] = name, "B-side"
    others = [card for card in pack["cards"] if card != "live-2"] * 3
    text = "\n".join([f"# {name} deck", line.format(name), *others[:47]])
    assert taisen.game("producer", pack=pack).read_deck(text).count("live-2") == 3
