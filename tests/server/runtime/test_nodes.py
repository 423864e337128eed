"""Two nodes on one PostgreSQL, with the rivals on different nodes."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise

import psycopg
import pytest

from tests.hosting import (
    Server,
    eventually,
    frozen,
    outage_is_free,
    play,
    play_out,
    quick_match,
    with_shifted_clock,
)
from tests.server.scenario import DECK, PACK, PACK_FILE, open_window


@pytest.fixture(scope="module")
def running_nodes(postgres, tmp_path_factory):
    """Two nodes whose clocks differ by 20 seconds, and whose URLs hold spaces."""
    database, folder = postgres.new_database(), tmp_path_factory.mktemp("clocks")

    def start(number):
        url = database.replace("taisen@", "taisen:open%20sesame@")
        url += f"?application_name=node{number}&options=-c%20search_path%3Dpublic"
        (offset := folder / str(number)).write_text(str(20 * number))
        return Server(url, "--packs", PACK_FILE.parent, command=with_shifted_clock(offset))

    with ThreadPoolExecutor() as pool:  # together, so that they also race to build the schema
        started = list(pool.map(start, range(2)))
    with started[0], started[1]:
        yield started


@pytest.fixture
def nodes(running_nodes):
    """The two nodes, once they have recovered from the test before."""
    eventually(lambda: all(node.stranger().health() == 200 for node in running_nodes))
    return running_nodes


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
    red, blue = nodes[0].guest(), nodes[1].guest()
    timed = red.create(["me", "open"], clock={"bank": 1})
    clocked = [red.socket(timed), blue.socket(timed)]
    blue.post(f"matches/{timed}/join")

    bot = red.create(["bot:easy", "bot:easy"])
    subscribers = [red.socket(bot), blue.socket(bot)]

    one, other, cards = rivals(nodes, "producer", DECK, options=PACK, decks=[DECK, None], clock={"bank": 600})
    asked = open_window([one.socket(cards), other.socket(cards)])
    n = asked.state["n"]

    assert all(socket.until(lambda state: state["outcome"]) for socket in clocked + subscribers)
    assert asked.receive()["n"] == n + 1
    assert log(nodes, timed) == [("finish", "no_show")]
    assert len(log(nodes, bot)) == 4
    assert log(nodes, cards)[n:] == [("move", "pass")]


def test_when_a_node_is_killed_its_players_and_its_clocks_go_on_at_the_other(nodes, request):
    red, blue, match = rivals(nodes, clock={"bank": 600})
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    unwatched = red.create(["me", "me"], clock={"bank": 1})
    sockets[0].send("move", n=2, move="R@c1")
    nodes[0].kill()
    request.addfinalizer(nodes[0].start)  # for the other tests, even if this one fails

    sockets[0] = red.at(nodes[1]).socket(match)
    sockets[0].send("move", n=2, move="R@c1")
    assert sockets[1].until(lambda state: state["n"] == 3)["view"]["pieces"] == ["R@a1", "R@b1", "R@c1"]
    eventually(lambda: log(nodes, unwatched) == [("finish", "no_show")])
    assert len(log(nodes, match)) == 3


def running_match(nodes):
    """Returns the first player, the id and both sockets of a match in which that player's clock runs."""
    red, blue, match = rivals(nodes, clock={"bank": 600})
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    return red, match, sockets


def play_on(sockets):
    """Finishes a `running_match`. A move is sent again while its node is still reconnecting."""

    def has_moved(mover, n, move):
        if mover.state["n"] == n:
            mover.move(move)
        return mover.state["n"] > n

    for n, move in (2, "R@c1"), (3, "R@d1"):
        mover = sockets[n % 2]
        mover.until(lambda state, n=n: state["n"] >= n)
        eventually(partial(has_moved, mover, n, move))
    for socket in sockets:
        assert socket.until(lambda state: state["outcome"])["outcome"]["reason"] == "full"


