"""No change to a deck or a field is lost between tabs, devices and broken connections."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

import taisen
from tests.browser.support.devices import DESKTOP
from tests.browser.support.matches import match_id
from tests.browser.workshop.steps import create_design, fetch, import_text, new_tab, saved, saved_rows, status
from tests.hosting import eventually

GAME = taisen.game("producer")
CARDS = list(GAME.pack.cards)
STARTER_NAME = next(iter(GAME.describe("en")["decks"].values()))["name"]
DESIGNS = "**/api/designs/**"


@pytest.fixture
def builder(visitor):
    return create_design(visitor("workshop/producer", DESKTOP), "New deck")


@pytest.fixture
def painter(visitor):
    return create_design(visitor("workshop/territory", DESKTOP), "New field")


@pytest.fixture
def other_device(visitor):
    """Opens a page's editor as the same player, in a browser with storage of its own."""

    def open_editor(page):
        other = visitor(page.url, DESKTOP, storage_state={"cookies": page.context.cookies(), "origins": []})
        expect(status(other)).not_to_be_empty()
        return other

    return open_editor


def add(page, *indexes):
    for index in indexes:
        page.locator("#stock > li").nth(index).locator(".step").last.click()


def go_offline(page):
    page.context.route(DESIGNS, lambda route: route.abort())


def go_online(page):
    page.context.unroute(DESIGNS)
    page.evaluate("dispatchEvent(new Event('online'))")


def stored_deck(page, design):
    return Counter(fetch(page, f"designs/{design}")["deck"])


def test_two_tabs_show_and_keep_each_others_cards_even_offline(builder):
    tab = new_tab(builder)
    add(builder, *range(6))
    expect(tab.locator("#size")).to_have_text("6 / 50")
    add(tab, 0)
    assert Counter(saved(tab)["deck"]) == Counter([*CARDS[:6], CARDS[0]])

    go_offline(builder)
    add(builder, 6)
    expect(tab.locator("#size")).to_have_text("8 / 50")
    add(tab, 7)
    expect(status(tab)).to_contain_text("Not saved yet")
    go_online(builder)
    for page in builder, tab:
        expect(status(page)).to_contain_text("not 9")
    assert [Counter(design["deck"]) for design in fetch(tab, "designs")] == [Counter([*CARDS[:8], CARDS[0]])]


def test_two_devices_merge_cards_and_a_new_name(builder, other_device):
    add(builder, 9)
    saved(builder)
    phone = other_device(builder)
    go_offline(phone)
    add(phone, 6)
    phone.locator("#deck .step").nth(2).click()
    add(builder, *range(6))
    builder.get_by_label("Name", exact=True).fill("Renamed")
    saved(builder)
    go_online(phone)
    expect(phone.locator("#toast")).to_contain_text("All changes are kept")
    assert Counter(saved(phone)["deck"]) == Counter(CARDS[:7])
    expect(phone.get_by_label("Name", exact=True)).to_have_value("Renamed")
    builder.evaluate("dispatchEvent(new Event('focus'))")
    expect(status(builder)).to_contain_text("not 7")


def test_two_devices_merge_strokes_and_keep_both_fields_when_sizes_differ(painter, other_device):
    phone = other_device(painter)
    painter.click("#a1")
    saved(painter)
    phone.click("#c1")
    assert saved_rows(phone)[0] == "#.#......"
    expect(phone.get_by_role("button", name="Undo")).to_be_disabled()

    painter.get_by_label("Width").select_option("5")
    expect(painter.locator(".question")).to_contain_text("Your version is kept as “New field (copy)”")
    assert saved_rows(painter)[0] == "#.#......"
    painter.get_by_role("button", name="Open the copy").click()
    expect(painter.get_by_label("Name", exact=True)).to_have_value("New field (copy)")
    assert saved_rows(painter)[0] == "#...."
    assert len(fetch(painter, "designs")) == 2


def test_two_different_imports_are_kept_apart(builder, other_device):
    phone, decks = other_device(builder), list(GAME.starter_decks.values())[:2]
    for page, deck in zip((builder, phone), decks, strict=True):
        import_text(page, "\n".join(f"{copies} {card}" for card, copies in Counter(deck).items()))
        expect(status(page)).to_have_text("Ready to play.")
    expect(phone.locator(".question")).to_contain_text("New deck (copy)")
    stored = {design["name"]: Counter(design["deck"]) for design in fetch(phone, "designs")}
    assert stored == {"New deck": Counter(decks[0]), "New deck (copy)": Counter(decks[1])}


