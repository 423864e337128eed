"""A player is the same on another device or at another address: by link, recovery code or sign-in."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.accessibility import serious_faults
from tests.browser.support.devices import DESKTOP
from tests.browser.support.matches import (
    at_move,
    invite,
    match_id,
    place,
    scrolls_sideways,
    start,
    take_turns,
)
from tests.hosting import Client, Server, free_port, play_out, program
from tests.server.accounts.support import link_to, ratings, win_rated


def rename(page, name):
    page.goto("me")
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_have_text("Saved.")


def my_matches(page):
    page.goto("./")
    expect(page.get_by_role("button", name="Play with people").first).to_be_visible()
    links = page.locator("[aria-labelledby=running] a").all()
    return {link.get_attribute("href").removeprefix("m/") for link in links}


def as_client(page, server):
    """Returns the page's player as a program, to set things up quickly."""
    (token,) = [cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "taisen"]
    return Client(server, token)


def check_layout(page):
    assert not scrolls_sideways(page)
    assert serious_faults(page) == []


def test_enter_during_composition_submits_nothing(visitor):
    page = visitor("me")
    page.evaluate("window.sent = 0; addEventListener('submit', () => window.sent++, true)")
    page.get_by_label("Your name").fill("hana")
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "はな", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send(
        "Input.dispatchKeyEvent",
        {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229},
    )
    assert page.evaluate("window.sent") == 0
    keyboard.send("Input.insertText", {"text": "花"})
    page.keyboard.press("Enter")
    assert page.evaluate("window.sent") == 1


def test_a_link_moves_an_identity_and_the_player_can_be_deleted(visitor):
    desktop = visitor()
    match = match_id(start(desktop, "territory", "Play the computer"))
    rename(desktop, "<i>Hana</i>")
    desktop.get_by_role("button", name="Continue on another device").click()
    expect(desktop.locator("#transfer-qr svg")).to_be_visible()

    phone = visitor(desktop.get_by_label("One-time link").input_value())
    expect(phone.get_by_role("heading", level=1)).to_have_text("Play here as <i>Hana</i>?")
    phone.get_by_role("button", name="Yes, that is me").click()
    expect(phone.get_by_label("Your name")).to_have_value("<i>Hana</i>")
    phone.get_by_role("link", name="My ratings and history").click()
    assert my_matches(phone) == {match}

    phone.goto("me")
    phone.get_by_role("button", name="Delete my data").click()
    with phone.expect_navigation():
        phone.get_by_role("button", name="Delete", exact=True).click()
    assert my_matches(desktop) == set()


def test_a_recovery_code_is_offered_made_and_typed_in_at_another_address(visitor, server):
    old = visitor()
    rename(old, "Hana")
    me = as_client(old, server)
    running = me.create(["me", "me"])
    play_out([me.socket(me.create(["me", "me"]))])
    old.goto("./")
    old.get_by_role("link", name="Make a recovery code").click()
    old.get_by_role("button", name="Make a recovery code").click()
    box = old.get_by_label("Your recovery code")
    expect(box).to_be_visible()
    for width in 1280, 768, 320, 360:
        old.set_viewport_size({"width": width, "height": 640})
        assert box.evaluate("box => box.scrollWidth <= box.clientWidth"), width
    check_layout(old)
    code = box.input_value()

    new = visitor(server.url.replace("127.0.0.1", "localhost"), locale="ja")
    link = new.get_by_role("link", name="復元コードを入力")
    expect(link).to_be_in_viewport()
    link.click()
    new.get_by_label("復元コードを入力").fill(code[:-1])
    new.keyboard.press("Enter")
    expect(new.get_by_role("alert")).to_contain_text("19文字")
    check_layout(new)
    full_width = "".join(chr(ord(character) + 0xFEE0) for character in code.lower()).replace("－", "ー")
    new.get_by_label("復元コードを入力").fill(full_width)
    new.keyboard.press("Enter")
    new.get_by_role("button", name="はい、引き継ぎます").click()
    expect(new.get_by_label("名前")).to_have_value("Hana")
    new.goto(server.url.replace("127.0.0.1", "localhost"))
    expect(new.locator(f"a[href='m/{running}']").first).to_be_visible()
    expect(new.locator("#recovery-offer, #recovery-link")).to_have_count(0)

    old.reload()
    old.get_by_role("button", name="Replace my recovery code").click()
    old.get_by_role("button", name="Make a new code").click()
    expect(box).to_be_visible()
    assert me.refusal("POST", "recoveries", {"code": code})[0] == 404
    assert me.post("recoveries", {"code": box.input_value()})["secret"]


