"""Reads and writes without blocking the event loop, and commits waiting writes as one group."""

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

from taisen.play.errors import stale_error
from taisen.server.errors import no_database

T = TypeVar("T")
Args = TypeVarTuple("Args")
Bulk = Callable[[Connection, list[Any]], list[Any]]
"""Stores many items of one kind at once, and returns a result for each."""
log = logging.getLogger(__name__)

READER_THREADS = 4
PAUSE_PER_WRITE = 0.001
"""After a commit the next group collects for this long for each write of the last, up to `MAX_PAUSE`.

A commit costs as much as several moves, so a busy node waits for more of them, and a quiet one hardly waits.
"""
MAX_PAUSE = 0.010
HUNG_SECONDS = 2.0
"""A lost connection that took longer than this to fail has timed out, so the database counts as hung."""


class _Write(Struct):
    bulk: Bulk
    item: object
    done: asyncio.Future[Any]


class Database:
    """Runs queries in a pool of threads, and all writes in one thread. A failure raises `Unavailable`."""

    def __init__(self, engine: Engine) -> None:
        self.shared = engine.dialect.name != "sqlite"
        """Whether other nodes may be writing to it too."""
        self.engine = self._read_engine = engine
        if self.shared:
            from taisen.server.store.backends import postgres

            engine.dispose()  # its connections have no timeouts
            self.engine = postgres.connect_with_timeouts(engine.url)
            self._read_engine = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(READER_THREADS, "reader")
        self._write_connection = self.engine.connect()  # only one: older SQLite can corrupt a WAL with two
        self._batch: list[_Write] = []
        """The writes of this turn of the event loop, which go to the writer thread together."""
        self._batches = SimpleQueue[list[_Write]]()
        self._failing = self._hung = False
        self.commits = self.writes = self.failures = 0
        self._writer = Thread(target=self._run_writer, name="writer")
        self._writer.start()

    async def read(self, query: Callable[[Connection, *Args], T], *args: *Args) -> T:
        """Runs a query and returns its result."""

        def run() -> T:
            if self._hung:  # or each waiting read would sit out a timeout in turn
                self.failures += 1
                raise no_database()
            with self._read_engine.connect() as connection:
                return query(connection, *args)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except DBAPIError as error:
            raise self._translate(error) from None

    def write(self, job: Callable[[Connection, *Args], T], *args: *Args) -> asyncio.Future[T]:
        """Returns the job's result once committed. A job must only change rows, since it may run twice."""
        return self.write_in_bulk(_run_each, (job, args))

    def write_in_bulk(self, bulk: Bulk, item: object) -> asyncio.Future[Any]:
        """Like `write`, but `bulk` is called once for all of its items in a group."""
        loop = asyncio.get_running_loop()
        if not self._batch:
            loop.call_soon(self._submit_batch)
        self._batch.append(_Write(bulk, item, done := loop.create_future()))
        return done

    def close(self) -> None:
        self._batches.put([])
        self._writer.join()
        self._readers.shutdown()
        self._write_connection.close()
        self.engine.dispose()

    def _submit_batch(self) -> None:
        self._batches.put(self._batch)
        self._batch = []

    def _run_writer(self) -> None:
        """Commits the waiting batches as one group, again and again, until `close` sends an empty one."""
        closed = False
        while not closed:
            batches = [self._batches.get(), *(self._batches.get() for _ in range(self._batches.qsize()))]
            closed = not batches[-1]
            if group := list(chain.from_iterable(batches)):
                results = self._commit(group)
                with suppress(RuntimeError):  # the event loop has ended, so nobody waits
                    group[0].done.get_loop().call_soon_threadsafe(_resolve_futures, results)
                time.sleep(min(MAX_PAUSE, PAUSE_PER_WRITE * len(group)))

    def _commit(self, group: list[_Write]) -> list[tuple[_Write, object]]:
        """Commits a group at once or, failing that, in halves, so that a conflict fails only its write."""
        by_bulk = defaultdict(list)
        for write in group:
            by_bulk[write.bulk].append(write)
        results: list[tuple[_Write, object]] = []
        connection, started = self._write_connection, time.monotonic()
        try:
            with connection.begin():
                for bulk, writes in by_bulk.items():
                    results += zip(writes, bulk(connection, [write.item for write in writes]), strict=True)
        except Exception as error:
            # After a lost connection nothing is retried, since the commit may have gone through.
            self._hung = connection.invalidated and time.monotonic() - started > HUNG_SECONDS
            if len(group) == 1 or connection.invalidated:
                return [(write, self._translate(error)) for write in group]
            return self._commit(group[: len(group) // 2]) + self._commit(group[len(group) // 2 :])
        self._failing = self._hung = False
        self.commits += 1
        self.writes += len(group)
        return results

    def _translate(self, error: Exception) -> Exception:
        """Returns the error that the caller gets, and logs the first failure of each outage."""
        if isinstance(error, IntegrityError):
            return stale_error()
        if not isinstance(error, DBAPIError):
            return error
        if not self._failing:
            log.error("The database failed: %s", error.orig)
        self._failing = True
        self.failures += 1
        return no_database()


def _resolve_futures(results: list[tuple[_Write, object]]) -> None:
    for write, result in results:
        if write.done.cancelled():
            continue
        if isinstance(result, Exception):
            write.done.set_exception(result)
        else:
            write.done.set_result(result)


def insert_missing(connection: Connection, table: Table, row: dict[str, Any]) -> None:
    """Inserts a row unless its key is there already."""
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    connection.execute(dialect.insert(table).on_conflict_do_nothing(), row)


def insert_rows(connection: Connection, table: Table, rows: list[tuple[object, ...]]) -> None:
    """Inserts whole rows of plain values through the driver, which is faster than binding them by name."""
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    names, marks = ", ".join(table.c.keys()), ", ".join([mark] * len(table.c))
    connection.exec_driver_sql(f"INSERT INTO {table.name} ({names}) VALUES ({marks})", rows)


def _run_each(
    connection: Connection, jobs: list[tuple[Callable[..., object], tuple[object, ...]]]
) -> list[object]:
    return [job(connection, *args) for job, args in jobs]
