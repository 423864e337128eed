"""Connects to PostgreSQL, with timeouts so that neither a hung database nor a frozen node blocks the site."""

import time
from collections.abc import Generator
from typing import Any, TypeVar

import psycopg
from sqlalchemy import URL, Engine, create_engine, event

T = TypeVar("T")

ANSWER_TIMEOUT = 5
"""The seconds that a node waits for the answer to a statement."""
IDLE_TRANSACTION_TIMEOUT = 3
"""The seconds after which PostgreSQL ends a silent transaction, which frees the locks of a frozen node."""

_DEFAULT_PARAMETERS = {
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
}


def connect(url: URL) -> Engine:
    """Returns an engine whose statements may take any time, as migrations and bulk copies do."""
    return create_engine(
        url.set(query=_DEFAULT_PARAMETERS | dict(url.query)),
        client_encoding="utf8",  # or a SQL_ASCII database would answer with bytes
        hide_parameters=True,
        pool_pre_ping=True,
    )


def connect_with_timeouts(url: URL) -> Engine:
    """Returns an engine for serving, on which nothing waits for more than a few seconds."""
    engine = connect(url)

    @event.listens_for(engine, "do_connect")
    def open_connection(_dialect: object, _record: object, args: list[Any], options: dict[str, Any]) -> Any:
        connection = _ConnectionWithTimeout.connect(*args, **options)
        connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_TIMEOUT}s'")
        # The server would otherwise keep waiting for a lock on behalf of a node that has given up.
        connection.execute(f"SET statement_timeout = '{ANSWER_TIMEOUT + 1}s'")
        connection.commit()
        return connection

    return engine


class _ConnectionWithTimeout(psycopg.Connection[Any]):
    """Closes itself when the server does not answer in time.

    Keepalives and `statement_timeout` miss a server that hangs: its kernel still acknowledges every packet.
    """

    def wait(self, gen: Generator[Any, Any, T], *args: Any, **kwargs: Any) -> T:
        return super().wait(self._with_deadline(gen), *args, **kwargs)

    def _with_deadline(self, operation: Generator[Any, Any, T]) -> Generator[Any, Any, T]:
        """Runs one of psycopg's operations, which it resumes ten times a second even without an answer."""
        deadline = time.monotonic() + ANSWER_TIMEOUT
        try:
            waiting_for = next(operation)
            while (ready := (yield waiting_for)) or time.monotonic() < deadline:
                waiting_for = operation.send(ready)
        except StopIteration as finished:
            result: T = finished.value
            return result
        self.close()
        raise psycopg.OperationalError(f"no answer in {ANSWER_TIMEOUT} seconds")
