"""A site that release 0.1.0 stored opens whole. The data holds its rows, and what it answered about them."""

import json
import time
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import JSON, MetaData, create_engine

import taisen
from taisen.server.store.connecting import MIGRATIONS, locate
from tests.hosting import Client, Server, play_out

RELEASED = json.loads((Path(__file__).parents[2] / "data" / "site-0.1.0.json").read_text(encoding="utf-8"))


def store_as_released(database):
    url = locate(database) if "://" in database else f"sqlite:///{database}"
    engine, config, tables = create_engine(url), Config(), MetaData()
    config.set_main_option("script_location", str(MIGRATIONS))
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "0002")
        tables.reflect(connection)
        for name, rows in RELEASED["tables"].items():
            table = tables.tables[name]
            connection.execute(table.delete())
            for row in rows:
                values = {
                    key: column_value(table.c[key], value) for key, value in row.items() if value is not None
                }
                connection.execute(table.insert().values(values))
    engine.dispose()


def column_value(column, value):
    if column.name == "created_at":  # or the open invitation would have expired
        return time.time()
    return json.loads(value) if isinstance(column.type, JSON) else column.type.python_type(value)


def test_matches_series_ratings_and_designs_survive_and_play_goes_on(empty_database):
    store_as_released(empty_database)
    answers = RELEASED["answers"]
    with Server(empty_database) as server:
        hana, taro = Client(server, "hana"), Client(server, "taro")
        for name, released in answers.items():
            state = hana.state(released["id"])
            assert (state["n"], state["outcome"]) == (released["n"], released["outcome"]), name
            assert {key: state["match"][key] for key in released["match"]} == released["match"], name

        export = hana.get("me/export")
        assert [(rating["game"], rating["games"]) for rating in export["ratings"]] == [("territory", 2)]
        assert [design["name"] for design in export["designs"]] == ["庭"]
        record = hana.get(f"matches/{answers['casual']['id']}/record")
        assert (
            list(taisen.replay(record).scores)
            == record["outcome"]["scores"]
            == answers["casual"]["outcome"]["scores"]
        )

        history = hana.page(f"players/{export['id']}")
        assert {name for name, released in answers.items() if released["id"] in history} == {
            "quick, second leg",
            "quick rematch, resigned",
            "casual, optional second leg",
            "withdrawn invitation",
            "producer",
        }
        assert history.count("On total") == 2

        second_leg = play_out([hana.socket(answers["one screen, running second leg"]["id"])])
        assert sum(second_leg["match"]["verdict"]["scores"]) == 30
        running = answers["running producer"]["id"]
        assert play_out([hana.socket(running), taro.socket(running)])["outcome"]