def test_a_clock_only_runs_down_whichever_node_is_asked(nodes):
    red, match, _ = running_match(nodes)
    banks = []

    def two_seconds_are_used():
        banks.extend(red.at(node).state(match)["clock"]["banks"][0] for node in nodes)
        return banks[-1] < banks[0] - 2

    eventually(two_seconds_are_used)
    for of_one_node in banks[0::2], banks[1::2]:
        assert of_one_node == sorted(of_one_node, reverse=True)
    assert max(later - earlier for earlier, later in pairwise(banks)) < 1


def test_a_restart_of_postgresql_loses_no_move_and_no_time(nodes, postgres):
    red, match, sockets = running_match(nodes)
    with outage_is_free(red, match) as stay_down:
        postgres.crash()
        assert sockets[0].move("R@c1")["code"] == "unavailable"
        stay_down()
        postgres.start()
    play_on(sockets)


def test_a_hung_database_is_answered_with_unavailable(nodes, postgres):
    red, match, sockets = running_match(nodes)
    with outage_is_free(red, match) as stay_down, frozen(*postgres.pids()), ThreadPoolExecutor(40) as pool:
        crowd = [pool.submit(red.request, "GET", "api/me") for _ in range(40)]
        assert sockets[0].move("R@c1")["code"] == "unavailable"
        assert [request.result().json()["code"] for request in crowd] == 40 * ["unavailable"]
        assert red.health() == 503
        stay_down()
    assert "The database failed" in nodes[0].forget_log()
    play_on(sockets)


def test_a_node_frozen_during_its_heartbeat_does_not_stop_the_other(nodes, postgres):
    waiting = "SELECT application_name FROM pg_stat_activity WHERE wait_event = 'relation'"
    with psycopg.connect(nodes[0].database) as blocker:
        blocker.execute("LOCK TABLE site IN SHARE MODE")  # holds a heartbeat between its two statements
        ((name,),) = eventually(lambda: postgres.execute(waiting))
        stuck, other = nodes if name == "node0" else nodes[::-1]
        with frozen(stuck.process.pid):
            blocker.commit()
            red, blue, match = other.pair()
            assert play_out([red.socket(match), blue.socket(match)])["outcome"]
            timed = red.socket(red.create(["me", "me"], clock={"bank": 2}))
            assert timed.until(lambda state: state["outcome"])
    eventually(lambda: red.at(stuck).request("GET", f"api/matches/{match}").is_success)


def test_a_node_that_cannot_listen_is_unhealthy_and_catches_up_afterwards(nodes, postgres):
    _, _, sockets = running_match(nodes)
    name = psycopg.conninfo.conninfo_to_dict(nodes[1].database)["dbname"]
    sessions = "SELECT pid FROM pg_stat_activity WHERE application_name = 'node1' AND datname = %s"
    writing = f"{sessions} AND query = 'COMMIT' ORDER BY query_start DESC LIMIT 1"
    ((writer,),) = eventually(lambda: postgres.execute(writing, name))
    postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    try:
        postgres.execute(f"SELECT pg_terminate_backend(pid) FROM ({sessions} AND pid != %s) s", name, writer)
        eventually(lambda: nodes[1].stranger().health() == 503)
        assert (writer,) in postgres.execute(sessions, name), "its heartbeat goes on"
        assert sockets[0].move("R@c1")["n"] == 3
    finally:
        postgres.execute(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    assert sockets[1].until(lambda state: state["n"] == 3)["view"]["pieces"][-1] == "R@c1"
    eventually(lambda: nodes[1].stranger().health() == 200)
    assert "Listening to the other nodes failed" in nodes[1].forget_log()


def test_a_signal_from_another_release_does_not_stop_a_node(nodes):
    _, _, sockets = running_match(nodes)
    with psycopg.connect(nodes[0].database) as connection:
        connection.execute("""NOTIFY taisen, '["newer", [{"type": "Unheard"}]]'""")
    play_on(sockets)
