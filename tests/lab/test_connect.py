"""`taisen connect`, against a real server."""

import json
import subprocess
import sys
from contextlib import contextmanager

import pytest

import taisen
from taisen.cli.remote.identity import hold_identity
from tests.hosting import SMALL, eventually, run


@contextmanager
def connected(url, bot, folder, *options):
    command = [sys.executable, "-m", "taisen", "connect", url, "--bot", bot, *options]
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
    with connected(f"{own_server.url}m/{match}", "mine:first", folder) as bot:
        socket = host.socket(match)
        socket.move(socket.until(lambda state: state["legal"])["legal"][0])
        assert socket.until(lambda state: state["n"] == 2)["match"]["players"][1]["program"]
        own_server.restart()
        play_out(host.socket(match))
        second = eventually(lambda: host.state(match)["match"]["next"])
        socket = host.socket(second)
        assert play_out(socket)["outcome"]["reason"] == "full"
        socket.close()
        output, stderr = bot.communicate(timeout=60)
    assert output.splitlines()[1:] == ["Won, 8 to 7 (full).", "Won, 8 to 7 (full).", "Won, 16 to 14 (total)."]
    # Loading Numba would cost the bot's clock a second, and compiling far more.
    assert "Numba loaded: False" in stderr
    assert "Numba loaded: True" not in stderr


def take_back_and_ask_for_a_rematch(host, match):
    """Plays a match in which one move is taken back, and returns the rematch."""
    socket = host.socket(match)
    before = socket.until(lambda state: state["legal"])
    socket.move(before["legal"][0])
    socket.until(lambda state: state["legal"])
    socket.send("undo")
    assert socket.until(lambda state: state["view"] == before["view"])["n"] > before["n"]
    play_out(socket)
    socket.send("rematch")
    return socket.until(lambda state: state["match"]["next"])["match"]["next"]


def test_a_restarted_bot_keeps_its_seat_and_agrees_to_a_takeback_and_a_rematch(server, folder):
    host = server.guest()
    match = host.create(["me", "open"])
    link = f"{server.url}m/{match}"
    with connected(link, "mine:first", folder) as bot:
        assert "has taken its seat" in bot.stdout.readline()
    with connected(link, "mine:first", folder):
        rematch = take_back_and_ask_for_a_rematch(host, match)
        assert play_out(host.socket(rematch))["outcome"]["reason"] == "full"


def test_a_takeback_that_is_asked_for_while_the_bot_thinks_is_granted(server, folder):
    (folder / "slow.py").write_text(
        "import pathlib, time\n"
        "def choose(view, game):\n"
        "    pathlib.Path('thinking').touch()\n"
        "    while not pathlib.Path('go').exists(): time.sleep(0.01)\n"
        "    return game.legal_moves(view)[0]\n"
    )
    host = server.guest()
    match = host.create(["me", "open"])
    with connected(f"{server.url}m/{match}", "slow:choose", folder):
        socket = host.socket(match)
        before = socket.until(lambda state: state["legal"])
        socket.move(before["legal"][0])
        eventually((folder / "thinking").exists)
        assert socket.ask("undo")["undo_asked_by"] == 0
        host.state(match)  # by this answer, the request is on its way to the bot too
        (folder / "go").touch()
        assert socket.until(lambda state: state["n"] == 2)["view"] == before["view"]


def test_two_copies_of_a_bot_are_two_players_and_play_a_tournament(server, folder):
    organiser = server.guest()
    request = {"game": "territory", "format": "round-robin", "options": SMALL, "pause": 0}
    tournament = organiser.post("tournaments", request)["id"]
    link = f"{server.url}t/{tournament}"
    with connected(link, "mine:first", folder) as one, connected(link, "mine:first", folder) as other:
        eventually(lambda: len(organiser.get(f"tournaments/{tournament}")["standings"]) == 2)
        organiser.post(f"tournaments/{tournament}/start")
        last_lines = {bot.communicate(timeout=60)[0].splitlines()[-1] for bot in (one, other)}
    assert last_lines == {
        "The tournament is over. Place 1 of 2. Points: 1.",
        "The tournament is over. Place 2 of 2. Points: 0.",
    }


def test_a_bot_that_stays_plays_several_challenges_through_a_restart(server, folder, ctrl_c):
    (folder / "corner.py").write_text(
        "def choose(view, game):\n    assert game.name == 'territory'\n    return game.legal_moves(view)[0]\n"
    )
    options = "--stay", "--name", "角", "--max-matches", "2", "--identity", "corner.json"
    one, other = server.guest(), server.guest()

    def listed():
        return [bot for bot in one.get("bots") if bot["name"] == "角"]

    with connected(server.url, "corner:choose", folder, *options):
        [bot] = eventually(listed)
        assert (bot["games"], bot["busy"]) == (["territory"], False)
        challenge = f"bots/{bot['id']}/matches", {"game": "territory"}
        first, second = one.post(*challenge)["id"], other.post(*challenge)["id"]
        assert one.refusal("POST", *challenge)[0] == 409
        for player, match in (one, first), (other, second):
            socket = player.socket(match)
            socket.move(socket.until(lambda state: state["legal"])["legal"][-1])
            socket.until(lambda state: state["legal"])
        other.socket(second).ask("resign")
    other.socket(second).ask("rematch")  # while the bot is away

    with connected(server.url, "corner:choose", folder, *options) as process:
        assert take_back_and_ask_for_a_rematch(one, first)
        assert eventually(lambda: other.state(second)["match"]["next"])
        process.send_signal(ctrl_c)
        output, stderr = process.communicate(timeout=60)
    assert f"(full). {server.url}m/{first}" in output
    assert "no challenges in Producer" in stderr
    assert "Traceback" not in stderr
    assert not listed()
    assert (folder / "corner.json").stat().st_mode & 0o077 == 0


def test_an_identity_is_not_sent_to_another_site_and_a_wrong_file_is_kept(server, folder):
    (folder / "other.json").write_text('{"site": "http://127.0.0.1:1", "player": "p", "token": "t"}')
    with pytest.raises(taisen.InvalidInput, match=r"is for http://127\.0\.0\.1:1\."):
        hold_identity(server.url.rstrip("/"), "bot", folder / "other.json", []).__enter__()
    source = (folder / "mine.py").read_text()
    with pytest.raises(taisen.InvalidInput, match=r"mine\.py: This is not a bot's identity"):
        hold_identity(server.url.rstrip("/"), "bot", folder / "mine.py", []).__enter__()
    assert (folder / "mine.py").read_text() == source


def test_an_identity_that_the_server_has_forgotten_is_replaced(server, folder):
    site, file = server.url.rstrip("/"), folder / "bot.json"
    file.write_text(json.dumps({"site": site, "player": "p", "token": "t"}))
    with hold_identity(site, "bot", file, []) as identity:
        assert identity.call("GET", "me")["name"] == "bot"
    with hold_identity(site, "renamed", file, []) as again:
        assert again.call("GET", "me") == {"id": identity.player, "name": "renamed"}


def test_a_bot_plays_producer(server, folder):
    host = server.guest()
    match = host.create(["me", "open"], "producer")
    with connected(f"{server.url}m/{match}", "normal", folder) as bot:
        play_out(socket := host.socket(match))
        socket.close()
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
