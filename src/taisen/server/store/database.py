"""Reading and writing without blocking the event loop. Writes that wait together are committed together."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar, TypeVarTuple

from sqlalchemy import Connection, Engine, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from taisen.server.refusals import moved_on, no_database

T = TypeVar("T")
Args = TypeVarTuple("Args")
Bulk = Callable[[Connection, list[Any]], list[Any]]
"""Stores many items of one kind at once, and returns a result for each."""
log = logging.getLogger(__name__)

READERS = 4
GATHERING = 0.003
"""The pause after a commit, in which the next group gathers. A commit costs as much as several moves."""


class _Write(NamedTuple):
    bulk: Bulk
    item: object
    done: asyncio.Future[Any]


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name != "sqlite"
        """Whether other nodes may be writing to it too."""
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = ThreadPoolExecutor(1, "writer")
        self._writing = engine.connect()  # only ever this one: older SQLite can corrupt a WAL with two
        self._waiting: list[_Write] = []
        self._committing: asyncio.Task[None] | None = None
        self._failing = False
        self.commits = self.writes = self.failures = 0

    async def read(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        def run() -> T:
            with self.engine.connect() as connection:
                return query(connection, *args)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except DBAPIError as error:
            raise self._refusal(error) from None

    def write(self, job: Callable[[Connection, *Args], T], *args: *Args) -> asyncio.Future[T]:
        """The job's result, once committed. A job may run again after a rollback: it only touches rows."""
        return self.write_in_bulk(_run_each, (job, args))

    def write_in_bulk(self, bulk: Bulk, item: object) -> asyncio.Future[Any]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(bulk, item, done))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_waiting())
        return done

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._writing.close()
        self.engine.dispose()

    async def _commit_waiting(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            results = await asyncio.get_running_loop().run_in_executor(self._writer, self._commit, group)
            for write, result in results:
                if write.done.cancelled():
                    continue
                if isinstance(result, Exception):
                    write.done.set_exception(result)
                else:
                    write.done.set_result(result)
            await asyncio.sleep(GATHERING)
        self._committing = None

    def _commit(self, group: list[_Write]) -> list[tuple[_Write, object]]:
        """Commit a group at once or, failing that, in halves, so that a conflict fails only its write."""
        by_bulk = defaultdict(list)
        for write in group:
            by_bulk[write.bulk].append(write)
        results: list[tuple[_Write, object]] = []
        try:
            with self._writing.begin():
                for bulk, writes in by_bulk.items():
                    results += zip(writes, bulk(self._writing, [write.item for write in writes]), strict=True)
        except Exception as error:
            if len(group) == 1:
                return [(group[0], self._refusal(error) if isinstance(error, DBAPIError) else error)]
            return self._commit(group[: len(group) // 2]) + self._commit(group[len(group) // 2 :])
        self._failing = False
        self.commits += 1
        self.writes += len(group)
        return results

    def _refusal(self, error: DBAPIError) -> Exception:
        if isinstance(error, IntegrityError):
            return moved_on()
        if not self._failing:
            log.error("The database failed: %s", error.orig)
        self._failing = True
        self.failures += 1
        return no_database()


def insert_missing(connection: Connection, table: Table, row: dict[str, Any]) -> None:
    """Insert a row unless its key is there already."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    connection.execute(dialect.insert(table).on_conflict_do_nothing(), row)


def _run_each(
    connection: Connection, jobs: list[tuple[Callable[..., object], tuple[object, ...]]]
) -> list[object]:
    return [job(connection, *args) for job, args in jobs]
