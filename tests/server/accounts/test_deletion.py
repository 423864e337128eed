"""What is deleted leaves nothing behind, and only what nobody would miss expires."""

import time

from sqlalchemy import insert, select, update

from taisen.server.runtime.accounts import BATCH_SIZE
from taisen.server.store import expiry, schema
from tests.hosting import Client, Server, eventually, play_out
from tests.server.accounts.support import connect, link_to, tables_with


def test_a_match_and_its_field_go_with_the_last_of_its_players(nodes):
    database, row = nodes[0].database, "." * 19
    red, blue, match = nodes[0].pair(options={"field": f"{row}\n{row}", "pieces": 1})
    ids = [player.get("me")["id"] for player in (red, blue)]
    play_out([red.socket(match), blue.socket(match)])
    with connect(database) as connection:
        connection.execute(insert(schema.reviews).values(match=match, seat=0, n=2, moves=[]))

    red.call("DELETE", "me")
    assert tables_with(database, match) >= {"matches", "series", "seats", "entries", "reviews"}
    assert (tables_with(database, row), tables_with(database, ids[0])) == ({"rulesets"}, {"seats"})
    blue.at(nodes[1]).call("DELETE", "me")
    assert [tables_with(database, text) for text in (match, row, *ids)] == [set()] * 4
    assert [node.stranger().refusal("GET", f"matches/{match}")[0] for node in nodes] == [404] * 2


def test_more_matches_than_one_batch_are_deleted_and_a_shared_field_stays(nodes):
    me, other = nodes[0].guest(), nodes[0].guest()
    player, kept = me.get("me")["id"], other.create(["me", "me"])
    for _ in range(BATCH_SIZE):
        me.create(["me", "me"])
    me.create(["me", "open"])
    me.call("DELETE", "me")
    assert tables_with(nodes[0].database, player) == set()
    assert other.at(nodes[1]).state(kept)["view"]


def test_only_old_invitations_abandoned_matches_and_empty_guests_expire(empty_database):
    def age(column, days, *where):
        with connect(empty_database) as connection:
            connection.execute(
                update(column.table).where(*where).values({column: time.time() - days * expiry.DAY})
            )

    def stored(column):
        with connect(empty_database) as connection:
            return set(connection.scalars(select(column)))

    with Server(empty_database) as server:
        host, friend, joined = server.pair()
        old, recent, solo = (host.create(["me", seat]) for seat in ("open", "open", "bot:easy"))
        for_others = host.create(["open", "open"])
        leaver = server.guest()
        abandoned = leaver.create(["me", "me"])
        japanese = server.stranger().request("POST", "api/guests", headers={"Accept-Language": "ja"})
        empty = [server.guest(), Client(server, japanese.json()["token"])]
        kept = {
            why: server.guest()
            for why in ("active", "recent", "code", "design", "match", "sign-in", "banned")
        }
        kept |= {"host": host, "friend": friend, "named": server.guest("Guest John")}
        kept["program"] = Client(server, server.stranger().post("guests", {"program": True})["token"])
        kept["code"].post("me/recovery-code")
        kept["design"].post(
            "designs", {"game": "territory", "name": "Mine", "options": {"field": "...\n..."}}
        )
        played = kept["match"].create(["me", "me"])
        link_to(host)
        ids = {why: player.get("me")["id"] for why, player in kept.items()}
        players, seats = schema.players, schema.seats
        with connect(empty_database) as connection:
            connection.execute(players.delete().filter_by(id=leaver.get("me")["id"]))
            connection.execute(update(players).filter_by(id=ids["banned"]).values(banned=True))
            connection.execute(insert(schema.keys).values(("sign-in", "issuer subject", ids["sign-in"], 1)))
        age(schema.keys.c.created_at, 1)
        age(seats.c.created_at, expiry.INVITATION_DAYS + 1)
        age(seats.c.created_at, expiry.INVITATION_DAYS - 1, seats.c.match.in_([recent, for_others]))
        age(players.c.seen_at, expiry.GUEST_DAYS + 1)
        age(players.c.seen_at, expiry.GUEST_DAYS - 1, players.c.id == ids["recent"])
        kept["active"].get("me")
        eventually(lambda: max(stored(players.c.seen_at)) > time.time() - expiry.DAY)
        assert {old, abandoned} < stored(schema.matches.c.id)

        server.restart()
        eventually(lambda: stored(schema.keys.c.kind) == {"token", "recovery", "sign-in"})
        assert stored(schema.matches.c.id) == {joined, recent, for_others, solo, played}
        assert stored(players.c.id) == set(ids.values())
        assert [guest.refusal("GET", "me")[0] for guest in empty] == [401] * 2
