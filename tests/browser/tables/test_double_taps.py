"""Two touches 0.2 s apart count once on a small phone, whatever comes under the finger between them."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.devices import PHONE
from tests.browser.support.matches import at_move, grow_at_once, place, state
from tests.browser.support.producer import cards_in_the_page, create, deal_match, go_to_match, play
from tests.browser.support.taps import centre, double_tap, stopped_clock, wait_until_tappable
from tests.hosting import eventually

SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
SHORT_GAME = {"game": "territory", "options": {"field": "heart", "pieces": 1}}


@pytest.fixture
def page(visitor):
    page = visitor(device=SMALL_PHONE, reduced_motion="reduce")
    page.clock.install()
    page.add_init_script("clicks = 0; addEventListener('click', () => clicks++, true)")
    page.reload()
    return page


def common_point(first, second):
    """Returns a point that lies in both boxes. Without one, a double tap would prove nothing."""
    point = []
    for start, size in ("x", "width"), ("y", "height"):
        low = max(box[start] for box in (first, second))
        high = min(box[start] + box[size] for box in (first, second))
        assert low < high
        point.append((low + high) / 2)
    return point


def check_sheet(page, opener, sheet):
    """Neither a second touch on the opener nor a hasty one on the sheet counts, but a later one does."""
    opener, sheet = page.locator(opener).first, page.locator(f"{sheet}[open]")
    opener.scroll_into_view_if_needed()
    with stopped_clock(page):
        point, clicks = centre(opener), page.evaluate("clicks")
        page.touchscreen.tap(*point)
        expect(sheet).to_be_visible()
        page.clock.run_for(200)
        way_out = centre(sheet.locator("form[method=dialog] button").first)
        for hasty in point, way_out:
            page.touchscreen.tap(*hasty)
        assert page.evaluate("clicks") == clicks + 1
        expect(sheet).to_be_visible()
        page.clock.run_for(200)
        page.touchscreen.tap(*way_out)
        expect(sheet).to_have_count(0)


def check_static_sheets(page):
    """Checks each sheet that a button on show opens, and returns their ids."""
    ids = {button.get_attribute("data-opens") for button in page.locator("[data-opens]:visible").all()}
    for sheet in ids:
        check_sheet(page, f"[data-opens={sheet}]:visible", f"#{sheet}")
    return ids


def test_every_sheet_of_a_table_ignores_hasty_taps(page):
    deal_match(page, "me", "duds", "duds")
    page.tap("#raise")
    assert check_static_sheets(page) == {"menu", "log", "rules"}
    check_sheet(page, "#hand .lit", ".card-sheet")
    assert state(page)["n"] == 0

    page.tap("[data-opens=menu]")
    check_sheet(page, "#menu [data-opens=invitation]", "#invitation")
    page.tap("[data-opens=menu]")
    check_sheet(page, "#menu [data-action=resign]:visible", "#resigning")
    check_sheet(page, ".near [data-pile=deck]", ".pile-sheet")
    page.tap(".near [data-pile=deck]")
    check_sheet(page, ".pile .tile", ".card-sheet")
    assert state(page)["n"] == 0


def test_a_question_is_not_answered_by_the_tap_that_asks_it(page):
    deal_match(page, "bot:easy", "duds", "duds")
    page.tap("[data-opens=menu]")
    check_sheet(page, "#menu [data-action=resign]", ".question")
    assert state(page)["outcome"] is None


def test_a_double_tap_beside_a_sheet_only_closes_it(page):
    deal_match(page, "me", "duds", "duds")
    page.tap("[data-opens=menu]")
    double_tap(page, centre(page.locator("#open-log")), page.locator("body:not(:has(#menu[open]))"))
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_double_tap_on_a_move_neither_passes_for_the_rival_nor_raises_the_curtain(page):
    deal_match(page, "me", "show", "traps", holding=("ao", "beni", "live"))
    page.tap("#raise")
    play(page, "Ao", "hire")
    play(page, "Beni", "hire")
    page.tap("#just-end")
    curtain_button = page.locator("#raise")
    curtain_button.tap()
    play(page, "Trap", "set")
    page.tap("#end")
    curtain_button.tap()

    page.locator("#hand .lit:has-text('Live')").first.tap()
    performer = page.locator(".offer button:enabled").last
    wait_until_tappable(page)
    x, y = performer.bounding_box()["x"] + 280, performer.bounding_box()["y"] + 12
    double_tap(page, (x, y), page.locator("#hand-over"))
    wait_until_tappable(page)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", [x + 5, y - 5]) == "pass"
    expect(page.locator("#prompt")).to_have_text("Ask Player 2 aloud: any answer?")

    double_tap(page, centre(page.locator("#hand-over")), curtain_button)
    expect(page.locator("#prompt")).to_have_text("Hand the screen to Player 2.")
    assert cards_in_the_page(page) == set()

    double_tap(page, centre(curtain_button), page.locator("#window"))
    assert cards_in_the_page(page) == {"trap"}
    expect(page.locator("#pass")).to_be_enabled()


def test_springing_a_happening_does_not_end_the_turn(page):
    deal_match(page, "me", "traps", "duds")
    page.tap("#raise")
    play(page, "Trap", "set")
    end_box = page.locator("#end").bounding_box()
    page.tap(".near.zones .lit")
    point = common_point(page.locator(".offer button").bounding_box(), end_box)
    double_tap(page, point, page.locator("#table[data-n='2'] #end:enabled"))
    expect(page.locator("#end")).to_be_enabled()
    assert state(page)["n"] == 2


def test_go_does_not_skip_the_growth_and_skip_does_not_leave(page):
    go_to_match(page, create(page, ["me", "me"], moves=["R@g6"], **SHORT_GAME))
    place(page)
    page.wait_for_selector("#go.ready")
    go, skip, home = page.locator("#go"), page.locator("#skip"), page.locator("#result a[href='./']")
    wait_until_tappable(page)
    with stopped_clock(page):
        box = go.bounding_box()
        point = box["x"] + box["width"] - 30, box["y"] + box["height"] / 2
        page.touchscreen.tap(*point)
        page.clock.run_for(200)
        page.touchscreen.tap(*point)
        page.clock.run_for(200)
        expect(skip).to_be_visible()

        page.touchscreen.tap(*point)
        page.clock.run_for(200)
        expect(home).to_be_visible()
        common_point(home.bounding_box(), {"x": point[0], "y": point[1], "width": 1, "height": 1})
        clicks = page.evaluate("clicks")
        page.touchscreen.tap(*point)
        assert page.evaluate("clicks") == clicks


def test_controls_that_appear_by_themselves_wait_for_a_finger_but_not_for_a_key(page):
    go_to_match(page, create(page, ["me", "me"], moves=["R@g6"], **SHORT_GAME))
    place(page)
    page.locator("#go.ready").press("Enter")
    page.locator("#pause").press("Enter")
    with stopped_clock(page):
        page.locator("#resume").press("Enter")
        page.clock.fast_forward(10_000)
        expect(page.locator("#result")).to_be_visible()
        clicks = page.evaluate("clicks")
        page.touchscreen.tap(*centre(page.locator("#rematch")))
        assert page.evaluate("clicks") == clicks
        page.locator("#again").press("Enter")
        expect(page.locator("#result")).to_be_hidden()


def test_repeats_on_an_unchanged_control_all_count(page):
    def tap_quickly(point, times):
        with stopped_clock(page):
            for _ in range(times):
                page.touchscreen.tap(*point)
                page.clock.run_for(100)

    go_to_match(page, create(page, ["me", "me"], moves=["R@g6"], **SHORT_GAME))
    tap_quickly(centre(page.locator("[data-cell=c3]")), 2)
    grow_at_once(page)
    page.goto(f"{page.url}?replay=1")
    at_move(page, 0)
    tap_quickly(centre(page.locator("#replay-next")), 2)
    at_move(page, 2)

    page.goto("workshop/producer?pack=rehearsal")
    page.get_by_role("button", name="New deck").tap()
    add = page.get_by_role("button", name="Add Ao A")
    expect(add).to_be_enabled()
    tap_quickly(centre(add), 3)
    expect(page.locator("#size")).to_have_text("3 / 50")
    page.locator("#stock .tile").first.tap()
    tap_quickly(centre(page.get_by_role("button", name="Remove a copy")), 1)
    tap_quickly(centre(page.get_by_role("button", name="Remove a copy")), 2)
    expect(page.locator("#size")).to_have_text("0 / 50")
    page.keyboard.press("Escape")
    assert len(check_static_sheets(page)) >= 2


def test_the_confirming_touch_counts_in_each_corner_of_a_field_that_zooms(page):
    page.emulate_media(reduced_motion="no-preference")
    largest = "\n".join(["." * 26] * 26)
    go_to_match(page, create(page, ["me", "me"], game="territory", options={"field": largest}))
    corners = ["a1", "z1", "a26", "z26"]
    for n, corner in enumerate(corners, 1):
        cell = page.locator(f"[data-cell={corner}]")
        cell.scroll_into_view_if_needed()  # waits for the zoom to end
        with stopped_clock(page):
            page.touchscreen.tap(*centre(cell))
            page.clock.run_for(100)
            page.locator("#field").evaluate("field => field.getAnimations().forEach(zoom => zoom.finish())")
            page.touchscreen.tap(*centre(cell))
            at_move(page, n)
    assert state(page)["view"]["pieces"] == [f"R@{corner}" for corner in corners]


def test_a_tap_does_not_carry_over_to_the_next_page(page):
    link = page.get_by_role("link", name="My page")
    with stopped_clock(page):
        point = centre(link)
        with page.expect_navigation():
            page.touchscreen.tap(*point)
        page.clock.run_for(200)
        page.touchscreen.tap(*point)
        assert page.evaluate("clicks") == 0
        page.clock.run_for(200)
        with page.expect_navigation():
            page.touchscreen.tap(*point)


@pytest.mark.parametrize(
    ("path", "label", "made", "next_page"),
    [("./", "Play the computer", "matches", "m"), ("workshop/producer", "New deck", "designs", "d")],
)
def test_a_button_is_busy_until_its_page_has_come_and_works_again_after_back(
    page, path, label, made, next_page
):
    posts, loading = [], []
    page.on("request", lambda request: request.url.endswith(f"/api/{made}") and posts.append(request))
    page.route(f"**/{next_page}/*", lambda route: loading.append(route), times=1)
    page.goto(path)
    button = page.get_by_role("button", name=label).first
    button.scroll_into_view_if_needed()
    point = centre(button)
    with stopped_clock(page):
        page.touchscreen.tap(*point)
        eventually(lambda: page.wait_for_timeout(10) or loading)
        page.touchscreen.tap(*point)
        with page.expect_navigation():
            loading[0].continue_()
    assert len(posts) == 1

    page.go_back()
    with page.expect_navigation():
        button.tap()
    assert len(posts) == 2
