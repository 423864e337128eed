"""Opening, backing up and moving databases that are foreign, corrupt, read-only or set up unusually."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from taisen import InvalidInput
from taisen.server.store.backup import back_up, move_site
from taisen.server.store.connecting import open_engine

FIRST_FORMAT = Path(__file__).parents[2] / "data" / "first-format.sql"


def open_and_close(database):
    with open_engine(str(database)):
        pass


def write_sqlite(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def site(tmp_path):
    """A SQLite file with an empty site."""
    open_and_close(path := tmp_path / "taisen.db")
    return path


@pytest.fixture
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


@pytest.mark.parametrize("revision", [None, "0002", "9f3a"])
def test_another_programs_sqlite_file_is_refused_untouched(site, tmp_path, revision):
    (folder := tmp_path / "other").mkdir()
    other = folder / "addresses.db"
    write_sqlite(other, "CREATE TABLE players (name)")
    if revision:
        write_sqlite(other, f"CREATE TABLE alembic_version AS SELECT '{revision}' AS version_num")
    before = contents(folder), other.stat().st_mode
    for use in (
        lambda: open_and_close(other),
        lambda: move_site(str(other), str(folder / "new.db")),
        lambda: move_site(str(site), str(other)),
        lambda: back_up(str(other), folder / "copy.db"),
    ):
        with pytest.raises(InvalidInput, match=r"addresses\.db is not a Taisen database"):
            use()
    assert (contents(folder), other.stat().st_mode) == before


@pytest.mark.parametrize(
    "database",
    [
        ":memory:",
        "sqlite://",
        "sqlite:///:memory:",
        "sqlite://folder/taisen.db",
        "sqlite:///taisen.db?timeout=soon",
        "postgresql:/taisen",
        "postgresql://localhost:port/taisen",
        "host=localhost dbname=taisen",
        "~nobody-at-all/taisen.db",
    ],
)
def test_a_value_that_names_no_database_is_refused_and_makes_no_file(database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InvalidInput, match="A database is a file's path"):
        open_and_close(database)
    assert contents(tmp_path) == {}


def test_a_folder_is_no_database(tmp_path):
    with pytest.raises(InvalidInput, match="not a Taisen database"):
        open_and_close(tmp_path)


def test_a_read_only_sqlite_file_is_refused(site):
    with site.open("r+b") as file:  # file permissions do not bind root, but this header field does
        file.seek(18)
        file.write(b"\x03")
    with pytest.raises(InvalidInput, match="readonly database"):
        open_and_close(site)


@pytest.mark.parametrize(
    ("query", "cause"),
    [("options=-c%20default_transaction_read_only%3Don", "read-only"), ("colour=red", "colour")],
)
def test_a_postgresql_url_that_cannot_serve_is_refused(postgres, query, cause):
    open_and_close(database := postgres.new_database())
    with pytest.raises(InvalidInput, match=cause):
        open_and_close(f"{database}?{query}")


def test_a_sql_ascii_database_stores_any_text_and_a_latin_one_is_refused(postgres):
    with open_engine(postgres.new_database("SQL_ASCII")) as engine, engine.begin() as connection:
        connection.execute(text("CREATE TABLE names (name text)"))
        connection.execute(text("INSERT INTO names VALUES (:name)"), {"name": "はな🌸"})
        assert connection.scalar(text("SELECT name FROM names")) == "はな🌸"
    with pytest.raises(InvalidInput, match="encoding is LATIN1"):
        open_and_close(postgres.new_database("LATIN1"))


def test_a_corrupt_database_is_neither_backed_up_nor_moved(site, tmp_path):
    with closing(sqlite3.connect(site)) as database:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'rulesets'"
        page, size = database.execute(query).fetchone()
    with site.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    (folder := tmp_path / "backups").mkdir()
    with pytest.raises(InvalidInput, match=r"No backup was saved, because .*taisen\.db is corrupt"):
        back_up(str(site), folder / "copy.db")
    assert contents(folder) == {}
    with pytest.raises(InvalidInput, match="malformed"):
        move_site(str(site), str(tmp_path / "new.db"))


def test_a_backup_into_a_missing_folder_names_the_cause(site, tmp_path):
    with pytest.raises(InvalidInput, match=r"copy\.db: No such file or directory"):
        back_up(str(site), tmp_path / "missing" / "copy.db")


@pytest.mark.usefixtures("usual_umask")
@pytest.mark.parametrize("from_first_release", [False, True])
def test_only_the_owner_can_read_a_database_and_its_copies(tmp_path, from_first_release):
    path = tmp_path / "site [1].db"
    expected = {path.name, f"{path.name}-wal", f"{path.name}-shm", "copy.db"}
    if from_first_release:
        write_sqlite(path, FIRST_FORMAT.read_text(encoding="utf-8"))
        (tmp_path / f"{path.name}.before-0000-upgrade").touch()
        expected |= {f"{path.name}.before-0000-upgrade", f"{path.name}.before-0001-upgrade"}
    with open_engine(str(path)):
        back_up(str(path), tmp_path / "copy.db")
        modes = {file.name: file.stat().st_mode & 0o777 for file in tmp_path.glob("*.db*")}
    del modes[f"{path.name}.lock"]
    assert modes == dict.fromkeys(expected, 0o600)


def test_a_database_that_the_host_shared_with_a_group_stays_shared(site):
    site.chmod(0o640)
    open_and_close(site)
    assert site.stat().st_mode & 0o777 == 0o640


def test_sqlite_flushes_each_commit_to_the_drive(site):
    with open_engine(str(site)) as engine, engine.connect() as connection:
        settings = [connection.scalar(text(f"PRAGMA {name}")) for name in ("synchronous", "fullfsync")]
    assert settings == [2, 1]
