"""Copying a whole site: to a backup file, or into another database."""

import sqlite3
from pathlib import Path

from sqlalchemy import delete, insert, select

from taisen.core import InvalidInput
from taisen.core.errors import error_at
from taisen.server.store.engine import copy_sqlite, locate, open_engine
from taisen.server.store.schema import metadata, players, site


def back_up(database: str, target: Path) -> None:
    if target.exists():
        raise InvalidInput("{path} exists already. Choose a new name.", path=target)
    try:
        copy_sqlite(_existing_file(database), target)
    except sqlite3.Error as error:
        target.unlink(missing_ok=True)
        raise error_at(target, str(error)) from None


def move_site(database: str, target: str) -> int:
    """Copy every row, all or none. Returns how many there were."""
    _existing_file(database)
    copied = 0
    with (
        open_engine(database) as old,
        open_engine(target) as new,
        old.connect() as source,
        new.begin() as sink,
    ):
        if sink.execute(select(players).limit(1)).first():
            raise InvalidInput("The target database holds a site already. Use an empty one.")
        sink.execute(delete(site))
        for table in metadata.sorted_tables:
            for rows in source.execute(select(table)).mappings().partitions(5_000):
                sink.execute(insert(table), [dict(row) for row in rows])
                copied += len(rows)
    return copied


def _existing_file(database: str) -> Path:
    url = locate(database)
    if url.get_backend_name() != "sqlite":
        raise InvalidInput("This command reads a SQLite file. For PostgreSQL, use pg_dump.")
    if not (path := Path(url.database or "")).is_file():
        raise InvalidInput("There is no database at {path}.", path=path)
    return path
