"""Measures how long the start of a large tournament's round holds up a move in another match.

python -m benchmarks.tournaments [PLAYERS] [GAME]

Every player's phone is simulated. It follows the tournament as the page does, and when it is paired it loads
its match's page and opens the socket. The same is measured during the break before, for comparison.
Beside the wall time stands the CPU time that the server spent during the move, which other programs on the
machine distort less.
"""

import asyncio
import json
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from statistics import median

import httpx2
import psutil

from benchmarks.serving.load import open_socket
from tests.hosting import Server
from tests.server.tournaments.support import Event

ROUNDS = 2
QUIET_SECONDS = 4
MOVE_INTERVAL = 0.01


def main(players: int, game: str) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "taisen.db", "--no-rate-limits") as server,
        ProcessPoolExecutor(1) as pool,  # the phones must not share an interpreter with the stopwatch
    ):
        event = Event(server, players, game, options={}, rounds=ROUNDS + 1, pause=3600)
        event.command("start")
        event.organiser.page(f"m/{event.games(1)[0][2]}")  # a template is compiled at its first use
        event.first_seats_win(1)
        headers = [player.headers for player in event.players.values()]
        bystander = Bystander(server)
        for number in range(2, ROUNDS + 2):
            event.until(phase="break")
            phones = pool.submit(run_phones, server.url, event.path, headers)
            quiet_until = time.monotonic() + QUIET_SECONDS
            before = bystander.move_until(lambda until=quiet_until: time.monotonic() > until)
            started, cpu = time.monotonic(), bystander.server_cpu()
            with ThreadPoolExecutor() as organiser:
                organiser.submit(event.command, "skip-break")
                during = bystander.move_until(phones.done)
            assert phones.result() == players // 2
            print(
                f"round {number}: {players} players seated in {time.monotonic() - started:.1f} s"
                f" ({bystander.server_cpu() - cpu:.1f} s of the server's CPU);"
                f"\n  another match's moves: {summary(during)}\n  in the break before: {summary(before)}"
            )
            event.first_seats_win(number)


def summary(waits: list[tuple[float, float]]) -> str:
    wall, cpu = zip(*waits, strict=True)
    return (
        f"median {1000 * median(wall):.0f} ms, worst {1000 * max(wall):.0f} ms (CPU {1000 * max(cpu):.0f} ms)"
    )


class Bystander:
    """A player at one screen who makes a move and takes it back, over and over."""

    def __init__(self, server: Server) -> None:
        self.player = server.guest()
        self.process = psutil.Process(server.process.pid)

    def server_cpu(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def move_until(self, done) -> list[tuple[float, float]]:
        """Returns the seconds that each move or takeback took, by the wall and by the server's CPU."""
        socket, waits = self.player.socket(self.player.create(["me", "me"])), []
        while not done():
            start, cpu = time.perf_counter(), self.server_cpu()
            answer = socket.ask("undo") if len(waits) % 2 else socket.move("R@a1")
            waits.append((time.perf_counter() - start, self.server_cpu() - cpu))
            assert answer["type"] == "state", answer
            time.sleep(MOVE_INTERVAL)
        socket.close()
        return waits


def run_phones(url: str, path: str, headers: list[dict[str, str]]) -> int:
    """Returns the number of matches that the phones went to."""

    async def run_all() -> set[str | None]:
        return set(await asyncio.gather(*(run_phone(url, path, each) for each in headers)))

    return len(asyncio.run(run_all()) - {None})


async def run_phone(url: str, path: str, headers: dict[str, str]) -> str | None:
    """Returns the phone's match once its table has arrived, or `None` if it has the bye."""
    async with httpx2.AsyncClient(
        base_url=url, headers=headers, trust_env=False, verify=False, timeout=60
    ) as http:
        progress = {"phase": "break"}
        while progress["phase"] != "round":
            await asyncio.sleep(random.uniform(1, 2))
            progress = (await http.get(f"api/{path}/progress")).json()
        if match := progress["match"]:
            for address in f"m/{match}", "api/me/alerts", f"api/{path}/progress":
                (await http.get(address)).raise_for_status()
            socket = await open_socket(
                f"{url}api/matches/{match}/socket?legal=1&social=1", additional_headers=headers
            )
            assert json.loads(await socket.recv())["seat"] is not None
            await socket.close()
        return match


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 256, sys.argv[2] if sys.argv[2:] else "territory")
