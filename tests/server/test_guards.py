"""The Host, Origin, cookie and path-prefix rules, and the limits."""

import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from taisen.server import limits
from taisen.server.http.assets import ADDRESS
from tests.hosting import SMALL, Server, play_out

NEW = {"game": "territory", "options": SMALL, "seats": ["me", "me"]}


def browser(server):
    """Returns a client that is identified by the cookie which the home page gave it."""
    client = server.stranger()
    client.headers = {"Cookie": client.request("GET", "").headers["set-cookie"].split(";")[0]}
    return client


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("192.168.0.9", 200), ("[::1]:80", 200), ("games.example", 400), ("[", 400)],
)
def test_the_server_answers_to_localhost_and_addresses_only(server, host, status):
    assert server.stranger().request("GET", "healthz", headers={"Host": host}).status_code == status


def test_a_cookie_needs_a_matching_origin_to_change_anything_or_open_a_socket(server):
    me, own = browser(server), server.url.rstrip("/")
    wrong = [None, "null", "http://games.example", f"{own}0", "http://127.0.0.1:1"]
    for origin in wrong:
        assert me.request("POST", "api/matches", NEW, origin and {"Origin": origin}).status_code == 403
    match = me.request("POST", "api/matches", NEW, {"Origin": own}).json()["id"]
    for origin in wrong:
        with pytest.raises(InvalidStatus, match="403"):
            me.socket(match, origin=origin)
    assert me.socket(match, origin=own).state["seat"] == me.state(match)["seat"] == 0


def test_another_site_cannot_replace_a_browsers_identity(server):
    foreign = server.stranger().request("POST", "api/guests", {}, {"Origin": "http://games.example"})
    assert foreign.status_code == 403
    again = browser(server).request("POST", "api/guests", {}, {"Origin": server.url.rstrip("/")})
    assert "set-cookie" not in again.headers


def test_acting_needs_a_known_token(server):
    nobody = server.stranger()
    assert nobody.refusal("POST", "matches", NEW)[0] == 401
    nobody.headers = {"Authorization": "Bearer made-up"}
    assert nobody.refusal("POST", "matches", NEW)[0] == 401


def test_cookies_last_and_are_kept_from_scripts_and_pages_have_a_strict_policy(server):
    headers = server.stranger().request("GET", "").headers
    assert re.fullmatch(
        r"taisen=[\w-]+; HttpOnly; Max-Age=\d{8}; Path=/; SameSite=lax", headers["set-cookie"]
    )
    assert headers["content-security-policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]


def test_a_browser_may_keep_only_the_current_versions_files(server):
    def answer(path):
        response = server.stranger().request("GET", path)
        return response.status_code, "immutable" in response.headers["cache-control"]

    for name in "site/base.css", "ja.js":
        assert answer(f"{ADDRESS}/{name}") == (200, True)
        assert answer(f"assets/0123456789/{name}") == (200, False)
    assert answer(f"{ADDRESS}/site/missing.css") == (404, False)
    assert answer("") == (200, False)


def test_forwarded_headers_count_only_from_a_named_proxy(server, tmp_path):
    def secure(at):
        response = at.stranger().request("GET", "", headers={"X-Forwarded-Proto": "https"})
        return "Secure" in response.headers["set-cookie"]

    with Server(tmp_path / "taisen.db", "--trusted-proxy", "127.0.0.1") as behind:
        assert (secure(server), secure(behind)) == (False, True)


def test_every_url_honours_the_public_urls_prefix(tmp_path):
    with Server(tmp_path / "taisen.db", "--public-url", "https://games.example/play/") as server:
        assert server.url.endswith("/play/")
        red, blue, match = server.pair()
        assert play_out([red.socket(match), blue.socket(match)])["outcome"]
        response = red.request("GET", f"m/{match}", headers={"Host": "games.example"})
        assert '<base href="/play/">' in response.text
        assert f"https://games.example/play/m/{match}" in response.text
        assert not re.search(r'(href|src)="/(?!play/)', response.text)
        assert "Path=/play; SameSite=lax; Secure" in response.headers["set-cookie"]
        for url in server.url, server.url.removesuffix("play/"):  # a proxy may strip the prefix
            server.url = url
            assert red.request("GET", f"{ADDRESS}/icon.svg").status_code == 200


@pytest.mark.parametrize("kind", ["application/x-www-form-urlencoded", "text/plain", "application/json"])
def test_a_body_is_read_as_json_whatever_it_is_called(server, kind):
    me = server.guest()
    answer = me.request("PATCH", "api/me", headers={"Content-Type": kind}, content=b'{"name": "Hana"}')
    assert answer.json()["name"] == "Hana"


def test_match_ids_cannot_be_guessed(server):
    me = server.guest()
    ids = [me.create(["me", "open"])[8:] for _ in range(20)]  # after the time
    assert {len(match) for match in ids} == {16}
    assert all(len(set(column)) > 5 for column in zip(*ids, strict=True))


def test_oversized_requests_and_messages_are_refused(server):
    me = server.guest()
    assert me.request("POST", "api/matches", content=b" " * (limits.MAX_REQUEST_BYTES + 1)).status_code == 413
    socket = me.socket(me.create(["me", "me"]))
    with pytest.raises(ConnectionClosed, match="1009"):
        socket.ask("move", move="x" * limits.MAX_REQUEST_BYTES)


def test_a_classroom_meets_no_limit_and_a_flood_does(own_server):
    pupils = [own_server.guest() for _ in range(40)]
    sockets = [pupil.socket(pupil.create(["me", "me"])) for pupil in pupils for _ in range(3)]

    flooder = pupils[0]
    statuses = [
        flooder.request("POST", "api/matches", NEW).status_code for _ in range(limits.MATCHES[0].amount)
    ]
    assert statuses[-4:] == [200, 429, 429, 429]
    match = sockets[0].state["match"]["id"]
    sockets += [flooder.socket(match) for _ in range(limits.MAX_SOCKETS_PER_PLAYER - 3)]
    with pytest.raises(InvalidStatus, match="429"):
        flooder.socket(match)
    for _ in range(limits.GUESTS[0].amount - 40):
        own_server.guest()
    assert own_server.stranger().refusal("POST", "guests") == (
        429,
        "Too many new players from this address. Wait a little and try again.",
    )
