"""Measures the server, on Linux.

python -m benchmarks.serving [peer others crowd memory archive requests]
"""

import asyncio
import gc
import random
import resource
import sys
import tempfile
from statistics import median, quantiles

import psutil
import uvloop

from benchmarks.serving.archive import archive
from benchmarks.serving.load import PeerMatch, TaisenMatch, peer, play_wave, wave
from benchmarks.serving.requests import requests
from tests.hosting import Server
from tests.postgres import Postgres

RUNS = 9


def serve(database=None):
    return Server(database or f"{tempfile.mkdtemp()}/taisen.db", "--no-rate-limits")


def percentile(latencies, rank):
    return 1000 * quantiles(latencies, n=100)[rank - 1]


def report(label, waves):
    """Prints the medians of all waves but the first three, which warm both runtimes up."""
    waves = waves[3:]
    cost = median(1e6 * each.cpu / len(each.latencies) for each in waves)
    rate = median(len(each.latencies) / each.seconds for each in waves)
    latencies = [latency for each in waves for latency in each.latencies]
    p99 = percentile(latencies, 99)
    print(f"{label:44} {cost:6.0f} µs of CPU a move {rate:7,.0f} moves/s   p99 {p99:5.1f} ms")
    return cost


async def beside_boardgame_io():
    """Compares CPU time a move with boardgame.io's, in waves that alternate between the servers."""
    rng = random.Random(1)
    with serve() as server, peer() as (url, pid):
        for load, runs, pace in ("flat out", RUNS, {}), ("1,000 moves/s", 3, {"pause": 0.2}):
            ours, theirs = [], []
            for _ in range(3 + runs):
                ours.append(await wave(lambda: TaisenMatch([server], rng), [server.process.pid], **pace))
                theirs.append(await wave(lambda: PeerMatch(url, rng), [pid], **pace))
            ratio = report(f"boardgame.io, in memory, {load}", theirs) / report(
                f"Taisen, SQLite, {load}", ours
            )
            print(f"  boardgame.io spends {ratio:.2f} × as much")


async def other_setups():
    """Measures Producer, PostgreSQL and two nodes."""

    async def measure(label, nodes, game="territory"):
        def new_match():
            return TaisenMatch(nodes, rng, game)

        pids = [node.process.pid for node in nodes]
        report(label, [await wave(new_match, pids, max_moves=30) for _ in range(6)])

    rng = random.Random(2)
    with serve() as server:
        await measure("Producer, SQLite, with legal moves", [server], "producer")
    with Postgres() as postgres, serve(database := postgres.new_database()) as first:
        await measure("Territory, PostgreSQL (its own CPU left out)", [first])
        with serve(database) as second:
            await measure("Territory, rivals on two nodes (both nodes)", [first, second])


async def crowd(connections=10_000, rate=1_000):
    """Measures latency with many sockets at `rate` moves a second, while bots think in six more matches."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    rng = random.Random(3)
    with serve() as server:
        process = psutil.Process(server.process.pid)
        await wave(lambda: TaisenMatch([server], rng), [process.pid], count=20)
        empty = process.memory_info().rss
        matches = [await TaisenMatch([server], rng).connect() for _ in range(connections // 2)]
        host = server.guest()
        for _ in range(6):
            host.create(["bot:master", "bot:master"], options={"field": "square15", "pieces": 12})
        gc.disable()  # the driver's own collection pauses would be timed as the server's
        played = await play_wave(matches, [process.pid], pause=len(matches) / rate, max_moves=6)
        gc.enable()
        each = (process.memory_info().rss - empty) / connections / 1000
        reached = len(played.latencies) / played.seconds
        print(
            f"{connections:,} connections, {reached:,.0f} moves/s, bots thinking:",
            f"both players see a move in {percentile(played.latencies, 50):.1f} ms (p50),",
            f"{percentile(played.latencies, 99):.1f} ms (p99); {each:.1f} KB a connection",
        )
        await asyncio.gather(*(socket.close() for match in matches for socket in match.sockets))


async def memory():
    """Shows whether memory grows as matches finish or are abandoned."""
    rng = random.Random(4)
    with serve() as server:
        sizes = []
        for _ in range(4):
            for _ in range(10):
                await wave(
                    lambda: TaisenMatch([server], rng), [server.process.pid], max_moves=rng.choice([5, 10])
                )
            sizes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
        print("MB after each 2,000 finished or abandoned matches:", *(f"{size:.0f}" for size in sizes))


if __name__ == "__main__":
    parts = {"peer": beside_boardgame_io, "others": other_setups, "crowd": crowd, "memory": memory}
    parts |= {"archive": archive, "requests": requests}
    for name in sys.argv[1:] or ["peer"]:
        uvloop.run(parts[name]())
