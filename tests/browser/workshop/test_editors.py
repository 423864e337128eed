"""The deck builder, the field painter and the host's packs."""

import re
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect

import taisen
from tests.browser.support.accessibility import serious_faults
from tests.browser.support.devices import DESKTOP
from tests.browser.support.matches import choose_way, start, state
from tests.browser.workshop.steps import create_design, import_text, saved, saved_rows, status
from tests.hosting import Server, eventually, free_port

DATA = Path(__file__).parents[2] / "data"
*_, STARTER = taisen.game("producer").describe("en")["decks"].values()


def deck_in_play(page):
    """Returns all the cards of the page's player, at the start of a match."""
    page.wait_for_selector("#table[data-n]")
    eventually(lambda: state(page)["view"])
    now = state(page)
    own = now["view"]["players"][now["seat"]]
    return Counter(own["deck"]) + Counter(own["hand"])


def test_a_deck_is_built_by_search_and_survives_a_lost_connection(visitor):
    page = create_design(visitor("workshop/producer?pack=scenario-pack"), "New deck")
    stock, search = page.locator("#stock li:visible"), page.get_by_role("searchbox")
    for words in "ＤＯＷＮＰＯＵＲ", "ドシャ":
        search.fill(words)
        expect(stock).to_have_count(1)
    add = page.get_by_role("button", name="Add Downpour")
    for _ in range(3):
        add.tap()
    expect(add).to_be_disabled()
    expect(status(page)).to_have_text("A deck holds exactly 50 cards, not 3.")
    expect(page.locator("#deck [data-type=happening] b")).to_have_text(["3", "3"])
    search.fill("")
    page.get_by_role("radio", name="Ao").check()
    page.get_by_role("combobox", name="Class").select_option("2")
    expect(stock).to_have_count(1)
    stock.locator(".tile").tap()

    page.context.route("**/api/designs/*", lambda route: route.abort())
    page.get_by_role("button", name="Add a copy").tap()
    expect(status(page)).to_contain_text("Not saved yet")
    page.reload()
    page.context.unroute("**/api/designs/*")
    expect(status(page)).to_contain_text("not 4")
    assert Counter(saved(page)["deck"]) == {"downpour": 3, "ao-2": 1}

    page.get_by_role("button", name="Analysis").tap()
    expect(page.locator("#lines")).to_contain_text("promotion needs Ao of class 1")
    assert sum(map(int, page.locator("#curve b").all_text_contents())) == 4
    page.get_by_role("button", name="Deal a hand").tap()
    expect(page.locator("#hand .tile")).to_have_count(4)
    page.keyboard.press("Escape")
    search.fill("Downpour")
    page.get_by_role("radio", name="Event").check()
    expect(page.get_by_text("No card matches")).to_be_visible()


def test_a_deck_is_tested_shared_copied_and_played_everywhere(visitor):
    page = create_design(visitor("workshop/producer"), STARTER["name"])
    page.get_by_label("Name", exact=True).fill("<i>切り札</i>")
    page.get_by_role("button", name="Deck list").tap()
    page.locator("#deck .step").first.tap()
    page.get_by_role("button", name="Deck list").tap()
    page.locator("#stock li:not(.in-deck) .step:enabled").first.tap()
    deck = Counter(saved(page)["deck"])
    page.get_by_role("button", name="Analysis").tap()
    page.get_by_role("button", name="Test this deck").tap()
    expect(page.locator(".rate").first).to_have_text(re.compile(r"Overall\d+% \d+–\d+"))

    friend = visitor(link := page.url)
    expect(friend.get_by_role("heading", level=1)).to_have_text("<i>切り札</i>")
    expect(friend.locator(".step:visible")).to_have_count(0)
    friend.get_by_role("button", name="Make it mine").tap()
    expect(friend.get_by_label("Name", exact=True)).to_have_value("<i>切り札</i>")

    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play", exact=True).tap()
    page.get_by_role("radio", name="Friend online").check()
    page.get_by_role("button", name="Start").tap()
    friend.goto(page.get_by_label("Link to this match").input_value())
    friend.get_by_role("radio", name="切り札").check()
    friend.get_by_role("button", name="Take the seat").tap()
    assert deck_in_play(page) == deck_in_play(friend) == deck

    page.goto("./")
    assert deck_in_play(start(page, "producer", "Play the computer")) == deck
    for player in page, friend:
        player.goto("./")
        choose_way(player, "producer", "Quick match")
    assert deck_in_play(page) == deck_in_play(friend) == deck

    page.goto(link)
    page.locator("#stock .in-deck .step").first.tap()
    assert saved(page)["faults"]
    page.goto("./")
    expect(page.get_by_text("Your last deck cannot be played now")).to_be_visible()