def test_an_offline_change_is_merged_and_sent_from_another_page(builder, other_device):
    design, phone = match_id(builder), other_device(builder)
    go_offline(phone)
    add(phone, 0)
    expect(status(phone)).to_contain_text("Not saved yet")
    phone.goto("leaders")
    add(builder, 1)
    saved(builder)
    phone.context.unroute(DESIGNS)
    eventually(lambda: stored_deck(phone, design) == Counter(CARDS[:2]))


@pytest.mark.parametrize("editor_open", [True, False])
def test_an_offline_change_to_a_deleted_deck_is_kept_as_a_copy(builder, other_device, editor_open):
    phone = other_device(builder)
    go_offline(phone)
    add(phone, 0)
    builder.get_by_role("button", name="Share and more").click()
    builder.get_by_role("button", name="Delete").click()
    builder.locator(".question").get_by_role("button", name="Delete").click()
    builder.wait_for_url("**/workshop/producer")
    if not editor_open:
        phone.goto("workshop/producer")
    go_online(phone)
    if editor_open:
        expect(phone.locator("#name")).to_have_value("New deck (copy)")
    expect(phone.locator(".question")).to_contain_text("no longer in your workshop")
    phone.get_by_role("button", name="Cancel").click()
    expect(phone.get_by_text("New deck (copy)", exact=True)).to_be_attached()
    assert [design["deck"] for design in fetch(phone, "designs")] == [CARDS[:1]]


def test_a_save_whose_answer_is_lost_counts_once(builder):
    def lose_answer(route):
        if route.request.method == "PUT":
            route.fetch()
        route.abort()

    builder.context.route(DESIGNS, lose_answer)
    add(builder, 0)
    expect(status(builder)).to_contain_text("Not saved yet")
    builder.locator("#deck .step").first.click()
    add(builder, 1)
    go_online(builder)
    assert saved(builder)["deck"] == [CARDS[1]]


@pytest.mark.parametrize("saved_meanwhile", [[], [CARDS[2]]])
def test_a_draft_left_by_release_0_1_0_is_sent(builder, saved_meanwhile):
    design = saved(builder)
    add(builder, *map(CARDS.index, saved_meanwhile))
    saved(builder)
    builder.goto("leaders")
    draft = {"game": "producer", "name": "Old", "options": design["options"], "deck": CARDS[:2]}
    versions = [json.dumps([design["options"], deck]) for deck in ([], CARDS[:1], CARDS[:2])]
    builder.evaluate(
        "entries => Object.assign(localStorage, entries)",
        {
            f"taisen.designs/{design['id']}": json.dumps({"draft": draft, "versions": versions}),
            "taisen.designs/saved-long-ago": "null",
        },
    )
    builder.goto("./")
    eventually(lambda: stored_deck(builder, design["id"]) == Counter(CARDS[:2] + saved_meanwhile))
    assert [design["name"] for design in fetch(builder, "designs")] == ["Old"]


def test_a_hanging_save_never_reads_ready_and_is_tried_again(visitor):
    page = create_design(visitor("workshop/producer", DESKTOP), STARTER_NAME)
    expect(status(page)).to_have_text("Ready to play.")
    # The test, not the clock, decides when a request has taken too long.
    page.evaluate("() => { AbortSignal.timeout = () => (window.request = new AbortController()).signal; }")
    hanging = []
    page.context.route(DESIGNS, lambda route: route.continue_() if hanging else hanging.append(route))
    for _ in range(3):
        page.locator("#deck .step").first.click()
        assert status(page).text_content() == "Saving…"
    expect(page.locator("#size")).to_have_text("47 / 50")
    page.locator("#play").click()
    page.evaluate("request.abort()")
    expect(status(page)).to_contain_text("not 47")
    expect(page.locator("#play")).to_be_disabled()


def test_a_name_keeps_its_joiners_and_a_refused_name_does_not_hold_up_the_cards(builder):
    name, singer = builder.get_by_label("Name", exact=True), "👩\u200d🎤  Live"
    name.fill(singer)
    assert saved(builder)["name"] == "👩\u200d🎤 Live"
    go_offline(builder)
    name.fill("\u200b")
    add(builder, 0)
    go_online(builder)
    expect(builder.locator("#toast")).to_contain_text("visible")
    assert saved(builder)["deck"] == CARDS[:1]
    expect(name).to_have_value("👩\u200d🎤 Live")
