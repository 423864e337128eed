"""The study board, and fresh and fair fields, as people use them."""

import json
import re

from playwright.sync_api import expect

from taisen.core.lessons import position
from taisen.territory import Territory, solve
from tests.browser.support.accessibility import serious_faults
from tests.browser.support.devices import DESKTOP
from tests.browser.support.matches import REVIEW_TIMEOUT, at_move, fits, grow_at_once, match_id, place, state
from tests.hosting import SMALL


def touch(page, cell):
    for _ in range(2):
        page.tap(f"[data-cell={cell}]")


def move_list(page):
    """Returns the cells of the move list, with each variation in brackets."""
    return page.locator("#moves").evaluate(
        """list => (function text(parent) {
            return [...parent.children].map(child => child.matches('.variation')
                ? `(${text(child)})` : child.querySelector('span').dataset.name).join(' ');
        })(list)"""
    )


def test_a_position_is_studied_by_touch_and_played_on(visitor):
    game = Territory(field="square7", pieces=2, komi=4)
    page = visitor("study/territory?field=square7&pieces=2&komi=4&moves=R@d4", reduced_motion="reduce")
    at_move(page, 1)
    touch(page, "d3")
    at_move(page, 2)
    expect(page.locator("#certainty")).to_have_text("Exact", timeout=REVIEW_TIMEOUT)
    expect(page.locator("#evaluation")).to_have_text("Red wins by 27")
    page.tap("[data-cell=c1]")
    for hand, label in zip("RSP", page.locator("#hands .value").all(), strict=True):
        margin = solve(position(game, ["R@d4", "R@d3", f"{hand}@c1"])).value - 4
        expect(label).to_have_attribute("data-value", f"{margin:+}".replace("-", "−"))
    page.get_by_role("radio", name="Paper").tap()
    expect(page.locator("[data-cell=c1]")).to_have_attribute("aria-description", "exactly −23")
    assert fits(page)
    assert serious_faults(page) == []

    page.locator("#line .move").first.tap()
    at_move(page, 3)
    page.locator("#line .move").tap()
    expect(page.locator("#grown")).to_have_text("Red 40, Blue 9")
    main_line = move_list(page)

    page.get_by_role("button", name="Move 1,").tap()
    at_move(page, 1)
    touch(page, "c3")
    expect(page).to_have_url(re.compile(r"\?field=square7&pieces=2&komi=4&moves=R@d4\+R@c3$"))
    page.reload()
    at_move(page, 2)
    assert move_list(page) == main_line.replace("d3", "d3 (c3)")
    page.get_by_role("button", name="Growth", exact=True).tap()
    expect(page.locator("#grown")).to_have_text("Red 34, Blue 15")

    with page.expect_navigation(url=re.compile("/m/")):
        page.get_by_role("button", name="Play on").tap()
    at_move(page, 2)
    expect(page.locator(".blue .komi")).to_have_text("komi +4")
    assert (state(page)["seat"], state(page)["view"]["pieces"]) == (0, ["R@d4", "R@c3"])
    place(page)
    grow_at_once(page)
    red, blue = state(page)["outcome"]["scores"]
    expect(page.locator("#result")).to_contain_text(f"Red {red}, Blue {blue} + 4 komi")


