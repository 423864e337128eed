"""Copies a whole site, to a backup file or into another database."""

import sqlite3
from pathlib import Path

from sqlalchemy import delete, insert, select

from taisen.core import InvalidInput
from taisen.server.store.backends import sqlite
from taisen.server.store.connecting import explain_errors, locate, open_engine
from taisen.server.store.schema import metadata, players, site

_ROWS_PER_INSERT = 5_000


def back_up(database: str, target: Path) -> None:
    """Copies a SQLite site to a new file and checks the copy. On any failure no file is left."""
    source = _site_file(database)
    if target.exists():
        raise InvalidInput("{path} exists already. Choose a new name.", path=target)
    partial = target.with_name(f"{target.name}.partial")
    try:
        sqlite.copy_file(source, partial)
        sqlite.check_integrity(partial)
        partial.rename(target)
    except OSError as error:
        raise InvalidInput("No backup was saved: {cause}", cause=f"{target}: {error.strerror}") from None
    except sqlite3.OperationalError as error:
        raise InvalidInput("No backup was saved: {cause}", cause=str(error)) from None
    except sqlite3.DatabaseError as error:
        raise InvalidInput(
            "No backup was saved, because {path} is corrupt: {cause}", path=source, cause=str(error)
        ) from None
    finally:
        if partial.exists():
            partial.unlink()


def move_site(database: str, target: str) -> int:
    """Copies every row of a SQLite site into an empty database, all or none. Returns the number of rows."""
    _site_file(database)
    copied = 0
    with (
        explain_errors(),
        open_engine(database) as old,
        open_engine(target) as new,
        old.connect() as source,
        new.begin() as destination,
    ):
        if destination.execute(select(players).limit(1)).first():
            raise InvalidInput("The target database holds a site already. Use an empty one.")
        destination.execute(delete(site))
        for table in metadata.sorted_tables:
            for rows in source.execute(select(table)).mappings().partitions(_ROWS_PER_INSERT):
                destination.execute(insert(table), [dict(row) for row in rows])
                copied += len(rows)
    return copied


def _site_file(database: str) -> Path:
    """Returns the SQLite file that `database` names, which must hold a site."""
    path = locate(database)
    if not isinstance(path, Path):
        raise InvalidInput("This command reads a SQLite file. For PostgreSQL, use pg_dump.")
    with explain_errors():
        if not path.is_file():
            raise InvalidInput("There is no database at {path}.", path=path)
        sqlite.require_site(path)
    return path
