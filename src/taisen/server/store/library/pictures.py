"""Stores the pictures of packs, each under a path made from its content.

A picture is kept for as long as a pack, a match or a tournament names it.
"""

import time
from collections.abc import Collection, Mapping, Sequence

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from taisen.core.adapters.packs import STORED_FOLDER, STORED_PATH, Content
from taisen.play.errors import NotNow
from taisen.server.store.database import insert_missing
from taisen.server.store.schema import packs, pictures, rulesets, tournaments

MAX_PICTURES = 300
MAX_PLAYER_BYTES = 30_000_000
MAX_SITE_BYTES = 2_000_000_000
"""Players cost nothing to make, so their own limits alone would not protect the host's disk."""
GRACE_SECONDS = 24 * 3600
"""How long a picture that nothing names is kept. A draft that has not been sent yet may need it."""


def named_in(content: Content) -> set[str]:
    return set(STORED_PATH.findall(msgspec.json.encode(content).decode()))


def read(connection: Connection, paths: Collection[str]) -> dict[str, bytes]:
    found = connection.execute(select(*pictures.c["path", "content"]).where(pictures.c.path.in_(paths)))
    return {row.path: row.content for row in found}


def total_size(connection: Connection, paths: Collection[str]) -> int:
    return sum(connection.scalars(select(pictures.c.size).where(pictures.c.path.in_(paths))))


def missing(connection: Connection, paths: Collection[str]) -> set[str]:
    return set(paths) - set(connection.scalars(select(pictures.c.path).where(pictures.c.path.in_(paths))))


def of_player(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(pictures.c.path).filter_by(player=player)).all()


def require_room(connection: Connection, player: str, count: int, size: int = 0) -> None:
    total = func.coalesce(func.sum(pictures.c.size), 0)
    own_count, own_size = connection.execute(
        select(func.count(), total).where(pictures.c.player == player)
    ).one()
    if own_count + count > MAX_PICTURES or own_size + size > MAX_PLAYER_BYTES:
        raise NotNow(
            "You can keep {most} pictures, and {megabytes} MB of them. Those that no pack or match uses are"
            " cleared after a day.",
            most=MAX_PICTURES,
            megabytes=MAX_PLAYER_BYTES // 1_000_000,
        )
    if connection.execute(select(total)).scalar_one() + size > MAX_SITE_BYTES:
        raise NotNow("This site has no room for more pictures.")


def add(connection: Connection, player: str | None, files: Mapping[str, bytes]) -> None:
    """Stores those of the pictures that are new. The host's own have no player, and no limit."""
    new = missing(connection, files)
    if player and new:
        require_room(connection, player, len(new), sum(len(files[path]) for path in new))
    for path in sorted(new):
        row = {"path": path, "player": player, "size": len(files[path]), "content": files[path]}
        insert_missing(connection, pictures, row | {"used_at": time.time()})
    mark_used(connection, files.keys() - new)


def mark_used(connection: Connection, paths: Collection[str]) -> None:
    if paths:
        connection.execute(update(pictures).where(pictures.c.path.in_(paths)).values(used_at=time.time()))


def remove_uploads(connection: Connection, player: str | None, paths: Collection[str]) -> None:
    connection.execute(delete(pictures).where(pictures.c.player == player, pictures.c.path.in_(paths)))


def find_unused(connection: Connection) -> list[str]:
    unused = set(connection.scalars(select(pictures.c.path).where(_is_old())))
    for column in (packs.c.content, tournaments.c.ruleset, rulesets.c.content) if unused else ():
        for content in connection.scalars(select(column).where(column.contains(STORED_FOLDER))):
            unused.difference_update(STORED_PATH.findall(content))
    return sorted(unused)


def delete_unused(connection: Connection, paths: Sequence[str]) -> None:
    """Spares a picture that has been used since it was found."""
    connection.execute(delete(pictures).where(pictures.c.path.in_(paths), _is_old()))


def _is_old() -> ColumnElement[bool]:
    return pictures.c.used_at < time.time() - GRACE_SECONDS
