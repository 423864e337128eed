"""Two browsers play each other while a third watches, through a cut line and a killed server."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.support import producer
from tests.browser.support.matches import (
    at_move,
    choose_way,
    finish_territory,
    grow_at_once,
    invite,
    match_id,
    place,
    start,
    state,
    take_turns,
)

CALM = {"reduced_motion": "reduce"}


def by_invitation(visitor, game, **where):
    host = visitor(**where, **CALM)
    friend = visitor(link := invite(host, game), **where, **CALM)
    friend.get_by_role("button", name="Take the seat").click()
    expect(host.locator("#invitation")).to_be_hidden()
    expect(friend.locator("#joining")).to_be_hidden()
    spectator = visitor(link, **where, **CALM)
    spectator.wait_for_selector("#table[data-n]")
    return host, friend, spectator


def by_quick_match(visitor, game, **where):
    early, late = visitor(**where, **CALM), visitor(**where, **CALM)
    choose_way(early, game, "Quick match")
    early.get_by_role("button", name="Play the computer meanwhile").click()
    expect(early.locator("#toast")).to_contain_text("Still looking")
    start(late, game, "Quick match")
    expect(early).to_have_url(late.url)
    spectator = visitor(**where, **CALM)
    spectator.get_by_role("link", name="Watch").click()
    for page in early, spectator:
        page.wait_for_selector("#table[data-n]")
    return early, late, spectator


def drop_and_restart(pages, server):
    one, other, _ = pages
    one.context.set_offline(True)
    expect(one.locator("#offline")).to_be_visible()
    expect(other.locator(".player-bar.away")).to_contain_text("offline")
    one.context.set_offline(False)
    expect(other.locator(".player-bar.away")).to_have_count(0)
    server.kill()
    for page in pages:
        expect(page.locator("#offline")).to_be_visible()
    server.start()
    for page in pages:
        expect(page.locator("#offline")).to_be_hidden()


@contextmanager
def second_leg_withheld(pages):
    """Keep the pages at the first leg's result, which they would leave on a timer."""
    other_match = re.compile(f"/api/matches/(?!{match_id(pages[0])})[^/]+$")
    for page in pages:
        page.route(other_match, lambda _route: None)
    yield
    for page in pages:
        page.unroute(other_match)  # which lets the held requests go on


def check_ratings(pages, *, rated):
    """The winner's page, the loser's and the leaderboard agree with the result."""
    details = state(pages[0])["match"]
    for page in pages[:2]:
        seat = state(page)["seat"]
        change = {seat: 105, 1 - seat: -105, None: 0}[details["verdict"]["winner"]]
        assert (f"Rating {1500 + change}" in page.locator("#result-lines").text_content()) == rated
    pages[2].goto("leaders")
    assert pages[2].locator(".rating").count() == 2 * rated


def check_replay(page):
    """The history's replay steps from the start to the very result."""
    last = state(page)
    page.goto("me")
    page.get_by_role("link", name="My ratings and history").click()
    page.locator("#history a").first.click()
    expect(page.locator("#replay-position")).to_have_attribute("max", str(last["n"]))
    at_move(page, 0)
    page.get_by_role("button", name="Next move").click()
    at_move(page, 1)
    page.locator("#replay-position").fill(str(last["n"]))
    at_move(page, last["n"])
    return last


@pytest.mark.parametrize("meet", [by_invitation, by_quick_match])
def test_territory(visitor, own_server, meet):
    pages = meet(visitor, "territory", at=own_server)
    take_turns(pages, 3)
    drop_and_restart(pages, own_server)
    if meet is by_invitation:
        finish_territory(*pages, hurried=False)
    else:
        with second_leg_withheld(pages):
            finish_territory(*pages)
            seat = state(pages[0])["seat"]
            pages[1].reload()  # which must not miss the second leg
        for page in pages:
            expect(page.locator("#round")).to_contain_text("first leg")
        assert state(pages[0])["seat"] == 1 - seat
        finish_territory(*pages)
        expect(pages[2].locator("#result-lines")).to_contain_text("Two-leg total")
        winner = state(pages[0])["match"]["verdict"]["winner"]
        for page in pages[:2]:
            won = page.text_content("#result-headline") == "You win!"
            assert won == (state(page)["seat"] == winner)
    check_ratings(pages, rated=meet is by_quick_match)

    last = check_replay(pages[0])
    grow_at_once(pages[0])
    expect(pages[0].locator(".tally b")).to_have_text([str(score) for score in last["outcome"]["scores"]])


