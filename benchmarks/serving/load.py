"""One load driver for Taisen and boardgame.io: matches are set up first, and then only moves are measured."""

import asyncio
import json
import os
import random
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from websockets.asyncio.client import connect

from tests.hosting import HTTP, free_port

PEER = Path(__file__).parents[1] / "boardgame-io"
CELLS = [f"{column}{row}" for column in "abcdefghijk" for row in range(1, 12)]


def placements(rng):
    hands = rng.choices("RSP", k=5)
    return [f"{hands[turn // 2]}@{cell}" for turn, cell in enumerate(rng.sample(CELLS, 10))]


async def open_socket(url, **more):
    return await connect(
        url.replace("http", "ws", 1), proxy=None, compression=None, ping_interval=None, **more
    )


class TaisenMatch:
    """Two guests at a match, one on each of `nodes` if there are two."""

    def __init__(self, nodes, rng, game="territory", **config):
        self.guests = [nodes[0].guest(), nodes[-1].guest()]
        self.id = self.guests[0].create(["me", "open"], game, **{"options": {}} | config)
        self.guests[1].post(f"matches/{self.id}/join")
        self.rng = rng
        self.script = placements(rng) if game == "territory" else None

    async def connect(self):
        # A Producer player cannot know its moves beforehand, so it asks for them as a page does.
        path = f"api/matches/{self.id}/socket{'' if self.script else '?legal=1'}"
        self.sockets = [
            await open_socket(guest.server.url + path, additional_headers=guest.headers)
            for guest in self.guests
        ]
        self.states = [json.loads(await socket.recv()) for socket in self.sockets]
        return self

    async def move(self):
        """Makes one move and waits until both players have seen it. Returns whether the match goes on."""
        n, seat = self.states[0]["n"], self.states[0]["to_move"]
        move = self.script[n] if self.script else self.rng.choice(self.states[seat]["legal"])
        await self.sockets[seat].send(json.dumps({"type": "move", "n": n, "move": move}))
        self.states = [json.loads(await socket.recv()) for socket in self.sockets]
        assert [(state["type"], state["n"]) for state in self.states] == 2 * [("state", n + 1)], self.states
        return self.states[0]["outcome"] is None


class PeerMatch:
    """Two players at a match on boardgame.io, which speaks Socket.IO."""

    def __init__(self, url, rng):
        lobby = f"{url}games/territory"
        self.url, self.script, self.n = url, placements(rng), 0
        self.id = HTTP.post(f"{lobby}/create", json={"numPlayers": 2}).json()["matchID"]
        joins = (HTTP.post(f"{lobby}/{self.id}/join", json={"playerID": p, "playerName": p}) for p in "01")
        self.credentials = [join.json()["playerCredentials"] for join in joins]

    async def connect(self):
        self.sockets = [await open_socket(f"{self.url}socket.io/?EIO=4&transport=websocket") for _ in "01"]
        for seat, socket in enumerate(self.sockets):
            await socket.recv()
            await socket.send("40/territory,")
            await socket.recv()
            await self._emit(socket, "sync", self.id, str(seat), self.credentials[seat], 2)
            await self._event(socket, "sync")
        return self

    async def move(self):
        seat = self.n % 2
        payload = {"type": "place", "args": [self.script[self.n]], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self.credentials[seat]}}
        await self._emit(self.sockets[seat], "update", action, self.n, self.id, str(seat))
        self.n += 1
        states = [(await self._event(socket, "update"))[2] for socket in self.sockets]
        assert [len(state["G"]["pieces"]) for state in states] == [self.n, self.n]
        return "gameover" not in states[0]["ctx"]

    async def _emit(self, socket, *event):
        await socket.send(f"42/territory,{json.dumps(event)}")

    async def _event(self, socket, name):
        while not (text := await socket.recv()).startswith(f'42/territory,["{name}"'):
            if text == "2":
                await socket.send("3")
        return json.loads(text.partition(",")[2])


@contextmanager
def peer():
    """Runs a boardgame.io server, and yields its address and process id."""
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "ci", "--no-audit", "--no-fund"], cwd=PEER, check=True)
    port, environment = free_port(), os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(
        ["node", PEER / "server.cjs", str(port)], env=environment, stdout=subprocess.PIPE
    ) as node:
        node.stdout.readline()
        try:
            yield f"http://127.0.0.1:{port}/", node.pid
        finally:
            node.kill()


class Wave(NamedTuple):
    """What one batch of matches took: the server's CPU time, wall time and each move's latency."""

    cpu: float
    seconds: float
    latencies: list[float]


def cpu_seconds(pids):
    """Returns the processes' total CPU time. On Linux `~pid << 3 | 2` is the id of a process's CPU clock."""
    return sum(time.clock_gettime(~pid << 3 | 2) for pid in pids)


async def play_wave(matches, pids, pause=0.0, max_moves=None):
    """Plays connected matches at once, each with `pause` seconds between its moves."""
    latencies = []

    async def play(match):
        for turn in range(max_moves or 10**6):
            if pause:
                await asyncio.sleep(random.uniform(0, pause) if turn == 0 else pause)
            sent = time.perf_counter()
            going = await match.move()
            latencies.append(time.perf_counter() - sent)
            if not going:
                break

    cpu, start = cpu_seconds(pids), time.perf_counter()
    await asyncio.gather(*map(play, matches))
    return Wave(cpu_seconds(pids) - cpu, time.perf_counter() - start, latencies)


async def wave(new_match, pids, count=200, **pace):
    matches = [await new_match().connect() for _ in range(count)]
    result = await play_wave(matches, pids, **pace)
    await asyncio.gather(*(socket.close() for match in matches for socket in match.sockets))
    return result
