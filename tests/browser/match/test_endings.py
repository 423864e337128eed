"""What the match page says and offers around the end of a match, and between two legs."""

import re

from playwright.sync_api import expect

from tests.browser.support.matches import at_move, match_id, page_of, scrolls_sideways
from tests.hosting import play, play_out, quick_match

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


def small_page_of(visitor, player, path, **options):
    return page_of(visitor, player, path, SMALL_PHONE, **options)


def choose(page, name):
    page.get_by_role("button", name="Menu").click()
    page.locator("#menu").get_by_role("button", name=name).click()


def test_at_one_screen_the_headline_is_the_contests_and_playing_on_keeps_the_first_leg(visitor, server):
    me = server.guest()
    socket = me.socket(me.create(["me", "me"], options={"field": "." * 12, "pieces": 1}))
    first = play([socket], "R@b1", "R@a1")
    page = small_page_of(visitor, me, f"m/{first['match']['id']}")
    expect(page.locator("#result-lines")).to_contain_text("A rematch is the second leg")

    second = socket.ask("rematch")["match"]["next"]
    expect(page).to_have_url(re.compile(second))
    page.goto("healthz")  # an open page would hold the result back until Go
    assert play([me.socket(second)], "R@f1", "R@e1")["outcome"]["scores"] == [7, 5]  # Player 2 wins this leg
    me.socket(second).send("show_result")
    page.goto(f"m/{second}")
    expect(page.locator("#result-headline")).to_have_text("Player 1 wins")
    expect(page.locator("#result-lines")).to_contain_text("Two-leg total 16–8")

    page.goto(f"m/{me.post(f'matches/{second}/branches', {'n': 1})['id']}")
    expect(page.locator("[data-player='0'] .player-name")).to_have_text("Player 2")
    assert me.state(match_id(page))["match"]["carried"] == [1, 11]


def test_at_one_screen_resigning_asks_who(visitor, server):
    me = server.guest()
    page = small_page_of(visitor, me, f"m/{me.create(['me', 'me'], 'producer')}")
    at_move(page, 0)
    choose(page, "Resign")
    page.locator("#resigning").get_by_role("button", name="Player 2").click()
    expect(page.locator("#result-lines")).to_contain_text("Player 2 resigned.")


def test_a_takeback_request_covers_nothing_and_my_own_undo_does_not_agree(visitor, server):
    red, blue, match = server.pair(clock={"bank": 600})
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    page = small_page_of(visitor, red, f"m/{match}")
    expect(page.locator("#undo")).to_be_enabled()
    sockets[1].ask("undo")
    expect(page.locator("#undo")).to_be_disabled()
    table, request = (page.locator(part).bounding_box() for part in ("#table", "#takeback"))
    assert table["y"] + table["height"] <= request["y"] < request["y"] + request["height"] <= 641
    page.get_by_role("button", name="Agree").click()
    at_move(page, 3)


def test_a_rematch_can_be_withdrawn_and_the_review_follows_it(visitor, server):
    red, blue, match = server.pair()
    rival = blue.socket(match)
    play([red.socket(match), rival], "R@a1", "R@b1")
    rival.ask("resign")
    page = small_page_of(visitor, red, f"m/{match}")
    page.get_by_role("button", name="Rematch").click()
    page.get_by_role("button", name="Cancel the offer").click()
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator("#result-lines")).to_contain_text("Waiting for your rival")

    page.get_by_role("link", name="Review").click()
    expect(page.locator("#review")).to_be_visible()
    expect(page.locator(".player-bar.away")).to_have_count(0)
    rival.send("rematch")
    rematch = rival.until(lambda state: state["match"]["next"])["match"]["next"]
    expect(page).to_have_url(re.compile(f"/m/{rematch}$"))


def test_both_players_see_who_has_agreed_to_show_the_decks(visitor, server):
    red, blue, match = server.pair("producer")
    rival = blue.socket(match)
    rival.ask("resign")
    page = small_page_of(visitor, red, f"m/{match}")
    expect(page.locator("#result")).to_be_visible()
    rival.ask("reveal")
    expect(page.locator("#result-lines")).to_contain_text("Your rival offers to show both decks")
    choose(page, "Agree to show both decks")
    expect(page.locator("#result-lines")).to_contain_text("You have both agreed")


def test_an_abort_and_a_rating_that_stays_give_their_reasons(visitor, own_server):
    hana, taro = own_server.guest("Hana"), own_server.guest("Taro")
    taro.socket(aborted := quick_match(hana, taro)).ask("abort")
    page = small_page_of(visitor, hana, f"m/{aborted}")
    expect(page.locator("#result-lines")).to_have_text("Taro called it off.")
    for _ in range(4):
        taro.socket(won := quick_match(hana, taro)).ask("resign")
    page.goto(f"m/{won}")
    expect(page.locator("#result-lines")).to_contain_text(
        "(+0)Further wins over the same rival no longer count."
    )


def test_any_page_says_that_the_second_leg_needs_me(visitor, server):
    red, blue, match = server.pair(legs=2, clock={"bank": 600})
    page = small_page_of(visitor, red, "leaders")
    second = play_out([red.socket(match), blue.socket(match)])["match"]["next"]
    alert = page.locator("#match-alert")
    expect(alert.get_by_role("link")).to_have_attribute("href", f"m/{second}")
    page.goto("rules/producer")
    expect(alert).to_contain_text("Your match against Blue is under way.")
    alert.get_by_role("link").click()
    at_move(page, 0)
    assert match_id(page) == second


def test_many_unfinished_matches_leave_the_start_buttons_on_the_screen(visitor, server):
    me = server.guest()
    for _ in range(25):
        me.create(["me", "me"])
    page = small_page_of(visitor, me, "./", locale="ja-JP")
    start = page.locator("[data-start]").first.bounding_box()
    assert start["y"] + start["height"] <= 640
    page.locator("#all-matches").click()
    expect(page.locator("#unfinished a:visible")).to_have_count(25)
    page.set_viewport_size({"width": 320, "height": 568})
    assert not scrolls_sideways(page)
