"""A real server process, and clients that use it as a program would."""

import asyncio
import json
import re
import socket as network
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx2
import psutil
import pytest
from websockets.sync.client import connect

from tests.forking import Fork
from tools.programs import find

TAISEN = sys.executable, "-m", "taisen"
SMALL = {"field": ".....\n.....\n.....", "pieces": 2}


def eventually(condition, seconds=60):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return value


_port_reservations = []


def free_port():
    """Returns a port that stays reserved for as long as this process runs.

    The system gives nobody else the port of a bound socket, while a server that names it can still listen.
    """
    reservation = network.socket()
    reservation.setsockopt(network.SOL_SOCKET, network.SO_REUSEADDR, 1)
    reservation.bind(("", 0))
    _port_reservations.append(reservation)
    return reservation.getsockname()[1]


def with_shifted_clock(offset_file):
    """Returns a `taisen` command whose wall clock is ahead by the seconds that the file holds."""
    shift = f"time.time = lambda real=time.time: real() + float(Path({str(offset_file)!r}).read_text())"
    script = f"import time; from pathlib import Path; {shift}; from taisen.cli import main; main()"
    return sys.executable, "-c", script


@contextmanager
def frozen(*pids):
    """Suspends these processes for the length of the block."""
    processes = []
    try:
        for pid in pids:
            with suppress(psutil.NoSuchProcess):
                (process := psutil.Process(pid)).suspend()
                processes.append(process)
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def run_async(coroutine):
    """Like `asyncio.run`, in a thread: after any browser test, Playwright has a loop running in this one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


def program(*names):
    """Returns the path of a system program. Without it, the test is skipped."""
    return find(*names) or pytest.skip(f"{names[0]} is not installed")


class Server:
    """A `taisen serve` process. As a context manager, it fails the test if it logged a traceback."""

    may_fork = False
    """Whether one with no `command` or settings for `Popen` is forked. Benchmarks want a host's own start."""

    def __init__(self, database, *options, command=None, **popen):
        self.database, self.options, self.command, self.popen = str(database), options, command, popen
        self.port = free_port()  # reserved, so that a restart finds it free
        self._errors = tempfile.NamedTemporaryFile("a+")  # noqa: SIM115
        self.start()

    def start(self):
        self.launch()
        while self.stranger().health() != 200:
            assert self.process.poll() is None, self.log()
            time.sleep(0.1)

    def launch(self):
        """Returns once the server answers, which it does before it can play."""
        options = ["--no-browser", "--port", self.port, "--database", self.database, *self.options]
        arguments = ["serve", *map(str, options)]
        if self.may_fork and not (self.command or self.popen):
            self.process = Fork(arguments, self._errors.name)
        else:
            command = [*(self.command or TAISEN), *arguments]
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=self._errors, **self.popen
            )
        found = re.search(r"http://\S+?:(\d+)\S*/", self.process.stdout.readline().decode())
        assert found, self.log()
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self, downtime=0):
        self.kill()
        time.sleep(downtime)
        self.start()

    def stop(self):
        self.process.terminate()
        self.process.wait(20)
        self.process.stdout.close()

    def log(self):
        self._errors.seek(0)
        return self._errors.read()

    def forget_log(self):
        """Returns the log so far and clears it, for a test that expects errors in it."""
        log = self.log()
        self._errors.truncate(0)
        return log

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.log(), self.log()

    def guest(self, name=None):
        return Client(self, self.stranger().post("guests", {"name": name})["token"])

    def stranger(self):
        return Client(self, None)

    def pair(self, game="territory", deck=None, **config):
        """Returns two guests at a new match, and its id."""
        red, blue = self.guest("Red"), self.guest("Blue")
        match = red.create(["me", "open"], game, **config)
        blue.post(f"matches/{match}/join", {"deck": deck})
        return red, blue, match


# An idle connection is dropped here well before the server would drop it under a request.
HTTP = httpx2.Client(timeout=30, trust_env=False, limits=httpx2.Limits(keepalive_expiry=1))


