"""Signing in works with each kind of provider, and each failure is explained to the player and the host."""

from contextlib import ExitStack

import httpx2
import pytest
from joserfc.jwk import ECKey, OctKey

from tests.hosting import Server
from tests.server.accounts.provider import CLIENT_SECRET, Behaviour, Provider

LINE = {"auth_method": "client_secret_post", "signing_key": OctKey.import_key(CLIENT_SECRET)}
WORKING = {
    "plain": {},
    "client_secret_post": {"auth_method": "client_secret_post"},
    "HS256, as LINE": LINE,
    "a minute of skew": {"clock_offset": 60},
}
SET_UP = "not set up correctly"
FAILING = {
    "wrong secret": ({"secret": "another"}, SET_UP, "invalid_client with client_secret_post). Check --oidc-"),
    "clock ahead": ({"clock_offset": -3600}, "clock is wrong", "s ahead of the provider's"),
    "clock behind": (LINE | {"clock_offset": 3600}, "clock is wrong", "s behind the provider's"),
    "no id_token": ({"token_reply": (200, {"access_token": "access"})}, SET_UP, "sent no id_token"),
    "no JSON": ({"token_reply": (200, "<html>")}, SET_UP, "not OpenID Connect"),
    "no JWT": ({"token_reply": (200, {"access_token": "access", "id_token": "x"})}, SET_UP, "not valid"),
    "provider down": ({"token_reply": (502, "")}, "cannot be reached", "/token ended in 502"),
    "used code": ({"token_reply": (400, {"error": "invalid_grant"})}, "has expired", "invalid_grant"),
    "refused scope": ({"authorization_error": "invalid_scope"}, SET_UP, "invalid_scope"),
    "wrong key": ({"signing_key": ECKey.generate_key("P-256")}, SET_UP, "bad_signature"),
    "wrong HS256 key": ({"signing_key": OctKey.generate_key()}, SET_UP, "bad_signature"),
    **{
        f"wrong {claim} in {algorithm}": (behaviour | {"claims": {claim: "other"}}, SET_UP, "invalid_claim")
        for claim in ("iss", "aud", "nonce")
        for algorithm, behaviour in {"ES256": {}, "HS256": LINE}.items()
    },
}


@pytest.fixture(scope="module")
def provider():
    with Provider() as running:
        yield running


@pytest.fixture(scope="module")
def site(provider, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "taisen.db", *provider.options()) as server:
        yield server


@pytest.fixture
def new_browser(site):
    """Makes clients that keep cookies and follow redirects."""
    with ExitStack() as stack:

        def open_site():
            headers = {"Origin": site.url.rstrip("/")}
            client = httpx2.Client(base_url=site.url, headers=headers, follow_redirects=True, trust_env=False)
            stack.enter_context(client).get("me", timeout=30)
            client.timeout = 30
            return client

        site.forget_log()
        yield open_site


@pytest.mark.parametrize("behaviour", WORKING.values(), ids=WORKING)
def test_two_devices_sign_in_as_one_player(provider, site, new_browser, behaviour):
    provider.behaviour = Behaviour(**behaviour)
    desktop, phone = new_browser(), new_browser()
    desktop.patch("api/me", json={"name": "Hana"})
    for device in desktop, phone:
        assert "You are signed in." in device.get("sign-in").text
    assert phone.get("api/me").json()["name"] == "Hana"
    assert site.log() == ""


@pytest.mark.parametrize(("behaviour", "message", "logged"), FAILING.values(), ids=FAILING)
def test_a_failure_names_its_cause_and_logs_no_secret(
    provider, site, new_browser, behaviour, message, logged
):
    provider.behaviour = Behaviour(**behaviour)
    browser = new_browser()
    assert message in browser.get("sign-in").json()["message"]
    assert browser.get("api/me").status_code == 401
    (line,) = site.log().splitlines()
    assert logged in line
    assert not any(secret in line for secret in (CLIENT_SECRET, "code-", "eyJ"))


@pytest.mark.parametrize("error", ["access_denied", "ACCESS_DENIED"])
def test_only_cancelling_reads_as_cancelled(provider, site, new_browser, error):
    provider.behaviour = Behaviour(authorization_error=error)
    assert "was cancelled" in new_browser().get("sign-in").json()["message"]
    assert site.log() == ""


def test_a_reloaded_return_has_expired(provider, new_browser):
    provider.behaviour = Behaviour()
    browser = new_browser()
    returned = browser.get("sign-in").history[-1].url
    assert "has expired" in browser.get(returned).json()["message"]


def test_an_issuer_that_is_no_provider_is_named_in_the_log(provider, tmp_path):
    with Server(tmp_path / "taisen.db", *provider.options("/home")) as server:
        assert SET_UP in server.stranger().page("sign-in")
        assert "Check --oidc-issuer" in server.log()


def test_signing_in_as_somebody_else_merges_no_signed_in_player(provider, new_browser):
    shared, taros = new_browser(), new_browser()
    ids = {}
    for name, device in {"hana": shared, "taro": taros}.items():
        provider.behaviour = Behaviour(subject=name)
        device.get("sign-in")
        ids[name] = device.get("api/me").json()["id"]
    for name in "taro", "hana":
        provider.behaviour = Behaviour(subject=name)
        shared.get("sign-in")
        assert shared.get("api/me").json()["id"] == ids[name]
    assert ids["hana"] != ids["taro"]