@pytest.mark.parametrize("meet", [by_invitation, by_quick_match])
def test_producer(visitor, own_server, meet):
    pages = meet(visitor, "producer", at=own_server)
    drop_and_restart(pages, own_server)
    producer.play_to_the_end(*pages[:2], idle=pages[1])
    for page in pages:
        expect(page.locator("#result")).to_be_visible()
    assert state(pages[2])["outcome"]["reason"] in ("popularity", "bankruptcy", "deck")
    check_ratings(pages, rated=meet is by_quick_match)

    check_replay(pages[0])
    expect(pages[0].locator("#result")).to_be_visible()
    expect(pages[0].locator("#replay-viewpoint option")).to_have_count(2)
    pages[1].goto(pages[0].url)
    for page in pages[:2]:
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Agree to show both decks").click()
    expect(pages[0].locator("#replay-viewpoint option")).to_have_count(3)
    pages[0].get_by_role("button", name="Menu").click()
    with pages[0].expect_download() as download:
        pages[0].get_by_role("link", name="Download the record").click()
    assert b'"decks"' in download.value.path().read_bytes()


def test_a_device_that_can_share_sends_the_invitation(visitor):
    page = visitor()
    page.add_init_script("navigator.share = async data => { window.shared = data; }")
    link = invite(page, "territory")
    page.get_by_role("dialog", name="Invite a friend").get_by_role("button", name="Send the link").tap()
    assert page.evaluate("shared") == {"url": link}


def test_a_match_aborted_before_any_move_offers_no_review(visitor, server):
    red, _, match = server.pair()
    page = visitor(f"m/{match}")
    red.socket(match).ask("abort")
    expect(page.locator("#result-headline")).to_have_text("The match was aborted.")
    expect(page.locator("#to-replay")).to_be_hidden()


@pytest.mark.parametrize("cut", ["before the server hears", "before the page hears"])
def test_a_move_counts_once_wherever_the_socket_is_cut(visitor, cut):
    page, lost = visitor(), []

    def relay(browser):
        server = browser.connect_to_server()

        def pass_on(target, cuts_here):
            def forward(text):
                if cuts_here(text) and not lost:
                    lost.append(text)
                    browser.close()
                    server.close()
                else:
                    target.send(text)

            return forward

        browser.on_message(pass_on(server, lambda text: "server" in cut and '"move"' in text))
        server.on_message(pass_on(browser, lambda text: '"n":1,' in text))

    page.route_web_socket(re.compile("/socket"), relay)
    start(page, "territory", "Two at one screen")
    place(page)
    at_move(page, 1)
    assert (len(lost), state(page)["view"]["pieces"]) == (1, ["R@a1"])
    expect(page.locator("#toast")).to_be_empty()


def test_the_title_greetings_a_takeback_resigning_and_a_rematch(visitor):
    host, friend, spectator = pages = by_invitation(visitor, "territory")
    expect(host).to_have_title(re.compile("^● Your move"))
    take_turns(pages, 1)
    expect(host).to_have_title("Territory · Taisen")

    def choose(page, name):
        page.get_by_role("button", name="Menu").click()
        page.locator("#menu").get_by_role("button", name=name).click()

    spectator.get_by_role("button", name="Menu").click()
    spectator.get_by_label("Mute greetings").check()
    choose(host, "Oops!")
    expect(friend.locator(".bubble")).to_have_text(re.compile(r"Guest \d+: Oops!"))
    expect(spectator.locator(".bubble")).to_have_count(0)

    host.get_by_role("button", name="Undo").click()
    friend.get_by_role("button", name="Agree").click()
    expect(host.locator("#toast")).to_have_text("Your rival agreed.")
    at_move(host, 2)
    expect(host.locator(".cell .piece")).to_have_count(0)

    choose(friend, "Resign")
    friend.locator(".question").get_by_role("button", name="Resign").click()
    expect(host.get_by_role("heading", name="You win!")).to_be_visible()
    first = match_id(host)
    friend.get_by_role("button", name="Rematch").click()
    expect(host.locator("#result-lines")).to_contain_text("Your rival wants a rematch.")
    host.get_by_role("button", name="Rematch").click()
    for page in pages:
        expect(page).not_to_have_url(re.compile(first))
    expect(friend).to_have_title(re.compile("^● Your move"))
