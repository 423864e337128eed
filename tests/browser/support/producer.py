"""Steps for playing Producer through its table."""

import re
import time

from tests.browser.support.matches import at_move, state

# What a player in a hurry would tap next: the first of these that is on show. Cards are set only while two
# zones are free, since a full row of zones would stop every event. A singer with nothing to perform works.
_NEXT = """() => [
    ".question[open] .primary",
    ".card-sheet[open] .offer button:enabled[value^=use][value$=' 2']",
    ".card-sheet[open] .offer button:enabled:not([value^=set])",
    "body:has(.near.zones .vacant ~ .vacant) .card-sheet[open] .offer button:enabled",
    ".card-sheet[open] .sheet-head button",
    ".pile-sheet[open] .lit",
    "#raise",
    "#go-on",
    "#choose",
    ".zones .lit",
    "#pass",
    "#hand .lit:has(.face.event)",
    "#hand .lit:not(:has(.face.happening))",
    "body:has(.near.zones .vacant ~ .vacant) #hand .lit",
    ".near.stages .lit",
    "#end:enabled",
    ".lit",
].find(selector => document.querySelector(selector)?.checkVisibility())"""

_PRESS = f"""idle => {{
    const over = document.querySelector("#result").checkVisibility();
    const ending = idle && document.querySelector("body:not(:has(.question)) #end:enabled")
        ?.checkVisibility();
    const pressed = !over && (ending ? "#end" : ({_NEXT})());
    if (pressed) document.querySelector(pressed).click();
    const prompt = document.querySelector("#prompt").textContent;
    return {{over, pressed, prompt, n: document.querySelector("#table").dataset.n}};
}}"""

STALL_SECONDS = 60


def create(page, seats, **config):
    """Creates a match for the page's player through the HTTP API, and returns its first state."""
    return page.evaluate(
        """async body => {
            const { call } = await import("./assets/any/site/api.js");
            return call("GET", `matches/${(await call("POST", "matches", body)).id}`);
        }""",
        {"game": "producer", "seats": seats, **config},
    )


def go_to_match(page, match):
    page.goto(f"m/{match['match']['id']}")
    page.wait_for_selector("#table[data-n]")
    return page


def deal_match(page, rival, *decks, holding=(), **config):
    """Opens a match with the test pack, dealing again until the first hand has those kinds of card."""
    while True:
        match = create(page, ["me", rival], options={"pack": "rehearsal"}, decks=list(decks), **config)
        hand = match["view"]["players"][0]["hand"] if holding else ()
        if {card.partition("-")[0] for card in hand} >= set(holding):
            return go_to_match(page, match)


def cards_in_the_page(page):
    """Returns the kinds of happening that the page names anywhere but in its copy of the pack."""
    return set(re.findall(r"\b(trap|dud)[- ][a-q]\b", page.locator("body").inner_html().lower()))


def press(page, selector):
    """Taps, or clicks on a device without touch."""
    control = page.locator(selector).first
    control.tap() if page.evaluate("navigator.maxTouchPoints") else control.click()


def play(page, name, kind, row="#hand"):
    """Opens a lit card with that in its name, makes that kind of move, and waits for the table to show it."""
    press(page, f"{row} .lit:has(.title:has-text('{name}'))")
    n = state(page)["n"]
    press(page, f".offer button[value^='{kind} ']")
    at_move(page, n + 1)


def controls_to_the_end(page):
    """Yields selectors for what to press next, for as long as the match runs."""
    waiting = f'() => document.querySelector("#result").checkVisibility() || ({_NEXT})()'
    while (control := page.evaluate(waiting)) is not True:
        if control:
            yield control
        else:
            page.wait_for_timeout(30)


def play_to_the_end(*pages, idle=None, until=lambda: False):
    """Plays a running match from its players' pages, until all show the result or `until()` holds.

    It presses the table's own controls from inside the page, which is many times faster than real touches.
    The page that is `idle` only ends its turns, which makes for a short game. A game's length is a matter of
    luck, so only a single move has a deadline.
    """
    for page in pages:
        page.emulate_media(reduced_motion="reduce")
    moves, deadline = None, 0
    while not until():
        seen = [page.evaluate(_PRESS, page is idle) for page in pages]
        if all(table["over"] for table in seen):
            return
        if moves != (moves := [table["n"] for table in seen]):
            deadline = time.monotonic() + STALL_SECONDS
        assert time.monotonic() < deadline, f"the match stands still: {seen}"
        if not any(table["pressed"] for table in seen):
            pages[0].wait_for_timeout(15)
