"""A short tour in Firefox. All the other browser tests run in Chromium."""

import pytest

from tests.browser.support.firefox import firefox
from tests.hosting import SMALL, eventually


@pytest.fixture(scope="module")
def running_firefox(tmp_path_factory):
    with firefox(tmp_path_factory.mktemp("firefox") / "profile") as tab:
        yield tab


@pytest.fixture
def tab(running_firefox):
    """The tab, in which a script error fails the test."""
    yield running_firefox
    running_firefox.goto("about:blank")
    errors, running_firefox.errors = running_firefox.errors, []
    assert errors == []


def open_match(tab, server, **config):
    """Creates a match as the browser's player, opens its page and returns its id."""
    tab.goto(server.url)
    create = "async body => (await fetch('api/matches', {method: 'POST', body: JSON.stringify(body)})).json()"
    match = tab.evaluate(create, config)["id"]
    tab.goto(f"{server.url}m/{match}")
    tab.wait_for("#table[data-n]")
    return match


def test_territory_is_played_against_the_computer_to_its_result(tab, server):
    open_match(tab, server, game="territory", options=SMALL, seats=["me", "bot:easy"])
    for n in 2, 4:
        tab.click(".cell.open")
        tab.wait_for(f"#table[data-n='{n}']")
    tab.click("#go.ready")
    tab.wait_for("#result")


def test_a_producer_card_is_read_and_played(tab, server):
    options = {"pack": "rehearsal"}
    match = open_match(tab, server, game="producer", options=options, seats=["me", "bot:easy"])
    tab.click("#hand .lit")
    tab.click(".card-sheet[open] .offer button:enabled")
    tab.wait_for("#table:not([data-n='0'])")
    assert server.stranger().state(match)["n"] >= 1


@pytest.mark.parametrize(
    "path", ["", "me", "new/territory", "new/producer", "workshop/producer", "learn/territory/1"]
)
def test_a_page_loads_its_scripts_and_fits_the_window(tab, server, path):
    tab.goto(server.url + path)
    tab.wait_for("main :is(a, button)")
    assert tab.evaluate("() => performance.getEntriesByType('navigation')[0].responseStatus") == 200
    assert tab.evaluate("() => document.documentElement.scrollWidth <= innerWidth")


def test_a_page_opens_no_socket_until_the_server_is_back(tab, own_server):
    """Each failed socket would make Firefox hold the next one back for longer, up to a minute."""
    open_match(tab, own_server, game="territory", options=SMALL, seats=["me", "me"])
    tab.evaluate(
        """() => {
            window.opened = 0;
            WebSocket = class extends WebSocket { constructor(url) { super(url); window.opened++; } };
        }"""
    )
    own_server.kill()
    tab.wait_for("#offline")
    health = f"{own_server.url}healthz"
    eventually(lambda: tab.evaluate("() => opened") or tab.requests.count(health) >= 4)
    own_server.start()
    eventually(lambda: tab.evaluate("() => document.querySelector('#offline').hidden"))
    tab.click(".cell.open")
    tab.wait_for("#table[data-n='1']")
    assert tab.evaluate("() => opened") == 1
