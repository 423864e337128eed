"""A game that the package does not know. It runs in processes of its own, to leave this catalog alone."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting import Server, play, play_out, quick_match

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def nim_server(tmp_path_factory):
    database = tmp_path_factory.mktemp("nim") / "taisen.db"
    with Server(database, command=(sys.executable, "-m", "tests.nim.command"), cwd=ROOT) as running:
        yield running


def test_it_passes_the_conformance_suite():
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-p",
        "tests.nim.game",
        "tests/test_conformance.py",
        "-k",
        "nim",
    ]
    finished = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert finished.returncode == 0, finished.stdout
    assert int(re.search(r"(\d+) passed", finished.stdout)[1]) > 20


def test_it_is_played_against_the_computer(nim_server):
    me = nim_server.guest()
    match = me.create(["me", "bot:random"], "nim", options={"stones": 4})
    socket = me.socket(match)
    while not socket.until(lambda state: state["legal"] or state["outcome"])["outcome"]:
        socket.move(socket.state["legal"][0])
    assert sum(me.get(f"matches/{match}/record")["outcome"]["scores"]) == 4
    assert nim_server.log() == ""


def test_it_is_paired_timed_rated_and_listed(nim_server):
    guests = nim_server.guest(), nim_server.guest()
    match = quick_match(*guests, "nim")
    sockets = [guest.socket(match) for guest in guests]
    play(sockets, "take 2")
    for socket in sockets:  # the server answers the window with this game's own word for passing
        assert socket.until(lambda state: state["n"] == 2)["view"]["moves"] == ["take 2", "allow"]
    assert match in guests[0].page()
    winner = play_out(sockets)["outcome"]["winner"]
    assert guests[0].state(match)["match"]["players"][winner]["rating_change"] == 105
    assert match in guests[0].page(f"players/{guests[0].get('me')['id']}")


def test_what_it_does_not_offer_is_refused_clearly(nim_server):
    me = nim_server.guest()
    match = me.create(["me", "me"], "nim")
    assert me.refusal("GET", f"matches/{match}/forecast") == (422, "Nim does not offer this.")
    assert me.refusal("GET", "games/nim?pack=debut") == (422, "Nim does not offer this.")
    for path in "new/nim", "rules/nim", "quick/nim", "workshop/nim", "learn/nim/1", f"m/{match}":
        assert me.request("GET", path).is_client_error, path
    assert "NimView" in me.get("openapi.json")["components"]["schemas"]
