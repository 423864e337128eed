"""Steps that the browser tests share."""

import re

from playwright.sync_api import expect

from tests.browser.support.devices import PHONE

REVIEW_TIMEOUT = 180_000
"""A review is a fixed amount of work, done at low priority, so on a busy machine it takes long."""


def choose_way(page, game, label):
    """Presses one of the home page's ways to play, which may be in the sheet for playing with people."""
    poster = page.locator(f"[aria-labelledby={game}]")
    if poster.locator("dialog", has_text=label).count():
        poster.locator(f"[data-opens={game}-people]").click()
    poster.get_by_role("button", name=label).click()


def start(page, game, label):
    """Starts a match from the home page."""
    choose_way(page, game, label)
    page.wait_for_selector("#table[data-n]")
    return page


def at_move(page, n):
    expect(page.locator("#table")).to_have_attribute("data-n", str(n))


def match_id(page):
    return page.url.partition("?")[0].rpartition("/")[2]


def state(page):
    """Returns the match's state as the server sends it to this page's player."""
    return page.evaluate("async id => (await fetch(`api/matches/${id}`)).json()", match_id(page))


def scrolls_sideways(page):
    # Not against `innerWidth`, which on a phone grows with whatever sticks out.
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def fits(page):
    """Returns whether the page needs no scrolling, and no control is cut off."""
    # A result rises into its place from below the edge.
    page.wait_for_function("() => !document.querySelector('#result')?.getAnimations().length")
    boxes = page.locator("#table :is(button, a, label):visible").evaluate_all(
        "controls => controls.map(control => control.getBoundingClientRect().toJSON())"
    )
    assert boxes, "the table shows no control"
    width, height = page.viewport_size["width"], page.viewport_size["height"]
    return not scrolls_sideways(page) and all(
        min(box["left"], box["top"]) >= -1 and box["right"] <= width + 1 and box["bottom"] <= height + 1
        for box in boxes
    )


def place(page):
    """Places a Territory piece by touch on the first open cell."""
    cell = page.locator(".cell.open").first.get_attribute("data-cell")
    for _ in range(2):
        page.tap(f"[data-cell={cell}]")


def grow_at_once(page):
    """Presses Go and Skip from within the page, since online either may be gone at any moment."""
    page.wait_for_selector("#go.ready", state="attached")
    for button in "#go", "#skip":
        page.dispatch_event(button, "click")
    expect(page.locator("#result")).to_be_visible()


def invite(page, game):
    """Invites a friend from the home page, and returns the link."""
    start(page, game, "Invite a friend")
    expect(page.locator("#invitation .qr")).to_be_visible()
    return page.get_by_label("Link to this match").input_value()


def take_turns(pages, moves):
    """Places that many Territory pieces, each from the page whose turn it is."""
    for _ in range(moves):
        now = state(pages[0])
        mover = pages[now["to_move"] != now["seat"]]
        at_move(mover, now["n"])
        place(mover)
        for page in pages:
            at_move(page, now["n"] + 1)


def finish_territory(*pages, hurried=True):
    """Plays a game between the first two pages to its result, which online comes by itself."""
    for page in pages:
        expect(page.locator("#prompt")).to_have_text(re.compile("Your move|thinking"))
    take_turns(pages, 10 - len(state(pages[0])["view"]["pieces"]))
    for page in pages:
        if hurried:
            grow_at_once(page)
        expect(page.locator("#result")).to_be_visible()


def page_of(visitor, player, path, device=PHONE, **options):
    """A browser that is this player."""
    page = visitor("manifest.json", device, at=player.server, reduced_motion="reduce", **options)
    page.context.add_cookies([{"name": "taisen", "value": player.token, "url": player.server.url}])
    page.goto(path)
    return page
