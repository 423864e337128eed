"""The store, on SQLite and on PostgreSQL."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import create_engine, text

import taisen
from taisen.play.changes import Join
from taisen.play.clock import Clock
from taisen.play.config import MatchConfig, Seat
from taisen.play.errors import Stale
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.play.rulesets import encode_ruleset
from taisen.server.store import matches, players, queue, ratings
from taisen.server.store.connecting import MIGRATIONS, migrate, open_engine
from taisen.server.store.database import Database
from taisen.server.store.matches import lists
from taisen.server.store.players import deletion, merging
from taisen.server.store.schema import metadata
from taisen.server.store.signals import Logged, announce
from tests.hosting import Client, Server, play, play_out, run, run_async

FIRST_FORMAT = Path(__file__).parents[2] / "data" / "first-format.sql"


@pytest.fixture
def engine(empty_database):
    with open_engine(empty_database) as opened:
        yield opened


def config_for(game="territory", **more):
    game = taisen.game(game)
    seats = Seat("a", deck=game.deck(None, 0)), Seat("b", deck=game.deck(None, 1))
    return MatchConfig.create(**{"ruleset": encode_ruleset(game), "seats": seats, "starts_at": 5.0} | more)


def test_the_migrations_build_the_schema(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize("game", taisen.catalog.GAMES)
def test_a_config_comes_back_as_it_was_and_a_ruleset_is_stored_once(engine, game):
    made = [config_for(game), config_for(game, clock=Clock(60, 2), legs=2)]
    with engine.begin() as connection:
        for config in made:
            matches.create(connection, config)
        assert [match.config for match in matches.load(connection, [made[1].id, "none", made[0].id])] == made[
            ::-1
        ]
        assert connection.scalar(text("SELECT count(*) FROM rulesets")) == 1
        assert matches.overdue(connection, 66) == [made[1].id]


def test_moves_share_a_commit_and_a_conflict_fails_only_its_own(engine):
    made = [Match.of(config_for()) for _ in range(20)]

    async def commit(database, moves):
        entries = [(match, Entry(match.n, "move", 0, move, 9.0)) for match, move in moves]
        appends = (matches.append(database, match, entry, match.after(entry)) for match, entry in entries)
        return await asyncio.gather(*appends, return_exceptions=True)

    async def scenario():
        with closing(Database(engine)) as database:
            await asyncio.gather(*(database.write(matches.create, match.config) for match in made))
            await commit(database, [(match, "R@a1") for match in made[:10]])
            assert database.commits == 2
            results = await commit(database, [(match, "R@b1") for match in made[9:]])
            assert [isinstance(result, Stale) for result in results] == [True] + 10 * [False]
            return await database.read(matches.load, [match.config.id for match in made])

    assert [match.state.moves for match in run_async(scenario())] == 10 * [["R@a1"]] + 10 * [["R@b1"]]


def test_signals_too_many_for_one_notice_arrive_whole_and_in_order(postgres):
    sent = [Logged(f"match-{n}", Entry(n, "move", 0, "R@a1", 1e9 / 3)) for n in range(500)]
    address = postgres.new_database()
    with open_engine(address) as engine, psycopg.connect(address, autocommit=True) as listener:
        listener.execute("LISTEN taisen")
        with engine.begin() as connection:
            announce(connection, sent)
        notices, received = listener.notifies(timeout=30), []
        with closing(notices):
            while len(received) < len(sent):
                received += msgspec.json.decode(next(notices).payload, type=tuple[str, list[Logged]])[1]
    assert received == sent


def test_players_are_paired_rated_merged_and_deleted(engine):
    with engine.begin() as connection:
        hana, taro, phone = (players.register(connection, name, name, False).id for name in ("h", "t", "p"))
        for player in phone, taro:
            assert queue.join(connection, player, "territory", None, 1.0) is None
        queue.pair(connection, 2.0)
        (match,) = lists.watchable(connection, 5)
        assert queue.join(connection, taro, "producer", None, 3.0) == match.config.id
        assert not queue.has_entries(connection)
        ratings.settle(connection, match.config, match.seat_of(phone))

        merging.merge(connection, hana, phone)
        assert [(row.name, row.rating) for row in ratings.leaders(connection, "territory", 5)] == [
            ("h", 1605),
            ("t", 1395),
        ]
        assert connection.scalar(text("SELECT lead FROM rivalries WHERE player = :id"), {"id": hana}) == 1
        deletion.delete_player(connection, taro)
        (kept,) = matches.load(connection, lists.match_ids(connection, hana, False))
        assert {seat.name for seat in kept.config.seats} == {"h", None}


def test_a_database_from_a_newer_release_is_refused_untouched(empty_database, engine, tmp_path):
    with engine.begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    with pytest.raises(taisen.InvalidInput, match="newer release"):
        migrate(engine)
    with engine.connect() as connection:
        assert connection.scalar(text("SELECT version_num FROM alembic_version")) == "future"


@pytest.mark.parametrize("fails", [False, True])
def test_sqlite_is_backed_up_before_a_migration_which_is_all_or_nothing(tmp_path, fails):
    def tables(path):
        with closing(sqlite3.connect(path)) as database:
            return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}

    path = tmp_path / "taisen.db"
    with open_engine(str(path)) as engine, engine.connect() as connection:
        head = connection.scalar(text("SELECT version_num FROM alembic_version"))
    later = shutil.copytree(MIGRATIONS, tmp_path / "migrations")
    (later / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', '{head}'\n"
        f"def upgrade():\n    op.execute('CREATE TABLE novelty (x)')\n    assert not {fails}\n"
    )
    before, engine = tables(path), create_engine(f"sqlite:///{path}")
    if fails:
        with pytest.raises(AssertionError):
            migrate(engine, later)
    else:
        migrate(engine, later)
    engine.dispose()
    assert tables(path) == before | (set() if fails else {"novelty"})
    assert tables(f"{path}.before-{head}-upgrade") == before


def test_a_site_stored_in_the_first_format_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript(FIRST_FORMAT.read_text(encoding="utf-8"))
    with Server(tmp_path / "old.db") as server:
        hana = Client(server, "hana")
        export = hana.get("me/export")
        assert (export["name"], [row["rating"] for row in export["ratings"]]) == ("はな", [1605])
        records = [entry["record"] for entry in export["matches"] if entry["record"]]
        assert {record["game"] for record in records if taisen.replay(record).outcome} == {
            "territory",
            "producer",
        }
        assert play_out([hana.socket(export["matches"][0]["id"])])["outcome"]


def test_a_live_backup_restores_whole_and_moves_into_postgresql(own_server, postgres, tmp_path):
    red, blue, match = own_server.pair(clock={"bank": 600})
    play([red.socket(match), blue.socket(match)], "R@a1", "R@b1")
    copy, target = tmp_path / "控え.db", postgres.new_database()
    assert run("backup", copy, "--database", own_server.database).returncode == 0
    assert "exists already" in run("backup", copy, "--database", own_server.database).stderr
    assert "Another Taisen server" in run("move", target, "--database", own_server.database).stderr
    assert run("move", target, "--database", copy).returncode == 0
    assert "holds a site already" in run("move", target, "--database", copy).stderr
    for database in copy, target:
        with Server(database) as restored:
            sockets = [red.at(restored).socket(match), blue.at(restored).socket(match)]
            assert play(sockets, "R@c1")["view"]["pieces"] == ["R@a1", "R@b1", "R@c1"]


def test_a_finish_clears_a_due_time_that_a_racing_join_has_set(engine):
    invitation = Match.of(config_for(seats=(Seat("a"), Seat()), clock=Clock(60)))
    abort = Entry(0, "finish", 0, "aborted", 6.0)

    async def scenario():
        with closing(Database(engine)) as database:
            await database.write(matches.create, invitation.config)
            await database.write(matches.update, invitation, Join(1, "b", None, 6.0))
            await matches.append(database, invitation, abort, invitation.after(abort))
            return await database.read(matches.overdue, 1e9)

    assert run_async(scenario()) == []
