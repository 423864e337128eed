"""Hints, the forecast and the review on the page."""

import re

from playwright.sync_api import expect

from tests.browser.support.matches import REVIEW_TIMEOUT, at_move, fits, grow_at_once, place, start, state


def expect_comparison(page, played, better):
    for label, cell in ("?", played), ("!", better):
        expect(page.locator(f'.annotation[data-label="{label}"]')).to_have_attribute(
            "data-move", re.compile(f"@{cell}$")
        )


def test_territory_shows_a_heat_map_a_forecast_and_a_review_to_play_on_from(visitor):
    page = start(visitor(reduced_motion="reduce"), "territory", "Two at one screen")
    forecast = page.get_by_role("button", name="If Go were pressed now")
    for n in range(2):
        at_move(page, n)
        expect(forecast).to_be_disabled()
        place(page)
    forecast.tap()
    expect(page.locator('.cell > [data-mark="."]')).to_have_count(0)
    page.tap("[data-cell=f6]")
    expect(page.locator('.cell > [data-mark="."]')).to_have_count(119)

    place(page)
    at_move(page, 3)
    page.get_by_role("button", name="Hint").tap()
    expect(page.locator("#prompt")).to_contain_text("The computer would play")
    hand, cell = re.search(r"play (\w+) on (\w+)", page.locator("#prompt").text_content()).groups()
    expect(page.get_by_role("radio", name=hand)).to_be_checked()
    expect(page.locator(f"[data-cell={cell}]")).to_contain_class("best")
    assert fits(page)
    place(page)
    at_move(page, 4)
    expect(page.locator(".best")).to_have_count(0)
    page.tap("#go")
    grow_at_once(page)

    page.get_by_role("link", name="Review").tap()
    expect(page.get_by_role("img", name="Who stood better")).to_be_visible(timeout=REVIEW_TIMEOUT)
    worst = page.locator("#review-mistakes button").filter(has_not_text="Go!").first
    number, played, better = re.search(
        r"Move (\d+).*? on ([a-z]\d+).* on (\w+)$", worst.text_content()
    ).groups()
    worst.tap()
    expect(page.locator("#comparison span")).to_have_text(
        [re.compile(f"{played}$"), re.compile(f"{better}$")]
    )
    expect_comparison(page, played, better)
    assert fits(page)

    page.route("**/review", lambda route: None, times=1)  # the page is reloaded before the review comes
    page.get_by_role("link", name="Study board", exact=True).tap()
    page.wait_for_url(lambda url: "/study/" in url and "match=" not in url)
    page.reload()
    expect(page.locator("#moves [data-verdict=better]").first).to_be_attached()
    at_move(page, int(number) - 1)
    expect_comparison(page, played, better)
    page.go_back()
    worst.tap()
    with page.expect_navigation():
        page.get_by_role("button", name="Play on from here").tap()
    at_move(page, int(number) - 1)
    assert state(page)["outcome"] is None


def test_the_review_sheet_can_be_reopened_while_it_waits_and_tries_again_after_a_failure(visitor):
    page = start(visitor(reduced_motion="reduce"), "territory", "Two at one screen")
    for n in range(2):
        at_move(page, n)
        place(page)
    at_move(page, 2)
    page.tap("#go")
    grow_at_once(page)
    held = []
    page.route("**/api/matches/*/review", lambda route: held.append(route))
    page.get_by_role("link", name="Review").tap()
    status, button = page.locator("#review-status"), page.get_by_role("button", name="Review")

    def reopen():
        page.keyboard.press("Escape")
        expect(status).to_be_hidden()
        button.press("Enter")

    expect(status).to_be_visible()
    reopen()
    expect(status).to_be_visible()
    (request,) = held
    request.abort()
    expect(status).to_contain_text("cannot be reached")
    page.unroute("**/api/matches/*/review")
    reopen()
    expect(page.get_by_role("img", name="Who stood better")).to_be_visible(timeout=REVIEW_TIMEOUT)
