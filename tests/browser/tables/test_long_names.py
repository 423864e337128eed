"""The longest names stay inside both tables, during play and in the result."""

import pytest
from playwright.sync_api import expect

from taisen.server.names import MAX_NAME_LENGTH
from tests.browser.support.devices import DESKTOP, PHONE, SIDEWAYS
from tests.browser.support.matches import fits
from tests.browser.support.producer import create, go_to_match

SCREENS = [{"width": 320, "height": 550}, PHONE["viewport"], SIDEWAYS["viewport"], DESKTOP["viewport"]]

# The elements that show the name and are wider than the screen or their parent, or spill without a clip.
OVERFLOWING = """name => [...document.querySelectorAll("#table *")]
    .filter(element => element.checkVisibility() && element.textContent.includes(name))
    .filter(element => {
        const [box, parent] = [element, element.parentElement].map(each => each.getBoundingClientRect());
        const range = document.createRange();
        range.selectNodeContents(element);
        const text = range.getBoundingClientRect();
        const isLeaf = !element.children.length;
        const clips = getComputedStyle(element).overflow !== "visible";
        const outside = (inner, outer, room) =>
            inner.left < outer.left - room || inner.right > outer.right + room;
        const tooTall = isLeaf && box.height > parent.height + 2 || box.bottom > innerHeight + 1;
        return outside(box, parent, 6) || isLeaf && !clips && outside(text, box, 1) || tooTall;
    })
    .map(element => element.id || element.className)"""


@pytest.mark.parametrize(("letter", "locale"), [("W", "en"), ("鬱", "ja")], ids=["en", "ja"])
@pytest.mark.parametrize("game", ["territory", "producer"])
def test_long_names_stay_inside_the_table(visitor, server, game, letter, locale):
    def check():
        expect(page.locator(".player-name", has_text=name)).to_have_count(1)
        for screen in SCREENS:
            page.set_viewport_size(screen)
            assert fits(page), screen
            assert page.evaluate(OVERFLOWING, name) == [], screen

    name = letter * MAX_NAME_LENGTH
    page, rival = visitor(reduced_motion="reduce", locale=locale), server.guest(name)
    match = create(page, ["open", "me"], game=game, clock={"bank": 600})
    rival.post(f"matches/{match['match']['id']}/join", {})
    go_to_match(page, match)
    expect(page.locator("#prompt")).to_contain_text(name)
    check()
    page.click("[data-opens=menu]")
    page.locator("#menu [data-action=resign]:visible").click()
    page.locator(".question [value=yes]").click()
    expect(page.locator("#result-headline")).to_contain_text(name)
    check()
