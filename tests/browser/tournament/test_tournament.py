"""A room plays a tournament on its phones, while the projector follows it."""

import re

from playwright.sync_api import expect

from tests.browser.support.accessibility import serious_faults
from tests.browser.support.devices import DESKTOP
from tests.browser.support.matches import match_id, scrolls_sideways, state, take_turns

RESULT_MS = 7000
CALM = {"reduced_motion": "reduce"}


def enter(page, name):
    page.fill("#player-name", name)
    page.press("#player-name", "Enter")
    expect(page.locator("#leave")).to_be_visible()
    return page


def check(page):
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []


def tables(phones, earlier=()):
    """Waits until every phone has gone to a new match by itself, and returns the two phones at each."""
    by_match = {}
    for page in phones:
        page.wait_for_url(lambda url: "/m/" in url and not url.endswith(tuple(earlier)))
        page.wait_for_selector("#table[data-n]")
        by_match.setdefault(match_id(page), []).append(page)
    return by_match


def test_eight_phones_finish_a_swiss_tournament_through_a_restart(visitor, own_server):
    organiser = visitor(device=DESKTOP, at=own_server, **CALM)
    organiser.click("[data-opens=territory-people]")
    organiser.get_by_role("link", name="Hold a tournament").click()
    expect(organiser.locator("#estimate")).to_have_text("5 rounds, at most 45 min")
    check(organiser)
    organiser.get_by_label("Name of the tournament").fill("Class 2-B")
    organiser.select_option("[name=rounds]", "2")
    organiser.get_by_label("One game").check()
    organiser.get_by_label("5 min + 3 s").check()
    organiser.get_by_label("5 min", exact=True).check()
    organiser.get_by_text("Rule options").click()
    organiser.get_by_label("Pieces each").fill("1")
    expect(organiser.locator("#estimate")).to_have_text("2 rounds, at most 26 min")
    organiser.get_by_role("button", name="Create the tournament").click()
    link = organiser.get_by_label("Link to this tournament").input_value()
    projector = visitor(f"{link}/projector", DESKTOP, at=own_server, locale="ja", **CALM)
    expect(projector.locator("#invitation .qr")).to_be_visible()

    names = ["<i>Aoi</i>", "さくら", "W" * 24, *(f"Player {number}" for number in range(4, 9))]
    phones = [enter(visitor(link, at=own_server, **CALM), name) for name in names]
    expect(projector.locator("#standings bdi")).to_have_text(names)
    organiser.click("#start")
    first_round = tables(phones)
    expect(projector.locator("#boards li")).to_have_count(4)
    expect(projector.locator("#tournament-timer")).to_have_text(re.compile(r"\d+:\d\d"))
    *early, just_ended, last = first_round.values()
    for pair in first_round.values():
        take_turns(pair, 2 if pair in early else 1)
    for page in *early[0], *early[1]:
        expect(page.locator("#standings li")).to_have_count(8)
    expect(projector.locator("#boards .badge")).to_have_count(2)
    take_turns(just_ended, 1)

    own_server.kill()
    expect(projector.locator("#tournament-offline")).to_be_visible()
    projector.wait_for_timeout(RESULT_MS)  # so that two phones are due to go back while the server is down
    own_server.start()
    expect(projector.locator("#tournament-offline")).to_be_hidden()
    for page in last:
        expect(page.locator("#offline")).to_be_hidden()
    take_turns(last, 1)
    for page in phones:
        expect(page).to_have_url(link)
        expect(page.locator("#tournament-status")).to_have_text("Round 2 of 2 begins soon")
    check(projector)

    organiser.click("#skip-break")
    second_round = tables(phones, first_round)
    assert len({frozenset(pair) for pair in (*first_round.values(), *second_round.values())}) == 8
    for pair in second_round.values():
        take_turns(pair, 2)
    expect(projector.locator("#podium li")).to_have_count(3)
    standings = organiser.request.get(link.replace("/t/", "/api/tournaments/")).json()["standings"]
    assert sum(standing["points"] for standing in standings) == 8
    expect(projector.locator("#podium bdi")).to_have_text([standing["name"] for standing in standings[:3]])
    ranks = {standing["name"]: rank for rank, standing in enumerate(standings, 1)}
    for name, page in zip(names, phones, strict=True):
        expect(page.locator("#own-place")).to_have_text(f"Your place: {ranks[name]} of 8")


def test_a_deck_built_from_a_random_stock_is_played_and_the_organiser_decides(visitor, server):
    organiser = visitor("tournaments/new/producer?lang=ja", **CALM)
    assert not scrolls_sideways(organiser)
    organiser.get_by_role("link", name="English").click()
    organiser.get_by_label("Random stock").check()
    expect(organiser.locator("#estimate")).to_have_text("3 rounds, at most 37 min")
    organiser.get_by_role("button", name="Create the tournament").click()
    link = organiser.get_by_label("Link to this tournament").input_value()
    path = f"tournaments/{match_id(organiser)}"
    server.guest("Rival").post(f"{path}/join")
    builder = enter(visitor(link, **CALM), "Builder")
    organiser.click("#start")

    def own_deck():
        return builder.request.get(f"api/{path}").json()["entry"]["deck"]

    dealt = own_deck()
    builder.click("#build")
    builder.locator(".slot:not(.in-deck) .step:enabled").first.press("Enter")
    builder.reload()
    expect(builder.locator("#size")).to_have_text("51 / 50")
    builder.locator(".slot", has_text=re.compile("[23]/")).locator(".step").first.press("Enter")
    expect(builder.locator("#deck-status")).to_have_text("Ready to play")
    built = own_deck()
    assert len(set(built) - set(dealt)) == 1
    check(builder)

    organiser.click("#skip-break")
    tables([builder])
    now = state(builder)
    mine = now["view"]["players"][now["seat"]]
    assert {*mine["hand"], *mine["deck"]} == set(built)
    projector = visitor(f"{link}/projector", DESKTOP, **CALM)
    expect(projector.locator(".live-side")).to_have_count(2)

    organiser.get_by_role("button", name="Set the result").click()
    organiser.get_by_role("button", name="Builder wins").click()
    expect(builder.locator("#result")).to_contain_text("The organiser decided this match.")
    expect(builder.locator("#rematch")).to_be_hidden()
    check(organiser)
    organiser.click("#end")
    organiser.get_by_role("dialog").get_by_role("button", name="End now").click()
    expect(builder.locator("#own-place")).to_have_text("Your place: 1 of 2")