def test_the_keyboard_walks_and_edits_the_tree_and_a_record_opens(visitor, tmp_path):
    def press(key, n):
        page.keyboard.press(key)
        at_move(page, n)

    page = visitor("study/territory?field=square7&pieces=2&moves=R@d4+R@d3&ply=1", DESKTOP)
    at_move(page, 1)
    page.click("[data-cell=e5]")
    at_move(page, 2)
    page.keyboard.press("ArrowUp")
    expect(page.locator("#moves [aria-current]")).to_have_accessible_name("Move 2, Blue: Rock on d3")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("m")
    assert move_list(page) == "d4 e5 (d3)"
    press("Home", 0)
    press("End", 2)
    press("Delete", 1)
    assert move_list(page) == "d4 d3"
    page.locator("[data-cell=a1]").focus()
    page.keyboard.press("ArrowRight")
    press("Enter", 2)
    assert move_list(page) == "d4 d3 (b1)"
    page.keyboard.press("v")
    expect(page.locator('.value:not([data-value=""])')).to_have_count(0)

    page.click("[data-opens=menu]")
    page.click("[data-opens=opening]")
    page.fill("#typed", "R@d4 S@d3")
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.locator("#open-failure")).to_have_text("Move 2: This round is played with rock.")
    record = tmp_path / "record.json"
    record.write_text(json.dumps(position(Territory(**SMALL), ["P@a1", "P@b1", "S@c1"]).record()))
    page.set_input_files("#file", record)
    at_move(page, 3)
    expect(page.locator(".cell")).to_have_count(15)
    page.go_back()
    at_move(page, 2)
    assert move_list(page) == "d4 d3 (b1)"
    page.click("[data-opens=menu]")
    page.get_by_role("link", name="日本語").click()
    expect(page.locator("#prompt")).to_have_text("赤の番")
    assert move_list(page) == "d4 d3 (b1)"


def test_even_follows_the_field_and_a_painted_field_keeps_its_measured_komi(visitor):
    def started_options():
        page.get_by_role("button", name="Start").tap(timeout=REVIEW_TIMEOUT)
        at_move(page, 0)
        return page.request.get(f"api/matches/{match_id(page)}/ruleset").json()["options"]

    page = visitor("new/territory")
    page.get_by_role("radio", name="Even").check()
    page.get_by_role("radio", name="Heart").check()
    expect(page.locator("#even-note")).to_contain_text("the lead alternates")
    assert Territory(**started_options()).options == Territory(field="heart", preset="even").options

    page.goto("new/territory")
    surprise, fields = page.get_by_role("radio", name="Surprise me"), []
    for _ in range(2):
        with page.expect_response("**/random-field") as answer:
            surprise.tap()
        fields.append(answer.value.json()["field"])
    page.route("**/komi", lambda route: None)  # a measurement that never ends
    page.get_by_role("radio", name="Even").check()
    expect(page.get_by_role("button", name="Measuring komi: about 10 s")).to_be_disabled()
    page.get_by_text("Rule options").tap()
    page.get_by_label("Komi for Blue").fill("3")
    started = started_options()
    assert fields[0] != fields[1] == started["field"]
    assert started["komi"] == 3
    page.unroute("**/komi")

    tiny = {"game": "territory", "name": "Tiny", "options": {"field": "....\n....\n...."}}
    design = page.request.post("api/designs", data=tiny, headers={"Origin": page.url.split("/m/")[0]}).json()
    page.goto(f"new/territory?design={design['id']}")
    page.get_by_role("radio", name="Even").check()
    played = Territory(**started_options()).options
    kept = page.request.get(f"api/designs/{design['id']}").json()["options"]
    assert "komi" in kept
    assert kept.items() <= played.items()
    page.goto(f"d/{design['id']}")
    expect(page.locator("#design-status")).to_contain_text("Even:")
    page.locator("#canvas [role=gridcell]").first.tap()
    expect(page.get_by_role("button", name="Measure komi")).to_be_visible()


def test_a_surprise_tournament_is_asked_for_without_a_field_or_its_komi(visitor):
    page = visitor("tournaments/new/territory")
    for choice in "Heart", "Even", "Surprise me":
        page.get_by_role("radio", name=choice).check()
    expect(page.get_by_role("radio", name="Even")).to_be_disabled()
    with page.expect_request("**/api/tournaments") as sent:
        page.get_by_role("button", name="Create the tournament").tap()
    body = sent.value.post_data_json
    assert (body["surprise"], body["options"]["komi"], body["legs"]) == (True, 0, 2)
    expect(page.locator("#join")).to_contain_text("A new field each round")
