"""Site time: the wall clock, less all the time in which the site could not take a move.

Every deadline is stored in site time, so a gap in the heartbeat extends them all and rewrites none.
"""

import time

from sqlalchemy import Connection, select, update

from taisen.server.store.database import Database
from taisen.server.store.schema import site

BEAT = 0.4
GRACE = 1.0
"""Site time runs on for this long after a beat, and then stands still until the next."""


class SiteClock:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._stops_at = self._lost = 0.0

    def now(self) -> float:
        return min(time.time(), self._stops_at) - self._lost

    @property
    def running(self) -> bool:
        return time.time() < self._stops_at + GRACE

    async def beat(self) -> None:
        beat_at, self._lost = await self._database.write(_beat)
        self._stops_at = beat_at + GRACE


def _beat(connection: Connection) -> tuple[float, float]:
    last, lost = connection.execute(select(site.c.beat_at, site.c.lost).with_for_update()).one()
    wall = time.time()
    lost += max(0.0, wall - last - GRACE) if last else 0
    connection.execute(update(site).values(beat_at=wall, lost=lost))
    return wall, lost
