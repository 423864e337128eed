"""Merging two players loses no device, no match and not the better-founded rating."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from sqlalchemy import insert, select

from taisen.play.days import ONE_DAY
from taisen.server.store import players, schema, streaks
from taisen.server.store.connecting import open_engine
from taisen.server.store.players import merging
from tests.hosting import Client, play, play_out, quick_match
from tests.server.accounts.support import connect, link_to, ratings, second_device, tables_with, win_rated
from tests.server.career.support import give_up, play_on, start, start_challenge, stock


@pytest.mark.parametrize("veteran_is_guest", [True, False])
def test_the_rating_with_more_games_is_kept_as_the_page_said(nodes, veteran_is_guest):
    veteran, novice = nodes[0].guest("Veteran"), nodes[0].guest("Novice")
    for _ in range(2):
        win_rated(veteran, novice if ratings(veteran) else nodes[0].guest())
    [(kept, _)], [(dropped, _)] = ratings(veteran), ratings(novice)
    guest, owner = (veteran, novice) if veteran_is_guest else (novice, veteran)
    guest_id, secret = guest.get("me")["id"], link_to(owner)
    said = f"Territory: the rating {kept} (games: 2) is kept, and {dropped} (games: 1) is dropped."
    assert said in guest.page(f"transfer/{secret}")

    guest.post(f"transfers/{secret}")
    assert ratings(owner) == [(kept, 2)]
    assert tables_with(nodes[0].database, guest_id) == set()


def test_each_game_keeps_its_own_rating_and_leads_over_a_rival_add_up(empty_database):
    with open_engine(empty_database) as engine, engine.begin() as connection:
        owner, guest, rival, other = (players.register(connection, name, name, False).id for name in "ogrx")
        skills = [(owner, "tie", 1, 3), (guest, "tie", 2, 3), (owner, "own", 3, 1), (guest, "new", 4, 1)]
        skills += [(owner, "more", 5, 1), (guest, "more", 6, 8)]
        for player, game, mu, games in skills:
            connection.execute(
                insert(schema.ratings).values(player=player, game=game, mu=mu, sigma=1, games=games)
            )
        for one, two, lead in (owner, rival, 2), (guest, rival, 3), (guest, other, -1), (owner, guest, 4):
            connection.execute(
                insert(schema.rivalries).values([(one, two, "tie", lead), (two, one, "tie", -lead)])
            )

        merging.merge(connection, owner, guest)
        kept = connection.execute(select(schema.ratings.c["player", "game", "mu"]))
        assert set(kept) == {(owner, "tie", 1), (owner, "own", 3), (owner, "new", 4), (owner, "more", 6)}
        leads = connection.execute(select(schema.rivalries.c["player", "rival", "lead"]))
        assert set(leads) == {(owner, rival, 5), (rival, owner, -5), (owner, other, -1), (other, owner, 1)}


def test_every_device_and_open_socket_goes_on_as_the_merged_player(nodes):
    guest, rival, match = nodes[0].pair()
    owner = nodes[0].guest("Hana")
    owners_match = owner.create(["me", "me"])
    tablet = second_device(guest).at(nodes[1])
    sockets, watching = [tablet.socket(match), rival.socket(match)], tablet.socket(owners_match)
    secret = link_to(owner)
    assert "other devices and recovery code will play as Hana too" in guest.page(f"transfer/{secret}")

    guest.post(f"transfers/{secret}")
    assert [device.get("me")["name"] for device in (owner, guest, tablet)] == ["Hana"] * 3
    for seat, socket in enumerate(sockets):
        socket.until(
            lambda state, seat=seat: (state["match"]["players"][0]["name"], state["seat"]) == ("Hana", seat)
        )
    sockets[0].send("move", n=0, move="R@a1")
    assert sockets[1].until(lambda state: state["n"] == 1)["to_move"] == 1
    assert watching.until(lambda state: state["seat"] == 0)["legal"]


def test_a_rated_match_between_the_two_goes_on_at_one_screen_and_pays_nothing(nodes):
    owner, guest = nodes[0].guest(), nodes[1].guest()
    match = quick_match(owner, guest)
    sockets = [owner.socket(match), guest.socket(match)]
    for _ in range(2):
        play(sockets, next(socket.state["legal"][0] for socket in sockets if socket.state["legal"]))
    secret = link_to(owner)
    assert "go on at one screen, unrated" in guest.page(f"transfer/{secret}")

    guest.post(f"transfers/{secret}")
    state = sockets[0].until(lambda state: state["match"]["mode"] == "screen")
    assert (state["outcome"], state["match"]["rated"]) == (None, False)
    assert owner.call("PUT", "queue", {"game": "territory"})["match"] is None
    owner.call("DELETE", "queue")
    play_out(sockets[:1])
    second_leg = owner.socket(sockets[0].until(lambda state: state["match"]["next"])["match"]["next"])
    assert second_leg.ask("resign")["match"]["verdict"]
    assert ratings(owner) == []


def test_a_device_can_switch_without_merging_unless_its_guest_would_be_lost(nodes):
    owner, guest = nodes[0].guest("Hana"), nodes[0].guest("Taro")
    secret = link_to(owner)
    assert "Switch without merging" not in guest.page(f"transfer/{secret}")
    assert "would be lost" in guest.refusal("POST", f"transfers/{secret}", {"merge": False})[1]

    tablet = second_device(guest)
    assert "Switch without merging" in guest.page(f"transfer/{secret}")
    switched = Client(nodes[0], guest.post(f"transfers/{secret}", {"merge": False})["token"])
    assert (switched.get("me")["name"], tablet.get("me")["name"]) == ("Hana", "Taro")
    assert guest.refusal("GET", "me")[0] == 401


def test_two_players_who_claim_each_others_links_at_once_become_one(nodes):
    pair = [node.guest() for node in nodes]
    made = {player.create(["me", "me"]) for player in pair}
    secrets = [link_to(player) for player in reversed(pair)]
    with ThreadPoolExecutor() as pool:
        answers = pool.map(
            lambda player, secret: player.request("POST", f"api/transfers/{secret}"), pair, secrets
        )
    assert sorted(answer.status_code for answer in answers) in ([200, 200], [200, 404])
    assert pair[0].get("me") == pair[1].get("me")
    assert {match["id"] for match in pair[0].get("me/export")["matches"]} == made


def test_careers_and_challenges_are_merged_with_no_second_try_and_are_exported_and_deleted(nodes):
    owner, guest = nodes[0].guest(), nodes[1].guest()
    owner_id, guest_id = (player.get("me")["id"] for player in (owner, guest))
    owner.call("PUT", "career/singer", {"singer": "ruri"})
    career_match, first_try = start(guest), start_challenge(guest)
    second_try = start_challenge(owner)
    stocks, today = (stock(owner), stock(guest)), date.fromisoformat(owner.get("challenge")["day"])
    with connect(nodes[0].database) as connection:
        for player, day in (owner_id, today), (guest_id, today), (guest_id, today - ONE_DAY):
            streaks.record(connection, player, "producer", day)
    guest.post(f"transfers/{link_to(owner)}")
    assert (owner.get("career")["singer"], stock(owner)) == ("ruri", stocks[0] | stocks[1])

    give_up(owner, second_try)
    assert owner.get("challenge")["ranked"] == [{"match": first_try, "won": None, "points": None}]
    play_on(guest, career_match)
    give_up(guest, first_try)
    assert [reward["match"] for reward in owner.get("career")["rewards"]] == [career_match]
    challenge = owner.get("challenge")
    assert (challenge["streak"], [row["player"] for row in challenge["standings"]]) == (2, [owner_id])

    export = owner.get("me/export")
    assert export["career"]["stock"] == stock(owner)
    assert [each["match"] for each in export["challenges"]] == [first_try]
    assert export["streak_days"] == {"producer": [str(today - ONE_DAY), str(today)]}
    assert "Days in a row: 2" in nodes[0].stranger().page(f"players/{owner_id}")
    owner.call("DELETE", "me")
    assert [tables_with(nodes[0].database, player) for player in (owner_id, guest_id)] == [set()] * 2
