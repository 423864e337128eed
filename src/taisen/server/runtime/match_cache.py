"""Keeps a match in memory in step with the database, which settles every race."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from taisen.play.changes import Join, SeatUpdate, Successor
from taisen.play.errors import Stale
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.server.errors import Unavailable
from taisen.server.store import matches
from taisen.server.store.database import Database


class MatchCache:
    """The caller makes one call at a time."""

    __slots__ = ("_database", "_on_change", "_on_stale", "deleted", "match", "stale")

    def __init__(
        self,
        match: Match,
        database: Database,
        on_change: Callable[[Match, Match], None],
        on_stale: Callable[[], None],
    ) -> None:
        """`on_change` gets the old and the new match, and only ever after the change was committed."""
        self.match = match
        self.deleted = False
        self.stale = False
        """Whether the database may hold something newer, so that the match must be read again."""
        self._database = database
        self._on_change = on_change
        self._on_stale = on_stale

    async def commit(self, change: Entry | SeatUpdate | Join | Successor) -> None:
        before = self.match
        try:
            if isinstance(change, Entry):
                after = before.after(change)
                config_changed = await matches.append(self._database, before, change, after)
                if not config_changed:
                    self._replace(after)
                    return
            else:
                await self._database.write(matches.update, before, change)
        except (Stale, Unavailable):
            # The log has moved on, or the commit went through just before the connection was lost.
            self._mark_stale()
            raise
        with suppress(Unavailable):  # the change is stored, and a stale match is read again
            await self.reload()

    async def reload(self) -> bool:
        """Reads the match from the database, and returns whether it had changed."""
        try:
            found = await self._database.read(matches.load, [self.match.config.id])
        except Unavailable:
            self._mark_stale()
            raise
        self.stale = False
        self.deleted = not found
        if not found or _version(found[0]) == _version(self.match):
            return False
        self._replace(found[0])
        return True

    async def catch_up(self, entry: Entry | None) -> None:
        """Applies an entry that another node has committed. Without one, or after a gap, it reloads."""
        if entry is None or entry.n > self.match.n or self.stale:
            with suppress(Unavailable):  # a stale match is read again
                await self.reload()
        elif entry.n == self.match.n:
            self._replace(self.match.after(entry))

    def _replace(self, match: Match) -> None:
        before, self.match = self.match, match
        self._on_change(before, match)

    def _mark_stale(self) -> None:
        self.stale = True
        self._on_stale()


def _version(match: Match) -> object:
    """Leaves out the stored outcomes, which follow from the logs and are not refreshed by each entry."""
    return match.n, replace(match.config, series=replace(match.config.series, outcomes=()))
