"""Reading and writing without blocking the event loop. Writes that wait together are committed together."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar, TypeVarTuple

from msgspec import Struct
from sqlalchemy import Connection, Engine, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError

from taisen.play.errors import moved_on
from taisen.server.errors import no_database

T = TypeVar("T")
Args = TypeVarTuple("Args")
Bulk = Callable[[Connection, list[Any]], list[Any]]
"""Stores many items of one kind at once, and returns a result for each."""
log = logging.getLogger(__name__)

READERS = 4
GATHERING = 0.003
"""The pause after a commit, in which the next group gathers. A commit costs as much as several moves."""


class _Write(Struct):
    bulk: Bulk
    item: object
    done: asyncio.Future[Any]


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shared = engine.dialect.name != "sqlite"
        """Whether other nodes may be writing to it too."""
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writing = engine.connect()  # only ever this one: older SQLite can corrupt a WAL with two
        self._gathered: list[_Write] = []
        self._waiting = SimpleQueue[list[_Write]]()
        self._failing = False
        self.commits = self.writes = self.failures = 0
        self._writer = Thread(target=self._keep_writing, name="writer")
        self._writer.start()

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
        loop = asyncio.get_running_loop()
        if not self._gathered:
            loop.call_soon(self._hand_over)
        self._gathered.append(_Write(bulk, item, done := loop.create_future()))
        return done

    def close(self) -> None:
        self._waiting.put([])
        self._writer.join()
        self._readers.shutdown()
        self._writing.close()
        self.engine.dispose()

    def _hand_over(self) -> None:
        self._waiting.put(self._gathered)
        self._gathered = []

    def _keep_writing(self) -> None:
        """Commit all that waits, again and again, up to the empty list that closing puts there."""
        closed = False
        while not closed:
            waiting = [self._waiting.get(), *(self._waiting.get() for _ in range(self._waiting.qsize()))]
            closed = not waiting[-1]
            if group := list(chain.from_iterable(waiting)):
                results = self._commit(group)
                with suppress(RuntimeError):  # the event loop has ended, so nobody waits
                    group[0].done.get_loop().call_soon_threadsafe(_settle, results)
                time.sleep(GATHERING)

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


def _settle(results: list[tuple[_Write, object]]) -> None:
    for write, result in results:
        if write.done.cancelled():
            continue
        if isinstance(result, Exception):
            write.done.set_exception(result)
        else:
            write.done.set_result(result)


def insert_missing(connection: Connection, table: Table, row: dict[str, Any]) -> None:
    """Insert a row unless its key is there already."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    connection.execute(dialect.insert(table).on_conflict_do_nothing(), row)


def insert_rows(connection: Connection, table: Table, rows: list[tuple[object, ...]]) -> None:
    """Insert whole rows of plain values through the driver, which spares binding each of them by name."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    names, marks = ", ".join(table.c.keys()), ", ".join([mark] * len(table.c))
    connection.exec_driver_sql(f"INSERT INTO {table.name} ({names}) VALUES ({marks})", rows)


def _run_each(
    connection: Connection, jobs: list[tuple[Callable[..., object], tuple[object, ...]]]
) -> list[object]:
    return [job(connection, *args) for job, args in jobs]