def test_an_offer_that_was_turned_down_does_not_come_back(visitor, server):
    page = visitor()
    rename(page, "Hana")
    me = as_client(page, server)
    play_out([me.socket(me.create(["me", "me"]))])
    page.goto("./")
    check_layout(page)
    page.get_by_role("button", name="Do not offer this again").click()
    expect(page.locator("#recovery-offer")).to_have_count(0)
    assert my_matches(page) == set()
    expect(page.locator("#recovery-offer")).to_have_count(0)


def test_a_match_between_two_merged_players_goes_on_in_the_open_tabs(visitor, server):
    desktop = visitor(device=DESKTOP | {"has_touch": True})
    phone = visitor(invite(desktop, "territory"))
    phone.get_by_role("button", name="Take the seat").click()
    expect(desktop.locator("#invitation")).to_be_hidden()
    take_turns([desktop, phone], 2)

    tab = phone.context.new_page()
    tab.goto(f"transfer/{link_to(as_client(desktop, server))}")
    expect(tab.get_by_role("listitem")).to_contain_text(["are kept", "No rating is lost", "at one screen"])
    check_layout(tab)
    tab.get_by_role("button", name="Yes, that is me").click()
    expect(tab.get_by_label("Your name")).to_be_visible()
    tab.close()
    for n, mover in enumerate([phone, phone, desktop, desktop], start=3):
        place(mover)
        for page in phone, desktop:
            at_move(page, n)


def test_an_open_producer_table_draws_its_curtain_when_its_players_merge(visitor, server):
    page, rival = visitor(), server.guest()
    rename(page, "Hana")
    me = as_client(page, server)
    match = me.create(["me", "open"], "producer")
    rival.post(f"matches/{match}/join")
    page.goto(f"m/{match}")
    expect(page.locator("#end")).to_be_enabled()

    me.post(f"transfers/{link_to(rival)}")
    assert rival.socket(match).move("end")["n"] == 1
    at_move(page, 1)
    expect(page.locator("#hand .title")).to_have_count(0)
    page.click("#raise")
    expect(page.locator("#hand .face:visible:has(.title)")).to_have_count(6)


@pytest.fixture
def site_with_sign_in(tmp_path):
    port, site_port = free_port(), free_port()
    script = Path(__file__).parents[1] / "support" / "oidc-provider.js"
    command = [program("node"), script, str(port), f"http://127.0.0.1:{site_port}/sign-in/done"]
    options = (
        "--oidc-issuer",
        f"http://127.0.0.1:{port}",
        "--oidc-client-id",
        "taisen",
        "--oidc-client-secret",
        "sesame",
    )
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as provider:
        try:
            assert "ready\n" in provider.stdout
            with Server(tmp_path / "taisen.db", *options, "--port", site_port) as server:
                yield server
        finally:
            provider.kill()


def sign_in(page, login):
    page.goto("me")
    page.get_by_role("link", name="Sign in").click()
    page.locator("[name=login]").fill(login)
    page.locator("[name=password]").fill("any")
    page.get_by_role("button", name="Sign-in").click()
    page.get_by_role("button", name="Continue").click()


def test_signing_in_keeps_each_guests_history(visitor, site_with_sign_in):
    desktop, phone, other = pages = [visitor(at=site_with_sign_in) for _ in range(3)]
    played = [match_id(start(page, "territory", "Two at one screen")) for page in pages]
    rename(desktop, "Hana")
    for page, login in zip(pages, ["hana", "hana", "taro"], strict=True):
        sign_in(page, login)
        expect(page.get_by_text("You are signed in.")).to_be_visible()
    expect(phone.get_by_label("Your name")).to_have_value("Hana")
    assert [my_matches(page) for page in pages] == [set(played[:2]), set(played[:2]), {played[2]}]

    phone.goto("me")
    with phone.expect_navigation():
        phone.get_by_role("button", name="Sign out").click()
    assert (my_matches(phone), my_matches(desktop)) == (set(), set(played[:2]))

    other.goto("sign-in/done?code=stolen&state=forged")
    expect(other.get_by_role("heading", level=1)).to_contain_text("has expired")


def test_signing_in_asks_before_a_rating_is_dropped(visitor, site_with_sign_in):
    site = site_with_sign_in
    desktop, phone = pages = [visitor(at=site) for _ in range(2)]
    for page, wins in zip(pages, [1, 2], strict=True):
        rename(page, f"Winner of {wins}")
        for _ in range(wins):
            win_rated(as_client(page, site), site.guest())
    [(rating, _)] = ratings(as_client(phone, site))
    sign_in(desktop, "hana")
    expect(desktop.get_by_text("You are signed in.")).to_be_visible()

    sign_in(phone, "hana")
    expect(phone.get_by_text(f"the rating {rating} (games: 2) is kept")).to_be_visible()
    assert as_client(phone, site).get("me")["name"] == "Winner of 2"
    phone.get_by_role("button", name="Yes, that is me").click()
    expect(phone.get_by_text("You are signed in.")).to_be_visible()
    assert ratings(as_client(desktop, site)) == [(rating, 2)]
