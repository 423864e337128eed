"""Names, other devices, data, and what a host can do about a player."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.hosting import Client, Server, play, play_out, run

MARKUP = '<b id="x">\'&</b>'


def test_a_name_is_tidied_and_stays_text_on_every_page(server):
    red, blue, match = server.pair()
    socket = blue.socket(match)
    assert red.call("PATCH", "me", {"name": "  は\u3099な\u3000子 "})["name"] == "ばな 子"
    assert socket.receive()["match"]["players"][0]["name"] == "ばな 子"

    me = red.call("PATCH", "me", {"name": MARKUP})["id"]
    for page in (
        blue.page(),
        red.page("me"),
        blue.page(f"players/{me}"),
        blue.page(f"m/{red.create(['me', 'open'])}"),
    ):
        assert "&lt;b id=" in page
        assert MARKUP not in page


@pytest.mark.parametrize("name", ["", "  ", "x" * 25, "a\x00b", "\u202eabc", "\u200d"], ids=ascii)
def test_a_bad_name_is_refused(server, name):
    assert "1 to 24 characters" in server.guest().refusal("PATCH", "me", {"name": name})[1]


def test_the_home_page_lists_my_matches_with_whose_move_it_is(server):
    red, blue, match = server.pair()
    assert ("Your move" in red.page(), "Their move" in blue.page()) == (True, True)
    assert match not in server.guest().page()
    play_out([red.socket(match), blue.socket(match)])
    profile = f"players/{red.get('me')['id']}"
    assert (match in red.page(), match in red.page(profile), match in blue.page(profile)) == (
        False,
        True,
        False,
    )


def test_fetching_an_invitation_takes_no_seat(server):
    red = server.guest("Hana")
    match = red.create(["me", "open"])
    assert "Hana invites you" in server.guest().page(f"m/{match}")
    assert red.state(match)["match"]["players"][1] is None


def test_a_one_time_link_is_used_up_only_by_confirming(server):
    desktop, phone = server.guest("Hana"), server.guest()
    played_on_phone = phone.create(["me", "bot:easy"])
    secret = desktop.post("me/transfers")["url"].rpartition("/")[2]
    for _ in range(2):
        assert "Play here as Hana?" in phone.page(f"transfer/{secret}")

    phone = Client(server, phone.post(f"transfers/{secret}")["token"])
    assert phone.get("me") == desktop.get("me")
    assert desktop.state(played_on_phone)["seat"] == 0
    assert server.guest().refusal("POST", f"transfers/{secret}")[0] == 404


def test_tokens_are_stored_hashed_and_a_link_expires_after_ten_minutes(own_server):
    me = own_server.guest()
    secret = me.post("me/transfers")["url"].rpartition("/")[2]
    own_server.kill()
    with closing(sqlite3.connect(own_server.database)) as database, database:
        assert not any(me.token in line or secret in line for line in database.iterdump())
        database.execute("UPDATE keys SET created_at = created_at - 601")
    own_server.start()
    assert "expired" in me.refusal("POST", f"transfers/{secret}")[1]


def test_an_export_holds_each_match_once_however_many_there_are(server):
    me = server.guest()
    made = [me.create(["me", "me"]) for _ in range(13)]
    me.socket(made[0]).ask("abort")
    assert [match["id"] for match in me.get("me/export")["matches"]] == made[::-1]


def test_a_player_exports_and_deletes_their_data(server):
    red, blue, match = server.pair()
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    alone = red.create(["me", "me"])
    play_out([red.socket(alone)])
    export = red.get("me/export")
    assert {entry["id"]: bool(entry["record"]) for entry in export["matches"]} == {match: False, alone: True}

    red.call("DELETE", "me")
    assert red.refusal("GET", "me")[0] == 401
    assert blue.refusal("GET", f"matches/{alone}")[0] == 404
    assert "no such player" in blue.page(f"players/{export['id']}")
    kept = blue.state(match)
    assert (kept["outcome"]["winner"], kept["match"]["players"][0]["name"]) == (1, None)


def test_the_host_renames_and_bans_a_player(tmp_path):
    with Server(tmp_path / "taisen.db", "--host-token", "sesame") as server:
        rude, rival, match = server.pair()
        socket = rude.socket(match)
        profile = f"{server.url}players/{rude.get('me')['id']}"
        assert "Only the host" in run("moderate", profile, "--host-token", rival.token, "--ban").stderr
        assert run("moderate", profile, "--host-token", "sesame", "--name", "Polite", "--ban").returncode == 0
        assert rival.state(match)["match"]["players"][0]["name"] == "Polite"
        assert rival.state(match)["outcome"]
        assert rude.refusal("PATCH", "me", {"name": "Rude"}) == (403, "The host has barred this player.")
        assert (
            rude.refusal("POST", f"transfers/{rival.post('me/transfers')['url'].rpartition('/')[2]}")[0]
            == 403
        )
        with pytest.raises(ConnectionClosed):
            socket.until(lambda state: False)
        run("moderate", profile, "--host-token", "sesame", "--unban")
        assert rude.create(["me", "me"])


def test_a_guest_who_becomes_another_player_is_reconnected_and_leaves_no_match_hanging(server):
    owner, guest, between_them = server.pair()
    socket = guest.socket(guest.create(["me", "me"]))
    guest.post(f"transfers/{owner.post('me/transfers')['url'].rpartition('/')[2]}")
    with pytest.raises(ConnectionClosed):
        socket.until(lambda state: False)
    assert owner.state(between_them)["outcome"]["reason"] == "aborted"
