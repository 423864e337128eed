"""Measures what one player's merge, deletion or crowd of spectators costs everybody else.

python -m benchmarks.accounts
"""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sqlalchemy import insert, select

from taisen.server.store.connecting import open_engine
from taisen.server.store.schema import entries, matches, seats, series
from tests.hosting import Client, Server, play_out

MATCHES = 2000
SPECTATORS = 500


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "taisen.db", "--no-rate-limits") as server,
    ):
        owner, guest, bystander = server.guest(), server.guest(), server.guest()
        match = guest.create(["me", "me"], options={})
        play_out([guest.socket(match)])
        server.stop()
        copy_match(server.database, match)
        server.start()
        secret = owner.post("me/transfers")["url"].rpartition("/")[2]
        time_request("merge", guest, "POST", f"transfers/{secret}", bystander)
        time_request("delete", owner, "DELETE", "me", bystander)
        count_presence_messages(server)


def copy_match(database: str, match: str) -> None:
    """Stores copies of a match until there are `MATCHES` of them."""
    with open_engine(database) as engine, engine.begin() as connection:
        for key in series.c.id, matches.c.id, seats.c.match, entries.c.match:
            rows = connection.execute(select(key.table).where(key == match)).mappings().all()
            copies = [
                {name: f"{match}-{number}" if value == match else value for name, value in row.items()}
                for number in range(1, MATCHES)
                for row in rows
            ]
            connection.execute(insert(key.table), copies)


def time_request(label: str, client: Client, method: str, path: str, bystander: Client) -> None:
    """Prints how long a request takes, and the longest that another player's write waits meanwhile."""
    waits = []
    with ThreadPoolExecutor() as pool:
        request = pool.submit(time_call, client, method, path)
        while not request.done():
            waits.append(time_call(bystander, "PATCH", "me", {"name": "Bystander"}))
    longest = max(waits, default=0)
    print(f"{label} with {MATCHES} matches: {request.result():.0f} ms; others wait at most {longest:.0f} ms")


def time_call(client: Client, method: str, path: str, body: object = None) -> float:
    start = time.perf_counter()
    client.call(method, path, body)
    return 1000 * (time.perf_counter() - start)


def count_presence_messages(server: Server) -> None:
    _, _, match = server.pair()
    sockets = [server.stranger().socket(match, "social=1") for _ in range(SPECTATORS)]
    for socket in sockets:
        socket.send("ping")
        socket.next_of("pong")
    count = sum('"presence"' in text for socket in sockets for text in socket.texts)
    print(f"{SPECTATORS} spectators arriving: {count} presence messages")
    for socket in sockets:
        socket.close()


if __name__ == "__main__":
    main()
