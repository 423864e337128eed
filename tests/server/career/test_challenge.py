"""The day's challenge through the API."""

from sqlalchemy import update

from taisen.play.career.content import campaign
from taisen.play.days import ONE_DAY
from taisen.server.store import schema
from taisen.server.store.solo import challenges
from tests.hosting import Client
from tests.server.accounts.support import connect
from tests.server.career.support import give_up, has_won, play_on, start_challenge


def test_the_ranked_run_is_played_once_without_hints_and_practice_is_free(server):
    me, other = server.guest("Me"), server.guest("Other")
    challenge, my_id = me.get("challenge"), me.get("me")["id"]
    assert challenge == other.get("challenge")
    body = {"deck": challenge["deck"], "ranked": True}
    foreign = next(card for card in campaign().cards if card not in challenge["stock"])
    assert me.refusal("POST", "challenge/matches", body | {"deck": [foreign, *body["deck"][1:]]})[0] == 422
    assert me.refusal("POST", "challenge/matches", body | {"day": "2001-01-01"})[0] == 409

    match = start_challenge(me)
    assert start_challenge(me) == match
    assert "abort" not in play_on(me, match, until=bool)["can"]
    assert me.refusal("GET", f"matches/{match}/hint")[0] == 403
    won = has_won(play_on(me, match))
    for _ in range(2):
        give_up(me, start_challenge(me))
    assert me.refusal("POST", "challenge/matches", body)[0] == 409
    assert me.refusal("POST", f"matches/{match}/branches", {"n": 0})[0] == 403

    for _ in range(4):
        give_up(me, start_challenge(me, ranked=False))
    play_on(me, practice := start_challenge(me, ranked=False), until=bool)
    assert me.get(f"matches/{practice}/hint")["values"]
    program = Client(server, server.stranger().post("guests", {"name": "Program", "program": True})["token"])
    for player in other, program:
        give_up(player, start_challenge(player))

    mine, theirs = me.get("challenge"), other.get("challenge")
    points = mine["ranked"][0]["points"]
    assert [each["points"] for each in mine["ranked"] + mine["practice"]] == [points, 0, 0, 0, None]
    assert (points > 100, mine["streak"], theirs["streak"]) == (won, 1, 0)
    rows = [row for row in theirs["standings"] if row["name"] in ("Me", "Other", "Program")]
    assert [(row["name"], row["played"], row["wins"], row["points"]) for row in rows] == [
        ("Me", 3, won, points),
        ("Other", 1, 0, 0),
    ]
    assert me.get("career")["games"] == 0

    with connect(server.database) as connection:
        today = challenges.of_player(connection, my_id)[0]["day"]
        assert [row.name for row in challenges.standings(connection, today, 0, my_id)] == ["Me"]
        for table in schema.challenge_matches, schema.streak_days:
            connection.execute(update(table).filter_by(player=my_id).values(day=today - ONE_DAY))
    tomorrow = me.get("challenge")
    assert (tomorrow["ranked"], tomorrow["practice"], tomorrow["streak"]) == ([], [], 1)
    assert my_id not in [row["player"] for row in tomorrow["standings"]]
