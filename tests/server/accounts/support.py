"""Steps that the tests of accounts share."""

from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import create_engine, select

from taisen.server.store.connecting import locate
from taisen.server.store.schema import metadata
from tests.hosting import Client, play, quick_match

HOST_TOKEN = "sesame"


def link_to(player):
    """Returns the secret of a new one-time link."""
    return player.post("me/transfers")["url"].rpartition("/")[2]


def second_device(player):
    return Client(player.server, player.server.stranger().post(f"transfers/{link_to(player)}")["token"])


def resign(loser, winner, match):
    """Plays the opening of a Territory match, after which `loser` resigns."""
    sockets = [loser.socket(match), winner.socket(match)]
    for _ in range(2):
        play(sockets, next(socket.state["legal"][0] for socket in sockets if socket.state["legal"]))
    assert sockets[0].ask("resign")["outcome"]
    for socket in sockets:
        socket.close()


def win_rated(winner, loser):
    resign(loser, winner, quick_match(winner, loser))


def ratings(player):
    return [(standing["rating"], standing["games"]) for standing in player.get("me/export")["ratings"]]


@contextmanager
def connect(database):
    """Opens a transaction on a site's database, beside any server that has it open."""
    location = locate(database)
    engine = create_engine(f"sqlite:///{location}" if isinstance(location, Path) else location)
    with engine.begin() as connection:
        yield connection
    engine.dispose()


def tables_with(database, text):
    """Returns the names of the tables in which this text appears anywhere."""
    with connect(database) as connection:
        tables = metadata.tables.items()
        return {name for name, table in tables if text in str(connection.execute(select(table)).all())}
