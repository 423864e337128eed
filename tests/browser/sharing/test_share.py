"""`taisen serve --share` against a stand-in for `cloudflared`. Nothing here reaches Cloudflare."""

import json
import os
import sys
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.support.matches import start
from tests.hosting import Server, eventually, run

PUBLIC = "https://four-plain-test-words.trycloudflare.com/"
THROUGH_TUNNEL = {
    "Host": "four-plain-test-words.trycloudflare.com",
    "CF-Connecting-IP": "203.0.113.7",
    "X-Forwarded-For": "203.0.113.7",
    "X-Forwarded-Proto": "https",
}


@pytest.fixture
def stand_in(tmp_path):
    """An environment whose only `cloudflared` is the stand-in."""
    program = tmp_path / "cloudflared"
    program.write_text(f"#!{sys.executable}\n{Path(__file__).with_name('cloudflared.py').read_text()}")
    program.chmod(0o755)
    return os.environ | {"PATH": str(tmp_path), "STAND_IN_NOTES": str(tmp_path / "notes.json")}


def route_through_tunnel(page, server):
    """Answers the page's requests for the public address from the server on loopback."""

    def forward(route):
        request = route.request
        headers = {name: value for name, value in request.all_headers().items() if name != "host"}
        path = request.url.removeprefix(PUBLIC)
        answer = server.stranger().request(
            request.method, path, headers=headers | THROUGH_TUNNEL, content=request.post_data_buffer
        )
        plain = {
            name: value
            for name, value in answer.headers.items()
            if name not in ("content-encoding", "content-length")
        }
        route.fulfill(status=answer.status_code, headers=plain, body=answer.content)

    page.context.route(f"{PUBLIC}**", forward)


def test_the_site_is_shared_the_host_stays_who_they_were_and_the_tunnel_stops(visitor, stand_in, tmp_path):
    with Server(tmp_path / "taisen.db", "--share", env=stand_in) as server:
        tunnel = json.loads((tmp_path / "notes.json").read_text())
        assert tunnel["arguments"][-2:] == ["--url", server.url.rstrip("/")]
        eventually((tmp_path / "notes.drained").exists)
        announcement = ""
        while "Anyone who has that address can visit" not in announcement:
            announcement += server.process.stdout.readline().decode()
        assert f"Shared at {PUBLIC}" in announcement

        outsider = server.stranger()
        assert outsider.request("GET", "lan", headers=THROUGH_TUNNEL).status_code == 404
        assert "Secure" in outsider.request("GET", "", headers=THROUGH_TUNNEL).headers["set-cookie"]

        page = start(visitor(at=server), "territory", "Invite a friend")
        assert page.get_by_label("Link to this match").input_value().startswith(f"{PUBLIC}m/")
        expect(page.locator(".unreachable")).to_have_count(0)
        who = "async () => (await (await fetch('api/me')).json()).id"
        host = page.evaluate(who)
        route_through_tunnel(page, server)
        page.goto("lan")
        page.get_by_role("button", name="Play at this address").click()
        page.get_by_role("button", name="Yes, that is me").click()
        expect(page).to_have_url(f"{PUBLIC}me")
        assert page.evaluate(who) == host
        page.context.unroute_all(behavior="ignoreErrors")
        page.close()
    assert not psutil.pid_exists(tunnel["pid"])
    assert "cloudflared" not in server.log()


@pytest.mark.parametrize(
    ("changes", "options", "message"),
    [
        ({"PATH": ""}, [], "brew install cloudflared"),
        ({"STAND_IN_FAILS": "1"}, [], "could not open a tunnel: failed to request quick Tunnel"),
        ({}, ["--public-url", "https://games.test/"], "cannot go with --public-url"),
    ],
)
def test_what_keeps_it_from_sharing_is_said_in_one_line(stand_in, tmp_path, changes, options, message):
    serve = "serve", "--share", "--no-browser", "--port", 0, "--database", tmp_path / "taisen.db"
    finished = run(*serve, *options, env=stand_in | changes)
    assert (finished.returncode, len(finished.stderr.splitlines())) == (1, 1)
    assert message in finished.stderr


def test_an_invitation_that_reaches_nobody_says_so_first_with_both_ways_out(visitor):
    page = start(visitor(), "territory", "Invite a friend")
    first = page.locator("#invitation .stack > :first-child")
    for words in "Nobody else can open this link", "taisen serve --lan", "taisen serve --share":
        expect(first).to_contain_text(words)


def test_a_refused_host_name_gets_a_page_that_names_the_options(visitor, server):
    page = visitor(f"http://games.test:{server.port}/")
    expect(page.get_by_role("heading")).to_contain_text(f"games.test:{server.port}")
    expect(page.get_by_role("heading")).to_contain_text("--public-url")
    assert page.locator(".masthead").evaluate("bar => getComputedStyle(bar).display") == "flex"
