"""Stores players' decks and fields. They are saved as they are, and checked only when they are read."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from taisen.play.errors import NotNow, Stale
from taisen.server.errors import NotFound
from taisen.server.store.database import insert_missing
from taisen.server.store.schema import designs

MAX_DESIGNS = 100


class Design(NamedTuple):
    """A deck or a field that a player has made. Every save adds one to its `version`."""

    id: str
    game: str
    name: str
    options: dict[str, str | int]
    deck: list[str] | None
    version: int = 1


_DESIGNS = select(*designs.c[Design._fields])


def find(connection: Connection, design_id: str) -> Design:
    if row := connection.execute(_DESIGNS.where(designs.c.id == design_id)).first():
        return Design(*row)
    raise NotFound("This deck or field does not exist, or has been deleted. Check the link.")


def of_player(connection: Connection, player: str | None) -> list[Design]:
    """Returns a player's designs, the most recently saved first."""
    theirs = _DESIGNS.where(designs.c.player == player).order_by(designs.c.saved_at.desc())
    return [Design(*row) for row in connection.execute(theirs)]


def add(connection: Connection, player: str, design: Design) -> Design:
    """Stores a design unless its id is stored already, and returns what is stored under that id."""
    others = select(func.count()).where(designs.c.player == player, designs.c.id != design.id)
    if connection.execute(others).scalar_one() >= MAX_DESIGNS:
        raise NotNow("You can keep {most} decks and fields. Delete one to make room.", most=MAX_DESIGNS)
    insert_missing(connection, designs, design._asdict() | {"player": player, "saved_at": time.time()})
    return find(connection, design.id)


def save(connection: Connection, player: str, design: Design, expected_version: int | None = None) -> Design:
    """Replaces a design and returns it with its new version.

    With `expected_version`, the design is replaced only if that is the version that is stored.
    """
    statement = update(designs).filter_by(id=design.id, player=player)
    if expected_version is not None:
        statement = statement.filter_by(version=expected_version)
    values = design._asdict() | {"version": designs.c.version + 1, "saved_at": time.time()}
    if connection.execute(statement.values(values)).rowcount:
        return find(connection, design.id)
    if connection.scalar(select(designs.c.id).filter_by(id=design.id, player=player)):
        raise Stale("This deck or field was changed elsewhere, so this older version was not saved.")
    raise _not_owned()


def remove(connection: Connection, player: str, design_id: str) -> None:
    if not connection.execute(delete(designs).filter_by(id=design_id, player=player)).rowcount:
        raise _not_owned()


def _not_owned() -> NotFound:
    return NotFound("This deck or field is not among yours. It may have been deleted.")
