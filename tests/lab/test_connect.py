"""`taisen connect`, against a real server."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

import taisen
from tests.hosting import eventually, run


@contextmanager
def connected(server, match, bot, folder):
    command = [sys.executable, "-m", "taisen", "connect", f"{server.url}m/{match}", "--bot", bot]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def play_out(socket):
    while not socket.until(lambda state: state["legal"] or state["outcome"])["outcome"]:
        socket.move(socket.state["legal"][-1])
    return socket.state


def test_a_bot_plays_both_legs_through_a_restart(own_server, folder):
    host = own_server.guest()
    match = host.create(["me", "open"], legs=2)
    with connected(own_server, match, "mine:first", folder) as bot:
        socket = host.socket(match)
        socket.move(socket.until(lambda state: state["legal"])["legal"][0])
        assert socket.until(lambda state: state["n"] == 2)["match"]["players"][1]["program"]
        own_server.restart()
        play_out(host.socket(match))
        second = eventually(lambda: host.state(match)["match"]["next"])
        assert play_out(host.socket(second))["outcome"]["reason"] == "full"
        output, stderr = bot.communicate(timeout=60)
    assert output.splitlines()[1:] == ["Won, 8 to 7 (full).", "Won, 8 to 7 (full).", "Won, 16 to 14 (total)."]
    # Loading Numba would cost the bot's clock a second, and compiling far more.
    assert "Numba loaded: False" in stderr
    assert "Numba loaded: True" not in stderr


def test_a_bot_plays_producer(server, folder):
    host = server.guest()
    match = host.create(["me", "open"], "producer")
    with connected(server, match, "normal", folder) as bot:
        play_out(host.socket(match))
        output = bot.communicate(timeout=60)[0]
    outcome = host.state(match)["outcome"]  # the shuffle is secret, so any result may come
    result, (theirs, ours) = {None: "No winner", 0: "Lost", 1: "Won"}[outcome["winner"]], outcome["scores"]
    assert outcome["reason"] in ("popularity", "bankruptcy", "deck")
    assert output == f"normal has taken its seat.\n{result}, {ours} to {theirs} ({outcome['reason']}).\n"


@pytest.mark.parametrize("game", taisen.catalog.GAMES)
def test_a_failing_bot_resigns_and_keeps_what_it_may(server, folder, game):
    host = server.guest()
    match = host.create(["open", "me"], game)
    done = run("connect", f"{server.url}m/{match}", "--bot", "mine:cheat", cwd=folder)
    [kept] = [json.loads(file.read_bytes()) for file in folder.glob("*.json")]
    if "view" in kept:
        position = taisen.game(game, **kept["options"]).sample(kept["view"])
    else:
        position = taisen.replay(kept)
    assert "mine:cheat chose the illegal move" in done.stderr
    assert position.text(0) in done.stderr
    assert host.state(match)["outcome"]["reason"] == "resigned"


def test_a_misspelt_bot_leaves_the_seat_open(server, folder):
    host = server.guest()
    match = host.create(["me", "open"])
    assert (
        "cannot be loaded" in run("connect", f"{server.url}m/{match}", "--bot", "mine:no", cwd=folder).stderr
    )
    assert host.state(match)["match"]["players"][1] is None
