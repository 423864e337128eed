"""Connects to a SQLite file, checks that it is Taisen's, keeps it private and copies it."""

import glob
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import filelock
from sqlalchemy import URL, Engine, create_engine, event

from taisen.core import InvalidInput

_TAISEN_TABLES = {"alembic_version", "site", "rulesets", "entries"}
"""Tables that every version of the schema has."""
_OWNER_ONLY = 0o600


@contextmanager
def open_file(path: Path) -> Iterator[Engine]:
    """Yields an engine on a new or existing file, which no other Taisen process can open meanwhile."""
    if path.exists() and (not path.is_file() or _schema_names(path)):
        require_site(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = filelock.FileLock(f"{path.resolve()}.lock").acquire(timeout=0)
    except filelock.Timeout:
        raise InvalidInput(
            "Another Taisen server is using {path}. Stop it, or choose another --database.", path=path
        ) from None
    with lock:
        _make_private(path)
        engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
        event.listen(engine, "connect", lambda connection, _: _make_durable(connection))
        try:
            yield engine
        finally:
            engine.dispose()


def require_site(path: Path) -> None:
    """Raises `InvalidInput` unless the file holds a Taisen site."""
    if not (path.is_file() and _schema_names(path) >= _TAISEN_TABLES):
        raise InvalidInput("{path} is not a Taisen database, so it was left as it is.", path=path)


def copy_file(source: Path, target: Path) -> None:
    """Copies a database as of one moment, even while a server writes to it."""
    _make_private(target)
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
        _make_durable(copy)
        live.backup(copy)


def check_integrity(path: Path) -> None:
    """Reads the whole file, and raises `sqlite3.DatabaseError` if it is corrupt."""
    with closing(sqlite3.connect(path)) as connection:
        (result,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if result != "ok":
        raise sqlite3.DatabaseError(result.splitlines()[-1])


def _schema_names(path: Path) -> set[str]:
    with closing(sqlite3.connect(path)) as connection:
        return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


def _make_durable(connection: sqlite3.Connection) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS a plain fsync leaves the data in the drive's cache


def _make_private(path: Path) -> None:
    """Creates the file if it is missing, and hides it and its companion files from other users.

    A database holds the seeds of running matches, which give away every hidden card. SQLite gives a new
    write-ahead log the permissions of its database.
    """
    path = path.resolve()
    if not path.exists():
        path.touch(_OWNER_ONLY)
    upgrade_copies = path.parent.glob(f"{glob.escape(path.name)}.before-*-upgrade")
    for file in path, Path(f"{path}-wal"), Path(f"{path}-shm"), *upgrade_copies:
        with suppress(FileNotFoundError, PermissionError):  # only a file's owner may change its permissions
            mode = file.stat().st_mode
            if mode & stat.S_IRWXO:  # a file that is shared with just a group was set so on purpose
                file.chmod(mode & _OWNER_ONLY)
