"""Each page puts the reader's next step in sight."""

from playwright.sync_api import expect

from tests.browser.support.devices import DESKTOP
from tests.browser.support.matches import page_of


def test_the_home_page_leads_with_the_last_game_played_even_in_a_new_browser(visitor, server):
    me = server.guest()
    me.create(["me", "bot:easy"], "producer")
    page = page_of(visitor, me, "./")
    next_steps = page.locator(".steps .primary")
    expect(next_steps).to_have_text(["Career", "Learn by playing"])
    expect(next_steps.first).to_be_in_viewport(ratio=1)

    page.tap("[data-opens=producer-more]")
    sheet = page.get_by_role("dialog", name="Producer More")
    expect(sheet.get_by_role("link", name="Learn by playing")).to_be_visible()
    expect(sheet.get_by_role("link", name="Career")).to_have_count(0)

    me.create(["me", "bot:easy"], "territory")
    page.reload()
    expect(next_steps).to_have_text(["Play the computer", "Career"])


def test_an_organiser_sees_the_invitation_first_and_the_standings_once_play_begins(visitor, server):
    organiser = server.guest()
    tournament = organiser.post("tournaments", {"game": "territory", "format": "swiss"})["id"]
    page = page_of(visitor, organiser, f"t/{tournament}", DESKTOP)
    expect(page.locator("#invitation .qr")).to_be_in_viewport(ratio=1)

    for name in "Aoi", "Ren":
        server.guest(name).post(f"tournaments/{tournament}/join", {})
    page.click("#start")
    expect(page.locator("#pairings")).to_be_in_viewport(ratio=1)
    organiser.post(f"tournaments/{tournament}/end")
