"""Tournaments whose players are renamed, merged or deleted, or have gone for good."""

from sqlalchemy import select, update

from taisen.server.store.expiry import find_guests
from taisen.server.store.players import profiles
from taisen.server.store.schema import players, tournaments
from taisen.server.store.tournaments.expiry import expire_tournaments
from tests.server.accounts.support import connect, link_to, tables_with
from tests.server.tournaments.support import Event, resign


def names(event):
    return {standing["player"]: standing["name"] for standing in event.state()["standings"]}


def test_a_deleted_player_loses_the_game_and_their_name(server):
    event = Event(server, 4, rounds=2)
    event.command("start")
    (leaver, rival, _), (_, second, match) = event.games(1)
    leaver.call("PATCH", "me", {"name": "Leaving soon"})
    assert names(event)[leaver.id] == "Leaving soon"
    leaver.call("DELETE", "me")
    assert (names(event)[leaver.id], event.points()[rival.id]) == (None, 1)
    assert tables_with(server.database, "Leaving soon") == set()
    rival.call("DELETE", "me")
    resign(second, match)
    assert len(event.games(2)) == 1
    assert event.points()[rival.id] == 1  # although their match has gone with them


def test_a_banned_player_is_paired_no_more(server):
    event = Event(server, 3)
    banned, *others = event.players
    with connect(server.database) as connection:
        profiles.edit(connection, banned, {"banned": True})
    assert [set(each["players"]) for each in event.command("start")["pairings"]] == [set(others)]


def test_a_paused_tournament_goes_on_without_its_organiser(server):
    event = Event(server, 2, rounds=2)
    event.command("start")
    event.command("pause")
    event.first_seats_win(1)
    event.until(phase="break")
    event.organiser.call("DELETE", "me")
    event.organiser = server.stranger()
    assert event.until(round=2)["status"] == "running"


def test_merging_carries_an_entry_and_the_organisers_role_over(server):
    event, owner = Event(server, 2, rounds=1), server.guest("Owner")
    event.command("start")
    ((guest, rival, match),) = event.games(1)
    for merged in guest, event.organiser:
        merged.post(f"transfers/{link_to(owner)}")
    assert owner.get(event.path)["match"] == match
    resign(rival, match)
    assert names(event) == {owner.get("me")["id"]: "Owner", rival.id: names(event)[rival.id]}
    assert owner.post(f"{event.path}/end")["standings"][0]["name"] == "Owner"


def test_two_rivals_who_merge_keep_one_entry_and_hold_nobody_up(server):
    event = Event(server, 4, rounds=2)
    event.command("start")
    (owner, guest, _), (_, second, match) = event.games(1)
    guest.post(f"transfers/{link_to(owner)}")
    resign(second, match)
    pairings = event.until(round=2)["pairings"]
    assert pairings[0]["result"] == "void"
    next_round = [player for each in pairings[2:] for player in each["players"]]
    assert sorted(next_round) == sorted(event.players.keys() - {guest.id})


def test_what_expires(server):
    unstarted, abandoned, paused, recent = events = [Event(server, [None, None]) for _ in range(4)]
    for event in abandoned, paused:
        event.command("start")
        event.command("pause")
    abandoned.command("end")
    for player in abandoned.organiser, *abandoned.players.values():
        player.call("DELETE", "me")
    with connect(server.database) as connection:
        connection.execute(
            update(tournaments).where(tournaments.c.id.in_([unstarted.id, paused.id])).values(created_at=0)
        )
        connection.execute(
            update(players).where(players.c.id.in_([*unstarted.players, *recent.players])).values(seen_at=0)
        )
        expire_tournaments(connection)
        left = connection.scalars(
            select(tournaments.c.id).where(tournaments.c.id.in_(each.id for each in events))
        )
        assert set(left) == {paused.id, recent.id}
        assert set(find_guests(connection)) & {*unstarted.players, *recent.players} == set(unstarted.players)
    assert paused.state()["status"] == "finished"
    assert tables_with(server.database, unstarted.id) == set()
