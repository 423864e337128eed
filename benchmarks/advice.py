"""Measures how long a hint takes on a busy server: `python -m benchmarks.advice`."""

import json
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from statistics import median

import taisen
from tests.hosting import Client, Server

DECK_TESTS = 8
PUPILS = 40
RUNS = 5
DECK_TEST = {"game": "producer", "deck": next(iter(taisen.game("producer").starter_decks.values()))}


def seat_pupil(server: Server, game: str) -> tuple[Client, str]:
    pupil = server.guest()
    return pupil, pupil.create(["me", "me"], game, options={})


def time_hint(pupil: Client, match: str) -> float:
    start = time.perf_counter()
    pupil.get(f"matches/{match}/hint")
    return time.perf_counter() - start


def start_deck_tests(players: list[Client]) -> list[HTTPConnection]:
    connections = [HTTPConnection("127.0.0.1", player.server.port) for player in players]
    for player, connection in zip(players, connections, strict=True):
        connection.request("POST", "/api/trials", json.dumps(DECK_TEST), player.headers)
    time.sleep(0.5)  # so that they have reached the workers
    return connections


def close(connections: list[HTTPConnection]) -> None:
    for connection in connections:
        connection.close()


def report(label: str, waits: list[float]) -> None:
    load = os.getloadavg()[0]
    print(f"  {label:32} median {median(waits):5.2f} s   worst {max(waits):5.2f} s   load average {load:.1f}")


def measure(server: Server, game: str) -> None:
    pupils = [seat_pupil(server, game) for _ in range(PUPILS)]
    players = [player for player, _ in pupils]
    report("alone", [time_hint(*pupil) for pupil in pupils[:RUNS]])

    waits = []
    for pupil in pupils[:RUNS]:
        close(start_deck_tests(DECK_TESTS * players[-1:]))
        waits.append(time_hint(*pupil))
    report(f"after {DECK_TESTS} abandoned deck tests", waits)

    with ThreadPoolExecutor(PUPILS) as threads:
        report(f"{PUPILS} pupils at once", list(threads.map(time_hint, *zip(*pupils, strict=True))))

    running = start_deck_tests(players)
    report(f"beside {PUPILS} pupils' deck tests", [time_hint(*pupil) for pupil in pupils[:RUNS]])
    close(running)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/taisen.db") as server:
        for game in "territory", "producer":
            print(f"A hint for the first move of {game}")
            measure(server, game)


if __name__ == "__main__":
    main()