class Client:
    """One player's HTTP client."""

    def __init__(self, server, token):
        self.server, self.token = server, token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def at(self, server):
        """Returns the same player at another node."""
        return Client(server, self.token)

    def request(self, method, path, body=None, headers=None, **more):
        request = httpx2.Request(
            method, f"{self.server.url}{path}", json=body, headers=self.headers | (headers or {}), **more
        )
        return HTTP.send(request)  # a request made by hand carries no cookie from the jar

    def call(self, method, path, body=None):
        response = self.request(method, f"api/{path}", body)
        assert response.is_success, response.text
        return response.json() if response.content else None

    def get(self, path):
        return self.call("GET", path)

    def post(self, path, body=None):
        return self.call("POST", path, body)

    def page(self, path=""):
        return self.request("GET", path, headers={"Accept": "text/html"}).text

    def refusal(self, method, path, body=None):
        response = self.request(method, f"api/{path}", body)
        assert response.is_client_error, response.text
        return response.status_code, response.json()["message"]

    def health(self):
        return self.request("GET", "healthz").status_code

    def create(self, seats, game="territory", **config):
        options = SMALL if game == "territory" else {}
        return self.post("matches", {"game": game, "options": options, "seats": seats, **config})["id"]

    def state(self, match):
        return self.get(f"matches/{match}")

    def socket(self, match, query="legal=1", **more):
        url = f"{self.server.url.replace('http', 'ws', 1)}api/matches/{match}/socket?{query}"
        return Socket(
            connect(url, additional_headers=self.headers, proxy=None, max_queue=None, **more).__enter__()
        )


class Socket:
    """A match's WebSocket, with the latest state and every message received."""

    def __init__(self, connection):
        self.connection = connection
        self.texts = []
        self.state = {}
        self.receive()

    def receive(self, timeout=30):
        self.texts.append(self.connection.recv(timeout))
        message = json.loads(self.texts[-1])
        if message["type"] == "state":
            self.state = {"match": self.state.get("match")} | message
            return self.state
        return message

    def until(self, condition):
        """Returns the first state, from the present one on, that meets the condition."""
        while not condition(self.state):
            self.receive()
        return self.state

    def next_of(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def ask(self, kind, **fields):
        self.send(kind, **fields)
        return self.receive()

    def move(self, move):
        return self.ask("move", n=self.state["n"], move=move)

    def close(self):
        self.connection.close()


def play(sockets, *moves):
    """Makes each move from the socket whose turn it is, and waits until every socket has seen it."""
    for move in moves:
        mover = next(socket for socket in sockets if socket.state["seat"] == socket.state["to_move"])
        answer = mover.move(move)
        assert answer["type"] == "state", answer
        for socket in sockets:
            socket.until(lambda state, n=answer["n"]: state["n"] >= n)
    return sockets[0].state


def play_out(sockets, choose=lambda state: state["legal"][0]):
    while sockets[0].state["outcome"] is None:
        play(sockets, choose(next(socket.state for socket in sockets if socket.state["legal"])))
    return sockets[0].state


@contextmanager
def outage_is_free(player, match):
    """Checks that the first seat's running clock is charged at most a second for an outage in the block.

    The block gets a function to call while the site is down.
    """
    downtime = 3
    started, before = time.monotonic(), player.state(match)["clock"]["banks"][0]
    yield lambda: time.sleep(downtime)
    eventually(lambda: player.health() == 200)
    charged = before - player.state(match)["clock"]["banks"][0]
    assert 0 < charged <= time.monotonic() - started - downtime + 1.1


def quick_match(one, other, game="territory"):
    def seek():
        found = {player.call("PUT", "queue", {"game": game})["match"] for player in (one, other)}
        return len(found) == 1 and found.pop()

    return eventually(seek)


def run(*arguments, **more):
    """Runs the `taisen` command to its end."""
    command = [*TAISEN, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False, **more)
