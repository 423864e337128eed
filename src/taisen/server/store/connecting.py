"""Opens the database that `--database` names, and upgrades its schema."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, delete, false, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

from taisen.core import InvalidInput
from taisen.server.store.backends import sqlite
from taisen.server.store.schema import site

MIGRATIONS = Path(__file__).with_name("migrations")
_MIGRATION_LOCK = 0x7A15E2
_MEANT_AS_URL = re.compile(r"://|^(postgres|postgresql|sqlite):|^(host|dbname)=|^:memory:$")


def locate(database: str) -> Path | URL:
    """Returns the SQLite file or PostgreSQL URL for a `--database` value. An empty one means the default."""
    if not database:
        return user_data_path("taisen", appauthor=False) / "taisen.db"
    try:
        if not _MEANT_AS_URL.search(database):
            return Path(database).expanduser()
        url = make_url(database)
        if url.get_backend_name() in ("postgresql", "postgres"):
            return url.set(drivername="postgresql+psycopg")
        if url.get_backend_name() == "sqlite" and url.database and not (url.host or url.query):
            return locate(url.database)
    except (ArgumentError, RuntimeError, ValueError):
        pass
    raise InvalidInput("A database is a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME.")


@contextmanager
def open_engine(database: str) -> Iterator[Engine]:
    """Yields an engine on a writable database with the current schema."""
    location = locate(database)
    with ExitStack() as stack:
        with explain_errors():
            engine = stack.enter_context(
                sqlite.open_file(location) if isinstance(location, Path) else _open_postgres(location)
            )
            migrate(engine)
            with engine.begin() as connection:  # this deletes nothing, but fails on a read-only database
                connection.execute(delete(site).where(false()))
        yield engine


@contextmanager
def explain_errors() -> Iterator[None]:
    """Turns an error of the database or the file system into one line for the host."""
    try:
        yield
    except (ArgumentError, DBAPIError, OSError, sqlite3.Error) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error).splitlines()[0]
        raise InvalidInput("The database cannot be used: {cause}", cause=cause) from None


@contextmanager
def _open_postgres(url: URL) -> Iterator[Engine]:
    try:
        from taisen.server.store.backends import postgres
    except ImportError:
        raise InvalidInput("PostgreSQL needs its driver: install Taisen with the “postgres” extra.") from None
    engine = postgres.connect(url)
    try:
        yield engine
    finally:
        engine.dispose()


def migrate(engine: Engine, migrations: Path = MIGRATIONS) -> None:
    """Upgrades the schema in one transaction. A SQLite file is copied first."""
    config = Config()
    config.set_main_option("script_location", str(migrations).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    is_sqlite = engine.dialect.name == "sqlite"
    with engine.connect() as connection:
        if not is_sqlite:  # nodes that start together take turns
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        current = MigrationContext.configure(connection).get_current_revision()
        if current and current not in {script.revision for script in scripts.walk_revisions()}:
            raise InvalidInput("This database is from a newer release of Taisen. Upgrade to open it.")
        if is_sqlite:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if current == scripts.get_current_head():
            return
        if is_sqlite:
            if current:
                path = engine.url.database or ""
                sqlite.copy_file(Path(path), Path(f"{path}.before-{current}-upgrade"))
            connection.exec_driver_sql("BEGIN")  # Python's driver would leave schema changes outside it
        elif not current:
            _require_unicode(connection)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
        connection.commit()


def _require_unicode(connection: Connection) -> None:
    """Refuses a PostgreSQL database that could not store every name. SQL_ASCII stores UTF-8 unchanged."""
    encoding = connection.scalar(select(func.current_setting("server_encoding")))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise InvalidInput(
            "This database's encoding is {encoding}. Create one with ENCODING 'UTF8'.", encoding=encoding
        )
