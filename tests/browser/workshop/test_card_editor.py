"""The card editor, from an empty pack to a finished game."""

import csv
import io
import json
import re
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.support.accessibility import serious_faults
from tests.browser.support.devices import DESKTOP, PHONE
from tests.browser.support.matches import at_move, scrolls_sideways, state
from tests.browser.support.producer import play_to_the_end
from tests.browser.workshop.steps import fetch, status

RED, BLUE = (230, 20, 20), (20, 20, 230)
PACKS = "**/api/packs/**"


def phone_photo():
    """A tall portrait, stored on its side as phones do, with a red face near its foot."""
    upright = Image.new("RGB", (300, 900), BLUE)
    upright.paste(RED, (100, 700, 200, 800))
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    upright.rotate(90, expand=True).save(file, "JPEG", exif=exif)
    return {"name": "写真.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def shows_the_face(picture):
    """Returns whether the whole face is in the frame: red in the middle, and blue above and below it."""
    expect(picture.locator("img.own")).to_be_visible()
    picture.evaluate("picture => picture.style.zIndex = 1")  # the card's numbers lie over it
    shot = Image.open(io.BytesIO(picture.screenshot())).convert("RGB")
    column = [shot.getpixel((shot.width // 2, y)) for y in range(shot.height)]
    colours = "".join("r" if red > 3 * blue else "b" if blue > 3 * red else "" for red, _, blue in column)
    return bool(re.fullmatch("b+r+b+", colours))


def saved_pack(page):
    expect(status(page)).not_to_have_attribute("aria-busy", "true")
    return fetch(page, f"packs/{urlsplit(page.url).path.rpartition('/')[2]}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def open_tab(page, tab):
    page.locator(f"[data-tab={tab}]").click()


def english_on(page):
    return re.findall(r"[A-Za-z]{3,}", page.locator("body").inner_text())


@pytest.fixture
def editor(visitor):
    """The editor, on a copy of the pack for rehearsals."""
    page = visitor("p/rehearsal", DESKTOP, reduced_motion="reduce")
    button(page, "Make it mine").click()
    expect(button(page, "Undo the change")).to_be_visible()
    return page


def open_card(page, card):
    page.goto(f"{page.url.partition('#')[0]}#cards/{card}")
    expect(page.locator("#preview .enlarged")).to_be_visible()


def test_in_japanese_alone_a_pack_with_a_picture_is_made_and_another_player_finishes_a_game(visitor):
    page = visitor("workshop/producer", PHONE, locale="ja", reduced_motion="reduce")
    page.get_by_role("link", name="自分のカードを作る").tap()
    button(page, "ゼロから作る").tap()
    expect(page.locator("#no-entry")).to_contain_text("シンガーカード")
    open_tab(page, "pack")
    box(page, "名前").fill("文化祭")

    open_tab(page, "singers")
    button(page, "+ シンガー").tap()
    box(page, "名前").fill("ひまり")
    with page.expect_file_chooser() as chooser:
        button(page, "画像を選ぶ").tap()
    chooser.value.set_files(phone_photo())
    picker = page.locator(".focus-picker")
    expect(picker.locator("img")).to_have_js_property("naturalHeight", 900)
    size = picker.bounding_box()
    picker.tap(position={"x": size["width"] / 2, "y": size["height"] * 750 / 900})

    open_tab(page, "cards")
    button(page, "+ シンガーカード").tap()
    box(page, "名前").fill("放課後のひまり")
    button(page, "+ 能力").tap()
    box(page, "コスト").fill("０")
    amount = page.locator(".field", has=box(page, "量")).last
    box(page, "量").fill("たくさん")
    expect(amount.locator(".problem")).to_contain_text("整数")
    expect(button(page, "遊ぶ")).to_be_hidden()
    assert english_on(page) == []
    box(page, "量").fill("５０")
    expect(page.locator("#preview .words")).to_contain_text("人気を50得る")
    expect(status(page)).to_contain_text("あと16種類")
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []
    for number in range(2, 18):
        button(page, "複製").press("Enter")
        expect(box(page, "名前")).to_have_value(f"放課後のひまり {number}")
    assert '"en"' not in json.dumps(saved_pack(page)["content"])

    button(page, "遊ぶ").tap()
    page.locator("[name=way][value*=friend]").check()
    page.locator("#new-match .primary").tap()
    page.wait_for_url("**/m/*")
    friend = visitor(page.url, PHONE, locale="ja", reduced_motion="reduce")
    friend.locator("#join .primary").tap()
    expect(friend.locator("#hand .title").first).to_contain_text("放課後のひまり")
    assert shows_the_face(friend.locator("#hand .picture").first)
    play_to_the_end(friend, page, idle=page)
    finished = state(friend)
    assert (finished["outcome"]["winner"], finished["outcome"]["reason"]) == (finished["seat"], "popularity")
    expect(friend.locator("#finale img.own")).to_be_visible()


def test_every_problem_is_listed_and_leads_to_its_key_and_undo_mends_it(editor):
    open_card(editor, "star-a")
    box(editor, "Fee").fill("-5")
    open_card(editor, "ao-a")
    box(editor, "Class").fill("2")
    button(editor, "Show 2 problems").click()
    editor.locator("#problems a", has_text="Star A").click()
    expect(editor.locator(".field:has(> [aria-label=Fee]) > .problem")).to_be_focused()
    editor.go_back()
    expect(editor.get_by_role("group", name="Promotion").locator(".problem")).to_be_visible()
    expect(editor.locator("#entry-list .badge:visible")).to_have_count(2)
    assert serious_faults(editor) == []

    for _ in range(2):
        button(editor, "Undo the change").click()
    expect(box(editor, "Class")).to_have_value("1")
    expect(status(editor)).to_have_text("Ready to play.")
    assert saved_pack(editor)["content"]["cards"] == fetch(editor, "packs/rehearsal")["content"]["cards"]


def test_the_form_offers_each_verb_that_the_server_describes(editor):
    form = fetch(editor, "games/producer/form")["form"]
    cards = next(field for field in form["fields"] if field["key"] == "cards")
    event = next(variant for variant in cards["item"]["variants"] if variant["key"] == "event")
    verbs = next(field for field in event["fields"] if field["key"] == "effects")["item"]["variants"]
    assert len(verbs) > 15
    open_card(editor, "live-a")
    for verb in verbs:
        editor.locator(".items select").first.select_option(label=verb["label"])
        expect(editor.locator(".items .field-label")).to_have_text([key["label"] for key in verb["fields"]])
    pack = saved_pack(editor)
    assert (pack["content"]["cards"]["live-a"]["effects"][0]["do"], pack["faults"]) == (verbs[-1]["key"], [])


def test_offline_changes_are_merged_key_by_key_and_a_clash_is_kept_as_a_copy(editor, visitor):
    open_card(editor, "ao-a")
    phone = visitor(editor.url, DESKTOP, storage_state={"cookies": editor.context.cookies(), "origins": []})

    def change_both(key, offline, online):
        editor.context.route(PACKS, lambda route: route.abort())
        box(editor, key).fill(offline)
        expect(status(editor)).to_contain_text("Not saved yet")
        box(phone, "Voice").fill(online)
        saved_pack(phone)
        editor.context.unroute(PACKS)
        editor.reload()

    change_both("Fee", "700", "11")
    expect(box(editor, "Voice")).to_have_value("11")
    card = saved_pack(editor)["content"]["cards"]["ao-a"]
    assert (card["fee"], card["voice"]) == (700, 11)

    change_both("Voice", "12", "13")
    button(editor, "Open the copy").click()
    expect(editor.locator("h1")).to_contain_text("(copy) (copy)")
    voices = [saved_pack(page)["content"]["cards"]["ao-a"]["voice"] for page in (editor, phone)]
    assert voices == [12, 13]


def test_a_spreadsheet_goes_out_and_comes_back_and_its_new_card_is_tried_in_the_sandbox(editor):
    open_tab(editor, "pack")
    with editor.expect_download() as download:
        editor.get_by_role("link", name="Save the cards as a spreadsheet").click()
    table = download.value.path().read_text(encoding="utf-8-sig")
    rows = csv.DictReader(io.StringIO(table))
    live = next(row for row in rows if row["ID"] == "live-a")
    gala = {"ID": "gala", "Name (English)": "Gala"} | {key: live[key] for key in ("Type", "Cost", "Effect")}
    added = io.StringIO()
    csv.DictWriter(added, rows.fieldnames).writerow(gala)
    file = {"name": "cards.csv", "mimeType": "text/csv", "buffer": (table + added.getvalue()).encode()}
    editor.locator("#table-file").set_input_files(file)
    expect(editor.locator("#import-report")).to_contain_text("Imported.")
    open_card(editor, "gala")
    expect(status(editor)).to_have_text("Ready to play. No starter deck holds this card.")

    button(editor, "Try it").click()
    button(editor, "Play the computer").click()
    button(editor, "Put any card in your hand").click()
    editor.locator("#sandbox input").fill("GALA")
    editor.locator("#sandbox li:visible .tile").click()
    at_move(editor, 1)
    expect(editor.locator("#hand [data-card=gala]")).to_be_visible()
    button(editor, "Put any card in your hand").click()
    editor.get_by_role("link", name="Back to the card editor").click()
    expect(box(editor, "Name")).to_have_value("Gala")


def test_the_balance_test_leads_to_a_card_that_is_too_strong(editor):
    open_card(editor, "live-a")
    box(editor, "Amount").fill("95")
    button(editor, "Try it").click()
    button(editor, "Test the balance").click()
    strong = editor.locator("#findings h4:text('Too strong') + ul a", has_text="Live A")
    expect(strong).to_be_visible(timeout=180_000)
    strong.click()
    box(editor, "Amount").fill("30")
    saved_pack(editor)
    editor.reload()
    button(editor, "Try it").click()
    expect(strong).to_be_visible()
    expect(editor.locator("#trial-status")).to_contain_text("The pack has changed since.")
