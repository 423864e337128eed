"""Measures whether pages slow down as matches pile up, by copying a real match's rows a million times."""

import shutil
import sqlite3
import tempfile
import time
from contextlib import closing
from statistics import median

from tests.hosting import Server, play_out, quick_match

# Each copy of the one finished match gets players of its own, but for every hundredth, which is our guest's.
COPIES = """
CREATE TEMP TABLE copies AS WITH RECURSIVE counted(i) AS (SELECT {low} UNION ALL SELECT i + 1 FROM counted
  WHERE i + 1 < {high}) SELECT i, hex(randomblob(8)) AS id FROM counted;
INSERT INTO series SELECT c.id, kind, 1, c.id, c.id, outcomes FROM copies c, series s WHERE s.id = '{match}';
INSERT INTO matches (id, series, ruleset, seed, clock, starts_at)
  SELECT c.id, c.id, ruleset, seed, clock, starts_at
  FROM copies c, matches m WHERE m.id = '{match}';
INSERT INTO entries SELECT c.id, n, kind, seat, detail, at
  FROM copies c, entries WHERE match = '{match}' ORDER BY 1;
INSERT INTO seats (match, seat, player, rating, rematch, reveal, over, created_at)
  SELECT c.id, seat, iif(i % 100 OR seat, 'p' || (i / 10 * 2 + seat), '{me}'), rating, 0, 0, 1, i
  FROM copies c, seats WHERE match = '{match}';
INSERT INTO players (id, name, program, banned, created_at, seen_at)
  SELECT 'p' || (i / 5), 'Guest', 0, 0, unixepoch(), unixepoch() FROM copies WHERE i % 5 = 0;
INSERT INTO ratings SELECT 'p' || (i / 5), 'territory', 25 + random() % 1000 / 100.0, 3, 10
  FROM copies WHERE i % 5 = 0;
"""


async def archive():
    with tempfile.TemporaryDirectory() as folder:
        small, large = f"{folder}/small.db", f"{folder}/large.db"
        with Server(small) as server:
            me, rival = server.guest(), server.guest()
            match, player = quick_match(me, rival), me.get("me")["id"]
            play_out([me.socket(match), rival.socket(match)])
        for database, low, high in (small, 0, 100_000), (large, 100_000, 1_000_000):
            if low:
                shutil.copy(small, large)
            with closing(sqlite3.connect(database)) as connection:
                connection.executescript("PRAGMA cache_size = -2000000; PRAGMA synchronous = OFF;")
                connection.executescript(COPIES.format(low=low, high=high, match=match, me=player))
        with Server(small) as few, Server(large) as many:
            for label, path in {"home": "", "history": f"players/{player}", "leaderboard": "leaders"}.items():
                pairs = [[_milliseconds(me.at(server), path) for server in (few, many)] for _ in range(50)]
                before, after = map(median, zip(*pairs, strict=True))
                times = f"{before:.1f} ms at 100,000 matches, {after:.1f} at a million"
                print(f"{label:12} {times}: {after / before:.2f} ×")


def _milliseconds(client, path):
    start = time.perf_counter()
    client.request("GET", path).raise_for_status()
    return 1000 * (time.perf_counter() - start)
