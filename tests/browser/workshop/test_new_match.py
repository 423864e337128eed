"""The form for a new match, and the wait for a quick match."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.matches import choose_way
from tests.browser.support.taps import centre, wait_until_tappable
from tests.browser.workshop.steps import create_design, fetch, new_tab, saved
from tests.hosting import eventually, quick_match

MATCH = re.compile("/m/")
QUEUE = {"game": "territory"}


def is_poll(request):
    return request.method == "PUT" and "/api/queue" in request.url


def press_quick_match(page):
    with page.expect_request(is_poll):
        choose_way(page, "territory", "Quick match")
    return page


def meet_a_rival(page, server):
    """Has a new player join the queue, and waits until the page shows their match. Returns their socket."""
    rival = server.guest()
    match = eventually(lambda: rival.call("PUT", "queue", QUEUE)["match"])
    page.wait_for_url(f"**/m/{match}")
    page.wait_for_selector("#table[data-n]")
    return rival.socket(match)


def assert_nobody_waits(server):
    """Has a newcomer wait through a round of pairing, which a match of the other game proves to have run."""
    newcomer = server.guest()
    newcomer.call("PUT", "queue", QUEUE)
    quick_match(server.guest(), server.guest(), "producer")
    assert newcomer.call("DELETE", "queue") == {"match": None}


@pytest.mark.parametrize("meanwhile", [False, True])
def test_back_after_a_quick_match_does_not_join_the_queue(visitor, own_server, meanwhile):
    page = press_quick_match(visitor(at=own_server))
    if meanwhile:
        page.get_by_role("button", name="Play the computer meanwhile").tap()
        expect(page.locator("#toast")).to_contain_text("Still looking")
    meet_a_rival(page, own_server).ask("resign")

    polls = []
    page.on("request", lambda request: is_poll(request) and polls.append(request))
    page.go_back()
    if meanwhile:
        page.wait_for_selector("#table[data-n]")
        page.go_back()
        expect(page.get_by_text("You are not looking")).to_be_visible()
        page.reload()
        expect(page.get_by_text("You are not looking")).to_be_visible()
    else:
        expect(page).to_have_url(own_server.url)
    assert_nobody_waits(own_server)
    assert polls == []
    if meanwhile:
        page.get_by_role("button", name="Look for a rival").tap()
        meet_a_rival(page, own_server)


def test_a_player_who_leaves_by_a_link_is_not_paired(visitor, own_server):
    page = press_quick_match(visitor(at=own_server))
    page.get_by_role("link", name="Leaderboard").tap()
    page.wait_for_url("**/leaders")
    assert_nobody_waits(own_server)

    page.goto("new/territory")
    page.get_by_role("button", name="Start").tap()
    page.wait_for_selector("#table[data-n]")
    assert_nobody_waits(own_server)


def test_waiting_needs_no_timers(visitor, own_server):
    page = visitor(at=own_server)
    page.add_init_script("window.setTimeout = window.setInterval = () => 0")
    with page.expect_response(lambda response: is_poll(response.request)):
        page.goto("quick/territory")
    meet_a_rival(page, own_server)


def test_two_tabs_are_one_player(visitor, own_server):
    page = press_quick_match(visitor(at=own_server))
    tab = new_tab(page)
    tab.get_by_role("button", name="Stop looking").click()
    expect(page.get_by_text("You are not looking")).to_be_visible()
    assert_nobody_waits(own_server)

    page.get_by_role("button", name="Look for a rival").tap()
    press_quick_match(tab).close()
    meet_a_rival(page, own_server)
    assert len(fetch(page, "me/export")["matches"]) == 1


@pytest.mark.parametrize(
    ("path", "label", "made"),
    [
        ("workshop/producer", "New deck", "designs"),
        ("new/territory", "Start", "matches"),
        ("quick/territory", "Play the computer meanwhile", "matches"),
    ],
)
def test_a_second_tap_while_the_next_page_loads_makes_nothing(visitor, path, label, made):
    page, next_page, loading = visitor(path), re.compile("/[dm]/"), []
    page.route(next_page, lambda route: loading.append(route))
    point = centre(page.get_by_role("button", name=label))
    wait_until_tappable(page)
    with page.expect_request(next_page):
        page.touchscreen.tap(*point)
    page.touchscreen.tap(*point)
    loading[0].continue_()
    page.wait_for_url(next_page)
    assert len(fetch(page, "me/export")[made]) == 1


def test_after_back_the_form_shows_what_it_holds(visitor):
    page = visitor("new/territory")
    page.get_by_text("Rule options").tap()
    page.get_by_label("Pieces each").fill("12")
    page.get_by_role("radio", name="One screen").check()
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url(MATCH)
    page.go_back()
    expect(page.locator("#pieces")).to_have_text("12")
    expect(page.locator("#presets :checked")).to_have_count(0)
    expect(page.get_by_role("group", name="Strength")).to_be_hidden()
    with page.expect_request("**/api/matches") as sent:
        page.get_by_role("button", name="Start").tap()
    assert sent.value.post_data_json["options"]["pieces"] == 12


def test_after_back_the_editors_show_what_they_hold(visitor):
    page = create_design(visitor("workshop/producer?pack=scenario-pack"), "New deck")
    page.get_by_role("radio", name="Happening").check()
    happenings = page.locator("#stock li:not([hidden])").count()
    assert 0 < happenings < page.locator("#stock li").count()
    page.goto("leaders")
    page.go_back()
    expect(page.get_by_role("radio", name="Happening")).to_be_checked()
    expect(page.locator("#stock li:not([hidden])")).to_have_count(happenings)

    page.goto("workshop/territory")
    create_design(page, "New field").get_by_label("Width").select_option("7")
    saved(page)
    tab = new_tab(page)
    page.goto("leaders")
    tab.get_by_label("Width").select_option("5")
    saved(tab)
    page.go_back()
    expect(page.get_by_text("45 cells")).to_be_visible()
    expect(page.get_by_label("Width")).to_have_value("5")


def test_another_pack_is_not_sent_the_last_deck_of_the_built_in_one(visitor):
    page = visitor("new/producer")
    page.get_by_role("button", name="Start").tap()
    page.wait_for_url(MATCH)
    page.goto("new/producer?pack=scenario-pack")
    page.get_by_role("radio", name="Friend online").check()
    with page.expect_request("**/api/matches") as sent:
        page.get_by_role("button", name="Start").tap()
    assert sent.value.post_data_json["decks"] == [None, None]


def test_a_deck_leads_back_to_its_packs_workshop_which_names_each_decks_pack(visitor):
    page = create_design(visitor("workshop/producer"), "New deck")
    page.goto("workshop/producer?pack=rehearsal")
    create_design(page, "New deck").get_by_role("link", name="Back to the workshop").tap()
    expect(page.locator(".packs [aria-current=true]")).to_have_text("Rehearsal")
    expect(page.locator("[aria-labelledby=saved] .pack-name")).to_have_text(["Rehearsal", "Debut"])
