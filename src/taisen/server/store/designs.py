"""Saved decks and fields. They are kept as they were left, and judged only when they are read."""

import time
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from taisen.play.errors import NotNow
from taisen.server.errors import NotFound
from taisen.server.store.schema import designs

MAX_DESIGNS = 100


class Design(NamedTuple):
    """The part of a match's terms that a player has made: a deck for a pack, or a field."""

    id: str
    game: str
    name: str
    options: dict[str, str]
    deck: list[str] | None


_DESIGNS = select(*designs.c[Design._fields])


def find(connection: Connection, design: str) -> Design:
    if row := connection.execute(_DESIGNS.where(designs.c.id == design)).first():
        return Design(*row)
    raise NotFound("This deck or field does not exist, or has been deleted. Check the link.")


def of_player(connection: Connection, player: str | None) -> list[Design]:
    """The last one saved comes first."""
    theirs = _DESIGNS.where(designs.c.player == player).order_by(designs.c.saved_at.desc())
    return [Design(*row) for row in connection.execute(theirs)]


def add(connection: Connection, player: str, design: Design) -> None:
    if connection.execute(select(func.count()).where(designs.c.player == player)).scalar_one() >= MAX_DESIGNS:
        raise NotNow("You can keep {most} decks and fields. Delete one to make room.", most=MAX_DESIGNS)
    connection.execute(insert(designs), design._asdict() | {"player": player, "saved_at": time.time()})


def save(connection: Connection, player: str, design: Design) -> None:
    theirs = update(designs).filter_by(id=design.id, player=player)
    if not connection.execute(theirs.values(design._asdict() | {"saved_at": time.time()})).rowcount:
        raise _not_theirs()


def remove(connection: Connection, player: str, design: str) -> None:
    if not connection.execute(delete(designs).filter_by(id=design, player=player)).rowcount:
        raise _not_theirs()


def _not_theirs() -> NotFound:
    return NotFound("This deck or field is not among yours. It may have been deleted.")
