"""Players rename themselves, move to another device and take or delete their data. Hosts moderate them."""

import pytest
from sqlalchemy import update
from websockets.exceptions import ConnectionClosed

from taisen.server.store.schema import keys
from tests.hosting import Client, Server, play, play_out, run
from tests.server.accounts.support import connect, link_to, tables_with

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
    strangers_home = server.guest().page()
    assert ("Quick match" in strangers_home, match in strangers_home) == (True, False)
    play_out([red.socket(match), blue.socket(match)])
    profile = f"players/{red.get('me')['id']}"
    assert ">Red<" in blue.page(profile)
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
    secret = link_to(desktop)
    for _ in range(2):
        assert "Play here as Hana?" in phone.page(f"transfer/{secret}")

    phone = Client(server, phone.post(f"transfers/{secret}")["token"])
    assert phone.get("me") == desktop.get("me")
    assert desktop.state(played_on_phone)["seat"] == 0
    assert server.guest().refusal("POST", f"transfers/{secret}")[0] == 404


def test_tokens_are_stored_hashed_and_a_link_expires_after_ten_minutes(server):
    me = server.guest()
    player, secret = me.get("me")["id"], link_to(me)
    found = [tables_with(server.database, text) for text in (player, me.token, secret)]
    assert found == [{"players", "keys"}, set(), set()]
    with connect(server.database) as connection:
        connection.execute(update(keys).filter_by(player=player).values(created_at=keys.c.created_at - 601))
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
        socket, link_to_rude = rude.socket(match), link_to(rude)
        profile = f"{server.url}players/{rude.get('me')['id']}"
        assert "Only the host" in run("moderate", profile, "--host-token", rival.token, "--ban").stderr
        assert run("moderate", profile, "--host-token", "sesame", "--name", "Polite", "--ban").returncode == 0
        assert rival.state(match)["match"]["players"][0]["name"] == "Polite"
        assert rival.state(match)["outcome"]
        assert rude.refusal("PATCH", "me", {"name": "Rude"}) == (403, "The host has barred this player.")
        assert rude.refusal("POST", f"transfers/{link_to(rival)}")[0] == 403
        assert rival.refusal("POST", f"transfers/{link_to_rude}")[0] == 403
        with pytest.raises(ConnectionClosed):
            socket.until(lambda state: False)
        run("moderate", profile, "--host-token", "sesame", "--unban")
        assert rude.create(["me", "me"])
