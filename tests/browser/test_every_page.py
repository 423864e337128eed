"""What holds on every page, on every screen, in either language and either light."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import serious_faults
from tests.browser.support.devices import DESKTOP, PHONE, SIDEWAYS, TABLET
from tests.browser.support.matches import REVIEW_TIMEOUT, at_move, fits, grow_at_once, scrolls_sideways, state
from tests.browser.support.producer import create, go_to_match
from tests.browser.support.taps import wait_until_tappable

LARGEST = "\n".join(["." * 26] * 26)
SETTINGS = {
    "phone": PHONE | {"locale": "ja"},
    "sideways": SIDEWAYS | {"color_scheme": "dark"},
    "tablet": TABLET | {"locale": "ja", "color_scheme": "dark"},
    "desktop": DESKTOP,
}


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_no_page_scrolls_sideways_or_has_a_serious_fault(visitor, setting):
    def check(name):
        assert not scrolls_sideways(page), name
        assert serious_faults(page) == [], name

    page = visitor(device=setting, reduced_motion="reduce")
    small = {"game": "territory", "options": {"field": "heart", "pieces": 1}}
    go_to_match(page, create(page, ["me", "open"], clock={"bank": 60}, **small))
    check("an invitation")
    go_to_match(page, played := create(page, ["me", "me"], moves=["R@g6"], **small))
    check("placing")
    assert fits(page)
    page.locator("[data-cell=c3]").press("Enter")
    grow_at_once(page)
    check("the result")
    assert fits(page)
    page.click("[data-opens=menu]")
    check("the menu")
    page.goto(f"m/{played['match']['id']}?replay=review")
    expect(page.locator("#review-graph")).to_be_visible(timeout=REVIEW_TIMEOUT)
    check("the review")

    paths = ["./", "leaders", "bots", "me", "lan", "nowhere"]
    paths.append(f"players/{played['match']['players'][0]['id']}")
    paths += [f"{kind}/{game}" for kind in ("new", "rules") for game in ("territory", "producer")]
    for path in paths:
        assert page.goto(path).status == (404 if path == "nowhere" else 200), path
        check(path)


def test_the_first_page_is_under_150_kb_and_can_be_installed(visitor):
    page = visitor(locale="ja")
    page.wait_for_function(
        "() => [...document.images].every(image => image.complete || image.loading === 'lazy')"
    )
    loaded = page.evaluate("performance.getEntries().map(entry => entry.transferSize ?? 0)")
    assert 10_000 < sum(loaded) < 150_000

    manifest = page.request.get(page.locator("[rel=manifest]").evaluate("link => link.href")).json()
    assert manifest["display"] == "standalone"
    assert {icon["sizes"] for icon in manifest["icons"] if page.request.get(icon["src"]).ok} == {
        "192x192",
        "512x512",
    }


def test_the_largest_field_zooms_to_cells_that_a_finger_can_hit(visitor):
    page = visitor(reduced_motion="reduce")
    go_to_match(page, create(page, ["me", "me"], game="territory", options={"field": LARGEST}))
    page.get_by_role("button", name="Zoom").tap()
    assert page.locator("[data-cell=z26]").bounding_box()["width"] >= 44
    for _ in range(2):
        page.tap("[data-cell=z26]")
    at_move(page, 1)

    page.get_by_role("button", name="Zoom").tap()
    corner = page.locator("[data-cell=a26]")
    finger = [corner.bounding_box()[side] + 6 for side in "xy"]
    wait_until_tappable(page)
    page.touchscreen.tap(*finger)
    expect(page.get_by_role("button", name="Zoom")).to_have_attribute("aria-pressed", "true")
    assert corner.bounding_box()["width"] >= 44
    page.touchscreen.tap(*finger)
    at_move(page, 2)
    assert state(page)["view"]["pieces"] == ["R@z26", "R@a26"]
    assert corner.bounding_box()["width"] < 14
    assert fits(page)
