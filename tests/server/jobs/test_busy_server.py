"""Advice on a server whose workers are busy, whose clients leave, or which is told to stop."""

import json
import os
import signal
import sqlite3
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from select import select

import psutil
import pytest

import taisen
from tests.hosting import HTTP, Server, eventually, free_port, play

DECK_TEST = {"game": "producer", "deck": next(iter(taisen.game("producer").starter_decks.values()))}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    metrics_port, database = free_port(), tmp_path_factory.mktemp("busy") / "taisen.db"
    with Server(database, "--metrics-port", metrics_port, start_new_session=True) as running:
        running.metrics_url = f"http://127.0.0.1:{metrics_port}/metrics"
        yield running


def wait_for_jobs(server, count):
    eventually(lambda: f"\ntaisen_thinking {count}.0\n" in HTTP.get(server.metrics_url).text, 60)


def send(player, method, path, body=None):
    """Sends a request without waiting for its answer, and returns the connection."""
    connection = HTTPConnection("127.0.0.1", player.server.port, timeout=120)
    connection.request(method, f"/api/{path}", body and json.dumps(body), player.headers)
    return connection


@contextmanager
def paused_workers(server):
    workers = psutil.Process(server.process.pid).children()
    for worker in workers:
        worker.suspend()
    yield
    for worker in workers:
        worker.resume()


def finished_match(player):
    match = player.create(["me", "me"])
    play([player.socket(match)], "R@c2", "R@b2", "S@a1", "S@d2")
    return match


def reviewed_seats(server, match):
    with closing(sqlite3.connect(server.database)) as database:
        return database.execute('SELECT count(*) FROM reviews WHERE "match" = ?', [match]).fetchone()[0]


def test_a_hint_overtakes_deck_tests_and_they_stop_when_their_player_leaves(server):
    tester = server.guest()
    deck_tests = [send(tester, "POST", "trials", DECK_TEST) for _ in range(8)]
    wait_for_jobs(server, 1)
    for player in server.guest(), tester:
        assert player.get(f"matches/{player.create(['me', 'me'])}/hint")["values"]
    answered, _, _ = select([connection.sock for connection in deck_tests], [], [], 0)
    assert len(answered) < len(deck_tests)
    for connection in deck_tests:
        connection.close()
    wait_for_jobs(server, 0)


def test_a_review_stops_when_its_reader_disconnects(server):
    me = server.guest()
    abandoned, awaited = finished_match(me), finished_match(me)
    with paused_workers(server):
        with closing(send(me, "GET", f"matches/{abandoned}/review")):
            wait_for_jobs(server, 1)
        me.get("me")  # once this is answered, the server has seen the disconnection
    me.get(f"matches/{awaited}/review")  # a player's long jobs run in order
    assert (reviewed_seats(server, abandoned), reviewed_seats(server, awaited)) == (0, 2)


def test_a_stored_review_needs_no_worker_and_a_takeback_replaces_it(server):
    me = server.guest()
    match = finished_match(me)
    first = me.get(f"matches/{match}/review")
    with paused_workers(server):
        assert server.stranger().get(f"matches/{match}/review") == first
    socket = me.socket(match)
    socket.ask("undo")
    socket.move("S@e3")
    second = me.get(f"matches/{match}/review")
    assert (first[-1]["move"], second[-1]["move"]) == ("S@d2", "S@e3")


def test_sigterm_to_the_process_group_answers_every_job_and_logs_nothing(server):
    testers = [server.guest() for _ in range(3)]
    deck_tests = [send(tester, "POST", "trials", DECK_TEST) for tester in testers]
    wait_for_jobs(server, len(testers))
    workers = psutil.Process(server.process.pid).children()
    os.killpg(server.process.pid, signal.SIGTERM)
    for connection in deck_tests:
        with closing(connection):
            assert "The server is stopping" in connection.getresponse().read().decode()
    server.process.wait(60)
    assert server.log() == ""
    assert psutil.wait_procs(workers, timeout=60)[1] == []
    server.start()
