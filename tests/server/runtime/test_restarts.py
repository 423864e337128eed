"""Killed servers, full disks, stuck bots and clients that stop reading."""

import resource
import signal
import socket as network
import threading
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from taisen.server.limits import SEND_TIMEOUT_SECONDS
from taisen.server.runtime.worker_pools import OVERRUN_SECONDS
from tests.hosting import HTTP, Server, eventually, free_port, outage_is_free, play, with_shifted_clock


def test_no_move_that_anyone_saw_is_lost_to_a_kill_amid_moves(own_server):
    me, seen = own_server.guest(), {}
    options = {"field": "square15", "pieces": 12}
    sockets = {
        match: me.socket(match) for match in (me.create(["me", "me"], options=options) for _ in range(8))
    }

    def keep_moving(match):
        with suppress(ConnectionClosed, OSError):
            while True:
                state = sockets[match].state
                seen[match] = state["n"]
                sockets[match].move(state["legal"][0]) if state["legal"] else sockets[match].ask("undo")

    threads = [threading.Thread(target=keep_moving, args=[match]) for match in sockets]
    for thread in threads:
        thread.start()
    eventually(lambda: len(seen) == 8 and min(seen.values()) > 10)
    own_server.restart()
    for thread in threads:
        thread.join()
    assert all(me.state(match)["n"] - n in (0, 1) for match, n in seen.items())


def test_invitations_bots_and_clocks_go_on_and_the_downtime_is_charged_to_nobody(own_server):
    red, blue, timed = own_server.pair(clock={"bank": 600})
    invitation = red.create(["me", "open"])
    for worker in psutil.Process(own_server.process.pid).children():
        worker.suspend()  # so that the kill surely comes while the computer is thinking
    thinking = red.create(["bot:normal", "me"])
    workers = psutil.Process(own_server.process.pid).children()
    play([red.socket(timed), blue.socket(timed)], "R@a1", "R@b1")
    assert workers
    assert red.state(thinking)["n"] == 0

    with outage_is_free(red, timed) as stay_down:
        own_server.kill()
        for worker in workers:
            worker.resume()
        stay_down()
        own_server.start()
    eventually(lambda: not any(worker.is_running() and worker.status() != "zombie" for worker in workers))
    assert blue.post(f"matches/{invitation}/join") == {"seat": 1}
    eventually(lambda: red.page().count("Your move") == 3)  # which opens no room


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "spins"])
def test_a_bot_that_dies_or_spins_is_replaced_and_other_matches_do_not_notice(tmp_path, fault):
    metrics_port = free_port()
    with Server(tmp_path / "taisen.db", "--metrics-port", metrics_port) as server:
        me = server.guest()
        (worker,) = psutil.Process(server.process.pid).children()
        worker.suspend()
        stuck = me.socket(me.create(["bot:easy", "me"]))
        eventually(lambda: "taisen_thinking 1.0" in HTTP.get(f"http://127.0.0.1:{metrics_port}/metrics").text)
        worker.send_signal(fault)
        other = me.socket(me.create(["bot:easy", "me"]))
        other.until(lambda state: state["n"] == 1)
        assert fault == signal.SIGKILL or me.state(stuck.state["match"]["id"])["n"] == 0

        assert stuck.receive(OVERRUN_SECONDS + 60)["n"] == 1
        eventually(lambda: not worker.is_running())
        assert server.forget_log().count("The easy bot of territory failed") == 1


def test_a_move_that_a_full_disk_cannot_store_is_refused_and_can_be_sent_again(own_server):
    red, blue, match = own_server.pair(clock={"bank": 600})
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1", "R@b1")
    with outage_is_free(red, match) as stay_down:
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
        assert sockets[0].move("R@c1")["code"] == "unavailable"
        stay_down()
        assert red.health() == 503
        assert (blue.state(match)["n"], blue.state(match)["outcome"]) == (2, None)
        resource.prlimit(own_server.process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    assert play(sockets, "R@c1")["view"]["pieces"] == ["R@a1", "R@b1", "R@c1"]


def test_setting_the_machines_clock_forward_and_back_neither_stops_nor_drains_a_clock(tmp_path):
    def set_offset(seconds):
        (tmp_path / "next").write_text(str(seconds))
        (tmp_path / "next").replace(tmp_path / "offset")

    def clock_runs_on(since):
        banks.append(red.state(match)["clock"]["banks"][0])
        return banks[-1] < since - 1.5

    set_offset(0)
    with Server(tmp_path / "taisen.db", command=with_shifted_clock(tmp_path / "offset")) as server:
        red, blue, match = server.pair(clock={"bank": 600})
        banks = [play([red.socket(match), blue.socket(match)], "R@a1", "R@b1")["clock"]["banks"][0]]
        for offset in 3600, 0, -3600:
            set_offset(offset)
            eventually(partial(clock_runs_on, banks[-1]))
        assert banks == sorted(banks, reverse=True)
        assert red.state(match)["outcome"] is None


def test_a_client_that_stops_reading_is_dropped_while_the_others_play_on(own_server):
    me = own_server.guest()
    match = me.create(["me", "me"], options={"field": "\n".join(["." * 26] * 26)})
    idle_client = network.socket()
    idle_client.setsockopt(network.SOL_SOCKET, network.SO_RCVBUF, 1024)
    idle_client.connect(("127.0.0.1", own_server.port))
    idle_client.sendall(
        f"GET /api/matches/{match}/socket?legal=1 HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\nSec-WebSocket-Version: 13\r\n"
        f"Authorization: Bearer {me.token}\r\n\r\n".encode()
    )

    def connected():
        connections = psutil.Process(own_server.process.pid).net_connections()
        return any(connection.raddr == idle_client.getsockname() for connection in connections)

    eventually(connected)
    socket = me.socket(match, "")
    for _ in range(500):
        assert socket.move("R@a1")["type"] == socket.ask("undo")["type"] == "state"
    eventually(lambda: not connected(), 3 * SEND_TIMEOUT_SECONDS)
    idle_client.close()


def test_sigterm_closes_sockets_and_stops_cleanly(own_server):
    red, blue, match = own_server.pair()
    sockets = [red.socket(match), blue.socket(match)]
    play(sockets, "R@a1")
    own_server.stop()
    with pytest.raises(ConnectionClosed, match="1012"):
        sockets[0].receive()
    assert own_server.log() == ""
    assert not Path(f"{own_server.database}-wal").exists()
    own_server.start()
    assert blue.state(match)["legal"]


def test_a_crowd_of_thinking_bots_shares_the_workers_time(own_server):
    me = own_server.guest()
    crowd = [me.create(["bot:master", "bot:master"], options={"pieces": 12}) for _ in range(20)]
    eventually(lambda: all(me.state(match)["n"] >= 12 for match in crowd), 300)
    workers = psutil.Process(own_server.process.pid).children()
    # At the full second a move, these 240 moves would have taken four minutes.
    assert 0 < sum(worker.cpu_times().user for worker in workers) < 60
