"""Territory's ending: Go, the forecast, the crown, and where the keyboard's focus goes meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.devices import DESKTOP
from tests.browser.support.matches import at_move, grow_at_once, place, state
from tests.browser.support.producer import create, go_to_match
from tests.browser.support.taps import stopped_clock
from tests.hosting import eventually

EMPTY_CELLS = '.cell > [data-mark="."]'


def open_territory(page, seats, options, **config):
    return go_to_match(page, create(page, seats, game="territory", options=options, **config))


def is_result_hidden(page):
    now = state(page)
    return now["match"]["players"][now["seat"]]["result_hidden"]


@pytest.mark.parametrize("rival", ["bot:easy", "me"])
def test_whether_go_was_pressed_lasts_through_a_reload_and_reaches_a_second_tab(visitor, rival):
    page = open_territory(visitor(), ["me", rival], {"field": "heart", "pieces": 1})
    eventually(lambda: is_result_hidden(page))
    place(page)
    if rival == "me":
        at_move(page, 1)
        place(page)
    at_move(page, 2)
    tab = page.context.new_page()
    tab.goto(f"players/{state(page)['match']['players'][0]['id']}")
    expect(tab.locator("h1")).to_be_visible()
    expect(tab.get_by_text(re.compile(r"^(Won|Lost|Draw|Player . wins)$"))).to_have_count(0)

    tab.goto(page.url)
    expect(tab.locator("#prompt")).to_have_text("All set. Press Go!")
    expect(tab.locator("#undo")).to_be_enabled()
    page.tap("#go")
    expect(tab.locator("#go")).to_be_hidden()
    assert is_result_hidden(page) is False

    page.reload()
    at_move(page, 2)
    assert page.locator("#result").is_visible()
    assert [int(text) for text in page.locator(".tally b").all_text_contents()] == state(page)["outcome"][
        "scores"
    ]
    expect(page.locator("#undo")).to_be_hidden()
    tab.goto(f"players/{state(page)['match']['players'][0]['id']}")
    expect(tab.get_by_text(re.compile(r"^(Won|Lost|Draw|Player . wins)$"))).to_have_count(1)


def test_blue_has_a_forecast_and_an_early_go_against_the_computer(visitor):
    page = open_territory(visitor(), ["bot:easy", "me"], {"early_go": True})
    at_move(page, 1)
    for button in "#forecast", "#go":
        expect(page.locator(button)).to_be_disabled()
    place(page)
    at_move(page, 3)
    first_round = state(page)["view"]["pieces"][:2]

    page.tap("#forecast")
    expect(page.locator("#prompt")).to_have_text("As of round 1. Tap to go back.")
    expect(page.locator(EMPTY_CELLS)).to_have_count(0)
    forecast = page.locator(".tally b").all_text_contents()
    page.tap("#forecast")
    expect(page.locator(EMPTY_CELLS)).to_have_count(121 - 3)

    page.tap("#go")
    grow_at_once(page)
    assert state(page)["view"]["pieces"] == first_round
    assert page.locator(".tally b").all_text_contents() == forecast


def test_the_crown_goes_to_the_winner_of_both_legs(visitor):
    def play_leg(red, blue):
        for n, cell in enumerate([red, blue]):
            at_move(page, n)
            page.click(f"[data-cell={cell}]")
        grow_at_once(page)
        return state(page)["outcome"]["winner"]

    page = open_territory(visitor(device=DESKTOP), ["me", "me"], {"pieces": 1}, legs=2)
    assert play_leg("f6", "a1") == 0
    expect(page.locator(".side.winner")).to_have_count(0)
    page.click("#next")
    expect(page.locator("#round")).to_contain_text("first leg")
    assert play_leg("a6", "k6") == 0
    expect(page.locator(".side.winner .player-name")).to_have_text("Player 1")
    expect(page.locator(".side.winner")).to_contain_class("blue")


def test_the_focus_follows_go_pause_and_the_result(visitor):
    page = visitor(device=DESKTOP)
    page.clock.install()
    open_territory(page, ["me", "me"], {"pieces": 1}, moves=["R@f6"])
    page.locator("[data-cell=a1]").press("Enter")
    page.locator("#go.ready").focus()
    with stopped_clock(page):
        for control in "#pause", "#resume", "#pause":
            page.keyboard.press("Enter")
            expect(page.locator(control)).to_be_focused()
    expect(page.locator("#rematch")).to_be_focused()


@pytest.mark.parametrize(
    ("locale", "hint", "losses"),
    [
        ("en", "The computer would play Go!", ["about 1 cell", "about 2 cells"]),
        ("ja", "おすすめ：Go！", ["約1マス", "約2マス"]),
    ],
)
def test_advice_has_the_right_plural_and_one_full_stop(visitor, locale, hint, losses):
    page = open_territory(visitor(locale=locale), ["me", "me"], {"early_go": True}, moves=["R@f6", "R@a1"])
    page.route("**/hint", lambda route: route.fulfill(json={"n": 2, "values": {"go": 0.9, "R@c3": 0.5}}))
    page.tap("#hint")
    expect(page.locator("#prompt")).to_have_text(hint)
    assert losses == page.evaluate(
        """async () => {
            const root = document.querySelector("script[src$='/site.js']").src;
            const { ngettext } = await import(new URL("i18n.js", root));
            return [1, 2].map(count => ngettext("about {count} cell", "about {count} cells", count));
        }"""
    )
