"""The sheet that imports and exports a deck as text."""

import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

import taisen
from tests.browser.support.devices import DESKTOP
from tests.browser.support.taps import wait_until_tappable
from tests.browser.workshop.steps import create_design, import_text, saved
from tests.server.scenario import PACK_FILE

LISTS = Path(__file__).parents[2] / "data" / "decklists"
GAME = taisen.game("producer", pack=PACK_FILE)


@pytest.fixture
def builder(visitor):
    return create_design(visitor("workshop/producer?pack=scenario-pack", DESKTOP), "New deck")


def open_sheet(page):
    page.get_by_role("button", name="Import and export").click()


def test_every_list_is_read_through_the_page_and_a_wrong_one_changes_nothing(builder):
    expected = Counter(GAME.read_deck((LISTS / "clean.txt").read_text(encoding="utf-8")))
    files = sorted(LISTS.glob("*.txt"))
    assert {file.name.startswith("refuse") for file in files} == {True, False}
    for file in files:
        builder.locator("#stock .step:enabled").first.click()
        before = saved(builder)
        open_sheet(builder)
        builder.get_by_label("Open a file").set_input_files(file)
        if file.name.startswith("refuse"):
            expect(builder.get_by_role("alert")).to_contain_text(
                re.compile(r"Line \d+: .*(Downpour|3 copies)")
            )
            expect(builder.get_by_label("As text")).to_have_value(file.read_text(encoding="utf-8"))
            builder.get_by_role("button", name="Discard this text").click()
            assert saved(builder) == before
        else:
            expect(builder.locator("#size")).to_have_text("50 / 50")
            assert Counter(saved(builder)["deck"]) == expected, file.name
        builder.keyboard.press("Escape")


def test_an_unfinished_deck_is_exported_and_imported_again(builder):
    import_text(builder, "3 Downpour\n2 Live")
    expect(builder.locator("#size")).to_have_text("5 / 50")
    open_sheet(builder)
    with builder.expect_download() as download:
        builder.get_by_role("button", name="Save as a file").click()
    builder.goto("workshop/producer?pack=scenario-pack")
    create_design(builder, "New deck")
    open_sheet(builder)
    builder.get_by_label("Open a file").set_input_files(download.value.path())
    expect(builder.locator("#size")).to_have_text("5 / 50")
    assert Counter(saved(builder)["deck"]) == {"downpour": 3, "live": 2}


def test_a_refused_file_is_mended_in_the_box_and_notes_are_shown(builder):
    text = "3 Live\n\n2 Downpuor\nサイドボード\n1 Live 2"
    open_sheet(builder)
    file = {"name": "deck.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    builder.get_by_label("Open a file").set_input_files(file)
    expect(builder.get_by_role("alert")).to_contain_text("Line 3")
    expect(builder.get_by_label("As text")).to_have_value(text)
    assert builder.locator("#line-numbers").inner_text().split() == ["1", "2", "3", "4", "5"]

    builder.get_by_label("As text").fill(text.replace("Downpuor", "Downpour"))
    builder.get_by_role("button", name="Import this text").click()
    expect(builder.get_by_role("alert")).to_contain_text(
        re.compile(r"Imported\..*sideboard", re.IGNORECASE | re.DOTALL)
    )
    assert Counter(saved(builder)["deck"]) == {"live": 3, "downpour": 2}


def test_a_pasted_list_outlasts_a_tap_outside_the_sheet_and_a_reload(visitor):
    page = create_design(visitor("workshop/producer?pack=scenario-pack"), "New deck")
    box = page.get_by_label("As text")
    open_sheet(page)
    box.fill("3 Downpour")
    wait_until_tappable(page)
    page.touchscreen.tap(180, 10)
    expect(box).to_be_hidden()
    open_sheet(page)
    expect(box).to_have_value("3 Downpour")
    page.reload()
    open_sheet(page)
    expect(box).to_have_value("3 Downpour")
    page.get_by_role("button", name="Discard this text").tap()
    expect(box).to_have_value("")
