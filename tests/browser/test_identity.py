"""Being the same player on another device: by a one-time link, or by signing in."""

import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.support.matches import match_id, start
from tests.hosting import Server, free_port, program


def rename(page, name):
    page.goto("me")
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_have_text("Saved.")


def my_matches(page):
    page.goto("./")
    links = page.locator("[aria-labelledby=running] a").all()
    return {link.get_attribute("href").removeprefix("m/") for link in links}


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


@pytest.fixture
def site_with_sign_in(tmp_path):
    port, site_port = free_port(), free_port()
    script = Path(__file__).parent / "support" / "oidc-provider.js"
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
    expect(page.get_by_text("You are signed in.")).to_be_visible()


def test_signing_in_keeps_each_guests_history(visitor, site_with_sign_in):
    desktop, phone, other = pages = [visitor(at=site_with_sign_in) for _ in range(3)]
    played = [match_id(start(page, "territory", "Two at one screen")) for page in pages]
    rename(desktop, "Hana")
    for page, login in zip(pages, ["hana", "hana", "taro"], strict=True):
        sign_in(page, login)
    expect(phone.get_by_label("Your name")).to_have_value("Hana")
    assert [my_matches(page) for page in pages] == [set(played[:2]), set(played[:2]), {played[2]}]

    phone.goto("me")
    with phone.expect_navigation():
        phone.get_by_role("button", name="Sign out").click()
    assert (my_matches(phone), my_matches(desktop)) == (set(), set(played[:2]))

    other.goto("sign-in/done?code=stolen&state=forged")
    expect(other.get_by_role("heading", level=1)).to_contain_text("cancelled or has expired")
