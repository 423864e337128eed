"""A newcomer's first steps in the career and in the day's challenge, on a phone."""

import re
from collections import Counter

from playwright.sync_api import expect

from tests.browser.support.accessibility import serious_faults
from tests.browser.support.matches import fits, match_id, scrolls_sideways
from tests.browser.support.producer import play_to_the_end
from tests.hosting import Client
from tests.server.career.support import give_up, has_won, play_on, start


def client_of(page, server):
    return Client(server, next(each["value"] for each in page.context.cookies() if each["name"] == "taisen"))


def check(page):
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []


def test_from_a_new_guest_to_the_second_rival_with_an_earned_card_in_the_deck(visitor, server):
    page = visitor("career", reduced_motion="reduce")
    me = client_of(page, server)
    page.get_by_label("Midori").tap()
    check(page)
    page.get_by_role("button", name="Start with Midori").tap()
    expect(page.locator("#play")).to_have_text("Take on Hinata")
    expect(page.locator("#play")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("link", name="Today’s challenge")).to_be_in_viewport(ratio=1)
    expect(page.locator("#ladder button:enabled")).to_have_count(1)
    check(page)
    page.tap("#play")
    expect(page.locator(".far.bar .player-name")).to_have_text("Hinata")
    expect(page.locator(".far.bar .rival-face img")).to_be_visible()

    # The first turn is played by touch. A program then takes over the seat, since the match has to be won.
    match = match_id(page)
    play_to_the_end(page, until=lambda: me.state(match)["view"]["turn"] > 2)
    page.go_back()
    expect(page.locator("#play")).to_have_text("Go on with the match")
    while not has_won(play_on(me, match)):
        match = start(me)
    page.goto(f"m/{match}")
    expect(page.locator("#result")).to_contain_text("meet again at the dome")
    expect(page.locator("#rematch")).to_be_hidden()
    assert fits(page)
    page.get_by_role("link", name="Collect your reward").tap()

    expect(page.locator("#add")).to_be_disabled()
    page.reload()
    other_tab = page.context.new_page()
    other_tab.goto("career")
    other_tab.locator("#choices .tile").last.tap()
    builder_tab = page.context.new_page()
    builder_tab.goto("career/deck")
    expect(builder_tab.locator("#size")).to_have_text("50 / 50")
    page.tap("#choices [data-card=midori-5]")
    expect(page.locator("#reading")).to_contain_text("Class 5")
    check(page)
    page.tap("#add")
    expect(page.locator("#toast")).to_contain_text("In: Arranger Midori")
    stock = me.get("career")["stock"]
    other_tab.tap("#keep")
    expect(other_tab.locator("#reward")).to_be_hidden()
    assert me.get("career")["stock"] == stock

    expect(page.locator("#new-cards")).to_be_visible()
    # A headless browser never hides a tab, so it must be told that the reader has come back to this one.
    builder_tab.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(builder_tab.locator(".slot:has([data-card=midori-5])")).to_contain_text("2/2")
    page.tap("#to-deck")
    earned = page.locator(".slot:has([data-card=midori-5])")
    expect(earned).to_contain_text(re.compile("2/2.*New"))
    earned.get_by_role("button", name="Remove").tap()
    expect(page.locator("#size")).to_have_text("49 / 50")
    page.reload()
    page.get_by_role("button", name="Make it 50").tap()
    expect(page.locator("#size")).to_have_text("50 / 50")
    check(page)
    page.tap("#done")

    page.get_by_role("button", name="Take on Tamae").wait_for()
    expect(page.locator("#new-cards")).to_be_hidden()
    page.tap("#play")
    expect(page.locator(".far.bar .player-name")).to_have_text("Tamae")
    state = me.state(match_id(page))
    own = state["view"]["players"][state["seat"]]
    assert (Counter(own["deck"]) + Counter(own["hand"]))["midori-5"] >= 1


def test_a_deck_built_for_the_challenge_is_played_without_hints_and_enters_the_table(visitor, server):
    page = visitor("challenge", locale="ja", reduced_motion="reduce")
    me = client_of(page, server)
    page.tap("#to-deck")
    for shown, others in [("used", ":not(.in-deck)"), ("spare", ":not(.spare)")]:
        page.check(f"[name=shown][value={shown}]")
        expect(page.locator(".slot:visible").first).to_be_visible()
        expect(page.locator(f".slot:visible{others}")).to_have_count(0)
    spare = page.locator(".slot:visible:not(.in-deck)").first
    spare.scroll_into_view_if_needed()
    card = spare.locator(".tile").get_attribute("data-card")
    slot = page.locator(f".slot:has([data-card={card}])")
    while (add := slot.locator(".step").last).is_enabled():
        add.tap()
    expect(slot).to_be_visible()
    page.tap("#suggest")
    expect(page.locator("#size")).to_have_text("50 / 50")
    page.tap("#done")

    page.tap("#ranked")
    page.tap(".question .primary")
    expect(page.locator(".far.bar .rival-face")).to_be_visible()
    expect(page.locator("#hint")).to_be_hidden()
    state = me.state(match := match_id(page))
    own = state["view"]["players"][state["seat"]]
    assert card in [*own["deck"], *own["hand"]]
    give_up(me, match)
    page.get_by_role("link", name="次の相手へ").tap()
    expect(page.locator("#standings .mine")).to_contain_text("1戦0勝")
    check(page)