def test_a_field_is_painted_by_mouse_and_keys_and_played(visitor):
    page = create_design(visitor("workshop/territory", DESKTOP), "New field")
    page.get_by_label("Width").select_option("7")
    page.get_by_label("Height").select_option("4")
    page.get_by_label("Half turn").check()
    page.drag_and_drop("#b1", "#d1")
    assert saved_rows(page) == [".###...", ".......", ".......", "...###."]
    page.get_by_label("Half turn").uncheck()
    page.locator("#canvas").focus()
    for key in "ArrowDown", "Space", "Shift+ArrowDown":
        page.keyboard.press(key)
    expect(status(page)).to_contain_text("The field is in several parts")
    expect(page.locator("#play")).to_be_disabled()
    page.get_by_role("button", name="Undo").click()
    field = saved_rows(page)
    assert field == [".###...", "...#...", ".......", "...###."]

    reader = visitor(page.url)
    reader.get_by_role("button", name="Play").tap()
    expect(reader.get_by_role("radio", name="New field")).to_be_checked()
    reader.get_by_role("button", name="Start").tap()
    reader.wait_for_selector("#table[data-n]")
    assert state(reader)["view"]["board"] == field


def test_a_field_is_painted_by_touch_on_plain_http_under_a_prefix(visitor, tmp_path):
    port = free_port()
    home = f"http://room.test:{port}/games/"
    with Server(tmp_path / "taisen.db", "--port", port, "--public-url", home) as server:
        page = create_design(visitor(f"{home}workshop/territory", at=server), "New field")
        import_text(page, "..\n.x")
        expect(page.get_by_role("alert")).to_contain_text("Line 2, column 2")
        page.keyboard.press("Escape")
        import_text(page, "\n".join(["." * 26] * 26))
        expect(status(page)).to_contain_text("676 cells")
        for mirror in "Left–right", "Top–bottom":
            page.get_by_label(mirror).tap()
        page.tap("#a1")
        page.get_by_role("button", name="Zoom").tap()
        assert page.locator("#b2").bounding_box()["width"] >= 40
        page.tap("#b2")
        field = saved_rows(page)
        assert field[:2] == field[:-3:-1] == ["#" + "." * 24 + "#", ".#" + "." * 22 + "#."]

        page.get_by_role("button", name="Share and more").tap()
        expect(page.get_by_label("Link to share")).to_have_value(page.url)
        page.get_by_role("button", name="Delete").tap()
        page.locator(".question").get_by_role("button", name="Delete").tap()
        expect(page).to_have_url(f"{home}workshop/territory")
        expect(page.get_by_text("Made by you")).to_be_hidden()


def test_pictures_are_fetched_whatever_the_cards_and_a_deck_outlives_its_pack(visitor, tmp_path):
    pack = tmp_path / "art.toml"
    source = (DATA / "rehearsal.toml").read_text(encoding="utf-8")
    pack.write_text(
        re.sub(r"(?m)^([\w-]+-[a-q]|spy) = \{", r'\1 = { image = "\1.svg",', source), encoding="utf-8"
    )
    cards = taisen.game("producer", pack=pack).pack.cards
    for card in cards.keys() - {"ao-a"}:
        (tmp_path / f"{card}.svg").write_text(
            "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>"
        )
    with Server(tmp_path / "taisen.db", "--packs", tmp_path) as server:
        page = visitor("new/producer", at=server)
        page.get_by_role("link", name="Rehearsal").tap()
        page.get_by_role("radio", name="Traps").first.check()
        page.get_by_role("button", name="Start").tap()
        assert {card[:4] for card in deck_in_play(page)} == {"trap"}
        fetched = []
        page.on(
            "request", lambda request: "/packs/" in request.url and fetched.append(Path(request.url).stem)
        )
        page.reload()
        page.locator(".tile:has([src^=static])").first.tap()
        expect(page.locator(".enlarged [src^=static]")).to_be_visible()
        eventually(lambda: page.title() and len(fetched) >= len(cards))
        assert sorted(fetched) == sorted(cards)

        page.goto("packs/producer?pack=art")
        expect(page.locator(".slot")).to_have_count(len(cards))
        expect(page.locator("[data-card=ao-b] [src^=static]")).to_be_visible()
        expect(page.locator("[data-card=ao-a] [src^=data]")).to_be_visible()
        expect(page.locator("[data-card=dud-q]")).to_have_count(0)
        page.locator(".slot").last.scroll_into_view_if_needed()
        expect(page.locator("[data-card=dud-q] [src^=static]")).to_be_visible()

        page.get_by_role("link", name="Deck workshop").tap()
        create_design(page, "Show")
        pack.unlink()
        page.reload()
        expect(status(page)).to_contain_text("There is no pack “art”")
        expect(page.locator("#deck li")).to_have_count(17)
        expect(page.locator("#size")).to_have_text("50")


@pytest.mark.parametrize(("game", "scheme"), [("producer?pack=rehearsal", "light"), ("territory", "dark")])
def test_the_workshop_is_accessible_and_its_controls_are_large_enough(visitor, game, scheme):
    page = visitor(f"workshop/{game}", color_scheme=scheme, reduced_motion="reduce")
    assert serious_faults(page) == []
    page.locator("button.row").first.click()
    expect(status(page)).to_contain_text("Ready to play")
    assert serious_faults(page) == []
    too_small = """controls => controls.filter(control => {
        const box = control.getBoundingClientRect();
        return Math.min(box.width, box.height) < 40 || box.right > innerWidth;
    }).map(control => control.outerHTML)"""
    controls = page.locator(":is(a, button, select, input):visible")
    openers = page.locator(":is([data-opens], [data-opens-text]):visible").all()
    assert controls.count() > len(openers) >= 2
    assert controls.evaluate_all(too_small) == []
    for opener in openers:
        opener.tap()
        assert serious_faults(page) == []
        page.keyboard.press("Escape")
