"""An event's show, and the movement of a turn's automatic effects."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.matches import at_move, fits, state
from tests.browser.support.producer import create, go_to_match, play, press
from tests.hosting import Server

KINDS = {
    "star": """
        type = "singer"
        singer = "ao"
        class = 1
        fee = 0
        voice = 10
        art = { outfit = "yukata", setting = "fireworks" }
        each_turn = [{ do = "earn", amount = 500 }, { do = "popularity", amount = 1 }]
    """,
    "tour": """
        type = "event"
        cost = 0
        effects = []
        stays = 2
        each_turn = [{ do = "popularity", amount = 3 }]
    """,
}
DECK = [f"{kind}-{n}" for kind in KINDS for n in range(9)] * 3
YUKATA = """async name => (await import("./assets/any/producer/art/index.js"))[name](
    { colour: "#ffb627", hair: "buns", prop: "fan" }, 1, { outfit: "yukata", setting: "fireworks" }).src"""

# Keeps whatever is added to the table in its first frame, so that a test has time to look at it.
HOLD_STILL = """() => new MutationObserver(changes => {
    for (const added of changes.flatMap(change => [...change.addedNodes])) {
        window.added = [...(window.added ?? []), added.id || added.dataset.counter];
        for (const animation of added.getAnimations()) animation.pause();
    }
}).observe(document.querySelector(".producer-table"), { childList: true })"""
FINISH = """() => {
    for (const animation of document.getAnimations())
        if (animation.playState === "paused") animation.finish();
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    lines = [
        'name = { en = "Tour", ja = "ツアー" }',
        'singers.ao.name = { en = "Ao", ja = "アオ" }',
        'singers.ao.look = { colour = "#ffb627", hair = "buns", prop = "fan" }',
    ]
    for card in dict.fromkeys(DECK):
        lines += [f"[cards.{card}]", f'name = {{ en = "{card}", ja = "{card}" }}', KINDS[card[:4]]]
    (folder / "tour.toml").write_text("\n".join(lines), encoding="utf-8")
    with Server(folder / "taisen.db", "--no-rate-limits", "--packs", folder) as running:
        yield running


def hold_an_event(page):
    """Opens a match at one screen, in which the first player hires a star and sends her on a tour."""
    while True:
        match = create(page, ["me", "me"], options={"pack": "tour"}, decks=[DECK[:50]] * 2)
        if {card[:4] for card in match["view"]["players"][0]["hand"]} == set(KINDS):
            break
    go_to_match(page, match).evaluate(HOLD_STILL)
    press(page, "#raise")
    play(page, "star", "hire")
    play(page, "tour", "event")
    return page


def come_round_again(page):
    n = state(page)["n"]
    press(page, "#end")
    at_move(page, n + 1)
    press(page, "#raise")
    press(page, "#end")
    at_move(page, n + 2)


def test_an_event_puts_its_performer_on_stage_until_a_tap(visitor):
    page = hold_an_event(visitor())
    expect(page.locator("#show strong")).to_contain_text("tour-")
    expect(page.locator("#show .performer")).to_have_attribute("src", page.evaluate(YUKATA, "fullLength"))
    expect(page.locator(".near.stages .picture img")).to_have_attribute(
        "src", page.evaluate(YUKATA, "portrait")
    )
    assert fits(page)
    press(page, "#show")
    expect(page.locator("#show")).to_have_count(0)
    expect(page.locator("dialog[open]")).to_have_count(0)


def test_a_turns_effects_fly_to_the_counters_together_and_leave_nothing_behind(visitor):
    page = hold_an_event(visitor())
    page.wait_for_selector("#show")
    page.evaluate(FINISH)
    expect(page.locator("#show")).to_have_count(0)
    come_round_again(page)
    expect(page.locator(".flying-mark")).to_have_count(3)
    assert page.evaluate("added") == ["show", "funds", "popularity", "popularity"]
    expect(page.locator(".popularity .change", has_text="+4")).to_have_count(1)
    page.evaluate(FINISH)
    expect(page.locator(".flying-mark")).to_have_count(0)


def test_reduced_motion_has_neither(visitor):
    page = hold_an_event(visitor(reduced_motion="reduce"))
    come_round_again(page)
    expect(page.locator(".popularity b", has_text="5")).to_have_count(1)
    assert page.evaluate("window.added") is None
