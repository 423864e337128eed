"""The server, on Linux: `python -m benchmarks.serving [peer others crowd memory archive requests]`."""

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


def percentile(waits, rank):
    return 1000 * quantiles(waits, n=100)[rank - 1]


def report(label, waves):
    """Print the medians of all waves but the first three, which warm both runtimes up."""
    waves = waves[3:]
    cost = median(1e6 * each.cpu / len(each.waits) for each in waves)
    rate = median(len(each.waits) / each.seconds for each in waves)
    waits = [wait for each in waves for wait in each.waits]
    print(
        f"{label:44} {cost:6.0f} µs of CPU a move {rate:7,.0f} moves/s   p99 {percentile(waits, 99):5.1f} ms"
    )
    return cost


async def side_by_side():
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


async def others():
    async def measure(label, nodes, game="territory"):
        def new_match():
            return TaisenMatch(nodes, rng, game)

        pids = [node.process.pid for node in nodes]
        report(label, [await wave(new_match, pids, most=30) for _ in range(6)])

    rng = random.Random(2)
    with serve() as server:
        await measure("Producer, SQLite, with legal moves", [server], "producer")
    with Postgres() as postgres, serve(database := postgres.new_database()) as first:
        await measure("Territory, PostgreSQL (its own CPU left out)", [first])
        with serve(database) as second:
            await measure("Territory, rivals on two nodes (both nodes)", [first, second])


async def crowd(connections=10_000, rate=1_000):
    """Every match moves at a pace that makes `rate` in all, while the computer thinks in six more."""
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
        gc.disable()  # or the driver's own collector, with all its sockets to go through, is what gets timed
        played = await play_wave(matches, [process.pid], pause=len(matches) / rate, most=6)
        gc.enable()
        each = (process.memory_info().rss - empty) / connections / 1000
        print(
            f"{connections:,} connections, {len(played.waits) / played.seconds:,.0f} moves/s, bots thinking:",
            f"both players see a move in {percentile(played.waits, 50):.1f} ms (p50),",
            f"{percentile(played.waits, 99):.1f} ms (p99); {each:.1f} KB a connection",
        )
        await asyncio.gather(*(socket.close() for match in matches for socket in match.sockets))


async def memory():
    rng = random.Random(4)
    with serve() as server:
        sizes = []
        for _ in range(4):
            for _ in range(10):
                await wave(lambda: TaisenMatch([server], rng), [server.process.pid], most=rng.choice([5, 10]))
            sizes.append(psutil.Process(server.process.pid).memory_info().rss / 1e6)
        print("MB after each 2,000 finished or abandoned matches:", *(f"{size:.0f}" for size in sizes))


if __name__ == "__main__":
    parts = {"peer": side_by_side, "others": others, "crowd": crowd, "memory": memory}
    parts |= {"archive": archive, "requests": requests}
    for name in sys.argv[1:] or ["peer"]:
        uvloop.run(parts[name]())
