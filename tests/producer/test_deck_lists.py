"""Deck lists as people type them."""

import re
import unicodedata
from collections import Counter

import pytest

import taisen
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
        "A deck holds exactly 50 cards, not 44.",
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
