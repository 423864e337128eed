"""Listing bots and challenging them."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import insert

import taisen
from taisen.play.errors import NotNow
from taisen.server.store import bot_listings, ratings, schema
from taisen.server.store.connecting import open_engine
from taisen.server.store.players import profiles
from tests.hosting import Client


@pytest.fixture
def bot(server):
    client = Client(server, server.stranger().post("guests", {"name": "<b>Bot", "program": True})["token"])
    client.id = client.get("me")["id"]
    yield client
    client.call("DELETE", "me/listing")


def test_a_challenge_seats_the_bot_with_its_own_deck_and_a_clock(server, bot):
    bot.call("PUT", "me/listing", {"games": {"producer": "midnight-trap"}})
    person = server.guest()
    assert {"id": bot.id, "name": "<b>Bot", "games": ["producer"], "busy": False} in person.get("bots")
    assert "&lt;b&gt;Bot" in person.page("bots")
    assert 'href="bots"' in person.page()

    match = person.post(f"bots/{bot.id}/matches", {"game": "producer", "deck": "hit-factory"})["id"]
    assert bot.get("me/matches") == {"running": [match], "rematch_offered": []}
    state = bot.state(match)
    assert not state["match"]["rated"]
    assert state["clock"]["banks"][1] == 600
    person.socket(match).ask("resign")
    for player in person, bot:
        player.socket(match).ask("reveal")
    dealt = bot.get(f"matches/{match}/record")["decks"][state["seat"]]
    assert sorted(dealt) == sorted(taisen.game("producer").starter_decks["midnight-trap"])
    assert bot.get("me/export")["bot_listing"] == {"games": {"producer": dealt}, "max_matches": 4}
    assert person.get("me/export")["bot_listing"] is None


def test_racing_challenges_do_not_overfill_a_bot(server, bot):
    bot.call("PUT", "me/listing", {"games": {"territory": None}, "max_matches": 2})

    def challenge(person):
        return person.request("POST", f"api/bots/{bot.id}/matches", {"game": "territory"}).status_code

    with ThreadPoolExecutor(5) as threads:
        statuses = list(threads.map(challenge, [server.guest() for _ in range(5)]))
    assert sorted(statuses) == [200, 200, 409, 409, 409]


def test_what_is_refused(server, bot):
    person, path, territory = server.guest(), f"bots/{bot.id}/matches", {"game": "territory"}
    assert person.refusal("POST", path, territory) == (409, "This bot is not online.")
    assert person.refusal("PUT", "me/listing", {"games": {"territory": None}})[0] == 403
    assert "chess" in bot.refusal("PUT", "me/listing", {"games": {"chess": None}})[1]
    bot.call("PUT", "me/listing", {"games": {"territory": None}})
    assert person.refusal("POST", path, {"game": "producer"})[1] == "This bot does not play Producer."
    assert person.refusal("POST", path, territory | {"clock": {"days": 1}})[0] == 400
    assert "itself" in bot.refusal("POST", path, territory)[1]
    assert "Quick matches are for people" in bot.refusal("PUT", "queue", territory)[1]


def test_a_silent_bot_goes_offline_and_no_bot_is_a_leader(empty_database):
    with open_engine(empty_database) as engine, engine.begin() as connection:
        bot, person = (profiles.create(connection, "a", program).id for program in (True, False))
        bot_listings.renew(connection, bot, {"territory": None}, 1, now=100)
        assert [each.player for each in bot_listings.online(connection, 114)] == [bot]
        assert bot_listings.online(connection, 116) == []
        with pytest.raises(NotNow):
            bot_listings.find(connection, bot, 116)

        rating = {"game": "territory", "mu": 30, "sigma": 1, "games": 9}
        connection.execute(insert(schema.ratings), [rating | {"player": each} for each in (bot, person)])
        assert [each.player for each in ratings.leaders(connection, "territory", 9)] == [person]
