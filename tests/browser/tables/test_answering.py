"""Between people, passing takes few taps and hand-overs, and never depends on the face-down card."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.matches import at_move, fits, match_id, state
from tests.browser.support.producer import cards_in_the_page, create, deal_match, go_to_match, play, press


@pytest.fixture
def page(visitor):
    return visitor(reduced_motion="reduce")


def face_a_rival(page, server, deck):
    """Sets a card in an untimed match, stops the page's clock, and returns the socket of a rival to move."""
    page.clock.install()
    rival = server.guest()
    while True:
        match = create(page, ["me", "open"], options={"pack": "rehearsal"}, decks=[deck, None])
        rival.post(f"matches/{match['match']['id']}/join", {"deck": "show"})
        hand = rival.state(match["match"]["id"])["view"]["players"][1]["hand"]
        if {card.partition("-")[0] for card in hand} >= {"ao", "live"}:
            break
    go_to_match(page, match)
    play(page, deck[:-1], "set")
    press(page, "#end")
    at_move(page, 2)
    return rival.socket(match_id(page))


def declare(socket, start):
    socket.until(lambda now: any(move.startswith(start) for move in now["legal"]))
    socket.move(next(move for move in socket.state["legal"] if move.startswith(start)))


def stop_time(page):
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 600)


def test_the_page_never_passes_for_a_player_who_could_answer(page, server):
    socket = face_a_rival(page, server, "traps")
    declare(socket, "hire ao")
    expect(page.locator(".near.zones .lit")).to_have_count(1)
    page.clock.run_for(60_000)
    expect(page.locator("#hold")).to_be_hidden()
    assert state(page)["n"] == 3
    socket.close()


@pytest.mark.parametrize(("luck", "milliseconds"), [(0, 1500), (1, 4000)])
def test_with_no_answer_a_minor_move_passes_at_a_random_time_and_an_event_waits(
    page, server, luck, milliseconds
):
    socket = face_a_rival(page, server, "duds")
    stop_time(page)
    page.evaluate("luck => { Math.random = () => luck }", luck)
    declare(socket, "hire ao")
    expect(page.locator("#seconds")).not_to_be_empty()
    page.clock.run_for(milliseconds - 100)
    expect(page.locator("#seconds")).to_have_text("1")
    page.clock.run_for(100)
    declare(socket, "event live")
    page.clock.resume()
    at_move(page, 5)
    page.clock.run_for(10_000)
    expect(page.locator("#pending-move")).to_contain_text("The rival gains 30 popularity.")
    expect(page.locator("#hold")).to_be_hidden()
    assert state(page)["n"] == 5
    socket.close()


def test_the_count_stops_for_a_touch_an_open_sheet_and_the_switch(page, server):
    socket = face_a_rival(page, server, "duds")
    page.evaluate("() => { Math.random = () => 0.5 }")
    press(page, "#hand .tile")
    expect(page.locator(".reason")).to_have_text("It waits for your move. The rival is moving now.")
    declare(socket, "hire ao")
    at_move(page, 3)
    page.clock.run_for(10_000)
    expect(page.locator("#seconds")).to_have_text("3")
    stop_time(page)
    page.keyboard.press("Escape")
    page.dispatch_event("#hold", "click")
    page.clock.run_for(10_000)
    page.clock.resume()
    assert state(page)["n"] == 3
    press(page, "#pass")
    at_move(page, 4)

    page.get_by_role("button", name="Menu").tap()
    page.get_by_label("Wait for my tap at every answer").check()
    page.keyboard.press("Escape")
    declare(socket, "use ao")
    at_move(page, 5)
    page.clock.run_for(10_000)
    expect(page.locator("#pass")).to_be_visible()
    assert state(page)["n"] == 5
    socket.close()


@pytest.mark.parametrize("deck", ["traps", "duds"])
def test_at_one_screen_the_rival_is_asked_aloud_and_takes_the_screen_only_to_answer(page, deck):
    deal_match(page, "me", "show", deck, holding=("ao", "live"))
    for control in "#raise", "#end", "#raise":
        press(page, control)
    play(page, deck[:-1], "set")
    press(page, "#end")
    press(page, "#raise")

    play(page, "Ao", "hire")
    expect(page.locator("#prompt")).to_have_text("Ask Player 2 aloud: any answer?")
    assert cards_in_the_page(page) == set()
    expect(page.locator(".lit, .zones .sign")).to_have_count(0)
    assert fits(page)
    page.get_by_role("button", name="No answer", exact=True).tap()

    play(page, "Live", "event")
    page.get_by_role("button", name="Hand over", exact=True).tap()
    assert cards_in_the_page(page) == set()
    press(page, "#raise")
    assert cards_in_the_page(page) == {deck[:-1]}


def test_at_one_screen_a_switch_hands_over_for_every_answer(page):
    deal_match(page, "me", "traps", "traps")
    page.get_by_role("button", name="Menu").tap()
    page.get_by_label("Hand over for every answer").check()
    page.keyboard.press("Escape")
    press(page, "#raise")
    play(page, "Trap", "set")
    press(page, "#end")
    press(page, "#raise")
    play(page, "Trap", "set")
    play(page, "Trap", "happen", row=".near.zones")
    expect(page.locator("#prompt")).to_have_text("Hand the screen to Player 1.")
