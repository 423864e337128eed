"""Two nodes on one PostgreSQL, with the rivals on different nodes."""

import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.hosting import Server, eventually, play, play_out, quick_match
from tests.server.scenario import DECK, PACK, PACK_FILE, open_window


@pytest.fixture(scope="module")
def nodes(postgres):
    database = postgres.new_database()
    with ThreadPoolExecutor() as pool:  # together, so that they also race to build the schema
        started = list(pool.map(lambda _: Server(database, "--packs", PACK_FILE.parent), range(2)))
    with started[0], started[1]:
        yield started


def rivals(nodes, *arguments, **config):
    red, blue, match = nodes[0].pair(*arguments, **config)
    return red, blue.at(nodes[1]), match


def log(nodes, match):
    with psycopg.connect(nodes[0].database) as connection:
        return connection.execute(
            "SELECT kind, detail FROM entries WHERE match = %s ORDER BY n", [match]
        ).fetchall()


def test_any_node_takes_any_request(nodes):
    red, blue = nodes[0].guest(), nodes[1].guest()
    match = red.at(nodes[1]).create(["me", "open"])
    sockets = [red.socket(match, "legal=1&social=1")]
    blue.post(f"matches/{match}/join")
    sockets.append(blue.socket(match))
    while sockets[0].next_of("presence")["seats"] != [0, 1]:
        pass
    sockets[1].send("greet", greeting="hello")
    assert sockets[0].next_of("greeting")["seat"] == 1
    sockets[0] = red.socket(match)
    for move in "R@a1", "R@b1", "R@c1", "R@d1":
        n = play(sockets, move)["n"]
        assert [red.at(node).state(match)["n"] for node in nodes] == [n, n]
    for socket in sockets:
        socket.send("rematch")
    assert len({socket.until(lambda s: s["match"]["next"])["match"]["next"] for socket in sockets}) == 1


def test_of_moves_that_race_at_two_nodes_one_lands(nodes):
    me = nodes[0].guest()
    match = me.create(["me", "me"], options={"pieces": 12})
    tabs = [me.at(node).socket(match) for node in nodes]
    for n in range(20):
        for tab, choice in zip(tabs, (0, 1), strict=True):
            tab.send("move", n=n, move=tab.state["legal"][choice])
        for tab in tabs:
            tab.send("ping")
            tab.next_of("pong")
        assert [tab.until(lambda state, n=n: state["n"] > n)["n"] for tab in tabs] == [n + 1, n + 1]
        assert tabs[0].state["view"] == tabs[1].state["view"]
    assert sum('"code":"stale"' in text for tab in tabs for text in tab.texts) == 20


def test_pairing_the_second_leg_and_the_rating_each_happen_once(nodes):
    guests = [nodes[number % 2].guest() for number in range(2)]
    match = quick_match(*guests)
    for _ in range(2):
        match = play_out([guest.socket(match) for guest in guests])["match"]["next"]
    for export in (guest.get("me/export") for guest in guests):
        assert (len(export["matches"]), export["ratings"][0]["games"]) == (2, 1)


def test_a_bot_a_clock_and_a_window_each_act_once(nodes):
    red, blue, timed = rivals(nodes, clock={"bank": 4})
    clocked = [red.socket(timed), blue.socket(timed)]
    play(clocked, "R@a1", "R@b1")

    bot = red.create(["bot:easy", "bot:easy"])
    subscribers = [red.socket(bot), blue.socket(bot)]

    one, other, cards = rivals(nodes, "producer", DECK, options=PACK, decks=[DECK, None], clock={"bank": 60})
    asked = open_window([one.socket(cards), other.socket(cards)])
    n = asked.state["n"]

    assert all(socket.until(lambda state: state["outcome"]) for socket in clocked + subscribers)
    assert asked.receive()["n"] == n + 1
    assert log(nodes, timed)[2:] == [("finish", "timeout")]
    assert len(log(nodes, bot)) == 4
    assert log(nodes, cards)[n:] == [("move", "pass")]


def test_when_a_node_is_killed_its_players_and_its_clocks_go_on_at_the_other(nodes):
    red, blue, match = rivals(nodes, clock={"bank": 30})
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    unwatched = red.create(["me", "me"], clock={"bank": 1})
    sockets[0].send("move", n=2, move="R@c1")
    nodes[0].kill()

    sockets[0] = red.at(nodes[1]).socket(match)
    sockets[0].send("move", n=2, move="R@c1")
    assert sockets[1].until(lambda state: state["n"] == 3)["view"]["pieces"] == ["R@a1", "R@b1", "R@c1"]
    eventually(lambda: log(nodes, unwatched) == [("finish", "aborted")])
    assert len(log(nodes, match)) == 3
    nodes[0].start()


def test_a_restart_of_postgresql_loses_no_move_and_no_game_on_time(nodes, postgres):
    red, blue, match = rivals(nodes, clock={"bank": 5})
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    postgres.crash()
    assert sockets[0].move("R@c1")["code"] == "unavailable"
    time.sleep(5)
    postgres.start()

    eventually(lambda: sockets[0].move("R@c1")["type"] == "state")
    assert sockets[1].until(lambda state: state["n"] == 3)["outcome"] is None
    assert play(sockets, "R@d1")["outcome"]["reason"] == "full"
