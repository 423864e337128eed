"""Opening a database: connecting, keeping other servers off a SQLite file, and updating the schema."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import filelock
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from taisen.core import InvalidInput

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x7A15E2


def locate(database: str) -> URL:
    """The address for a host's `--database`: a URL, a file's path, or nothing for the user's data folder."""
    if "://" not in database:
        path = Path(database or user_data_path("taisen", appauthor=False) / "taisen.db")
        return URL.create("sqlite", database=str(path.expanduser()))
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise InvalidInput("A database is a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME.")
    return url


@contextmanager
def open_engine(database: str) -> Iterator[Engine]:
    """An engine on the current schema. Only one process at a time may have a SQLite file."""
    url = locate(database)
    with ExitStack() as stack:
        try:
            if url.get_backend_name() == "sqlite":
                path = Path(url.database or "")
                path.parent.mkdir(parents=True, exist_ok=True)
                stack.enter_context(filelock.FileLock(f"{path}.lock", timeout=0))
            engine = _connect(url)
            stack.callback(engine.dispose)
            migrate(engine)
        except filelock.Timeout:
            raise InvalidInput(
                "Another Taisen server is using {path}. Stop it, or choose another --database.",
                path=url.database,
            ) from None
        except ModuleNotFoundError:
            raise InvalidInput(
                "PostgreSQL needs its driver: install Taisen with the “postgres” extra."
            ) from None
        except (DBAPIError, OSError) as error:
            cause = str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]
            raise InvalidInput("The database cannot be opened: {cause}", cause=cause) from None
        yield engine


def _connect(url: URL) -> Engine:
    if url.get_backend_name() != "sqlite":
        return create_engine(
            url, hide_parameters=True, pool_pre_ping=True, connect_args={"connect_timeout": 3}
        )
    engine = create_engine(url, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def migrate(engine: Engine, migrations: Path = MIGRATIONS) -> None:
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    sqlite = engine.dialect.name == "sqlite"
    with engine.connect() as connection:
        if not sqlite:  # nodes that start together take turns
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        current = MigrationContext.configure(connection).get_current_revision()
        if current and current not in {script.revision for script in scripts.walk_revisions()}:
            raise InvalidInput("This database is from a newer release of Taisen. Upgrade to open it.")
        if sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if current == scripts.get_current_head():
            return
        if sqlite:
            if current:
                copy_sqlite(
                    Path(engine.url.database or ""), Path(f"{engine.url.database}.before-{current}-upgrade")
                )
            connection.exec_driver_sql("BEGIN")  # Python's driver would leave schema changes outside it
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()


def copy_sqlite(source: Path, target: Path) -> None:
    """Copy a SQLite database as of one moment, also while a server writes to it."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        live.backup(copy)
