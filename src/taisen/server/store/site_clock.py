"""Site time: a clock that runs only while the site can store a move.

Every deadline is stored in site time, so an outage extends them all and rewrites none. A heartbeat keeps
the time in the database. It reads the database's clock, so the nodes' own clocks need not agree, and between
beats each node counts with its monotonic clock.
"""

import time

from sqlalchemy import Connection, Double, cast, func, literal, select, update

from taisen.server.store.database import Database
from taisen.server.store.schema import site

BEAT = 0.4
"""The seconds between heartbeats."""
GRACE = 1.0
"""Site time runs on for this many seconds after a heartbeat, and then stands still until the next."""


class SiteClock:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._time_at_beat = 0.0
        self._monotonic_at_beat = float("-inf")
        self._minimum = 0.0

    def now(self) -> float:
        """Returns the site time, which never decreases."""
        return max(self._minimum, self._time_at_beat + min(self._since_beat(), GRACE))

    @property
    def running(self) -> bool:
        """Whether a heartbeat was stored lately."""
        return self._since_beat() < 2 * GRACE

    async def beat(self) -> None:
        """Stores a heartbeat, and sets this clock by it."""
        reading = await self._database.write(_beat)
        self._minimum = self.now()
        self._time_at_beat, self._monotonic_at_beat = reading

    def _since_beat(self) -> float:
        return time.monotonic() - self._monotonic_at_beat


def _beat(connection: Connection) -> tuple[float, float]:
    """Advances the stored time. Returns the site time, and the monotonic time at which it was read."""
    if connection.dialect.name == "sqlite":
        wall_clock = cast(literal(time.time()), Double)
    else:
        wall_clock = cast(func.extract("epoch", func.clock_timestamp()), Double)
    query = select(wall_clock, site.c.beat_at, site.c.lost)
    # If the row is locked, another node is storing the heartbeat. That node may be frozen, so do not wait.
    locked_row = connection.execute(query.with_for_update(skip_locked=True)).first()
    wall_time, last_beat, lost = locked_row or connection.execute(query).one()
    read_at = time.monotonic()
    if last_beat:
        # An outage, or a clock set forward or back, advances site time by no more than the grace.
        gap = wall_time - last_beat
        lost += gap - min(abs(gap), GRACE)
    if locked_row:
        connection.execute(update(site).values(beat_at=wall_time, lost=lost))
    return wall_time - lost, read_at
