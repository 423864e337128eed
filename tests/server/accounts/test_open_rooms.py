"""A change to a player reaches every open room on every node. Presence is sent only when it changes."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.hosting import Client, play_out
from tests.server.accounts.support import HOST_TOKEN, link_to


def moderate(player, **changes):
    Client(player.server, HOST_TOKEN).call("PATCH", f"players/{player.get('me')['id']}", changes)


CHANGES = {
    "rename": (lambda player: player.call("PATCH", "me", {"name": "New"}), "New"),
    "ban": (lambda player: moderate(player, name="New", banned=True), "New"),
    "merge": (lambda player: player.post(f"transfers/{link_to(player.server.guest('New'))}"), "New"),
    "delete": (lambda player: player.call("DELETE", "me"), None),
}


@pytest.mark.parametrize(("change", "name"), CHANGES.values(), ids=CHANGES)
def test_a_finished_match_that_is_open_shows_the_change(nodes, change, name):
    red, blue, match = nodes[0].pair()
    sockets = [red.socket(match), *(blue.at(node).socket(match) for node in nodes)]
    play_out(sockets)
    change(red)
    for socket in sockets[1:]:
        assert socket.until(lambda state: state["match"]["players"][0]["name"] != "Red")["outcome"]
        assert socket.state["match"]["players"][0]["name"] == name


@pytest.mark.parametrize("change", ["ban", "delete"])
def test_leaving_the_site_ends_matches_and_closes_sockets_on_every_node(nodes, change):
    red, blue, match = nodes[0].pair()
    own = [red.at(nodes[1]).socket(opened) for opened in (match, blue.create(["me", "me"]))]
    rivals = blue.at(nodes[1]).socket(match)
    CHANGES[change][0](red)
    assert rivals.until(lambda state: state["outcome"])["outcome"]["reason"] == "aborted"
    for socket in own:
        with pytest.raises(ConnectionClosed):
            socket.until(lambda state: False)


def test_spectators_are_told_once_and_cause_no_message_to_others(nodes):
    def seats_sent(socket):
        """Returns the presence messages up to a greeting, which is sent after any that are on their way."""
        seats = []
        while (message := socket.receive())["type"] != "greeting":
            seats.append(message["seats"])
        return seats

    red, blue, match = nodes[0].pair()
    player = red.socket(match, "social=1")
    first = nodes[1].stranger().socket(match, "social=1")
    while first.next_of("presence")["seats"] != [0]:
        pass
    spectators = [node.guest().socket(match, "social=1") for node in nodes * 5]
    spectators.pop().close()
    player.send("greet")
    assert [seats_sent(socket) for socket in (player, *spectators)] == [[[0]]] * 10
    assert seats_sent(first) == []

    rival = blue.socket(match)
    assert [socket.receive()["seats"] for socket in spectators] == [[0, 1]] * 9
    rival.close()
    assert [socket.receive()["seats"] for socket in spectators] == [[0]] * 9
