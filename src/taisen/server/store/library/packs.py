"""Stores players' packs. They are saved with any faults that they have."""

import time
from typing import Any, NamedTuple

import msgspec
from sqlalchemy import Connection, Row, delete, func, select, update

from taisen.core.adapters.packs import CheckedPack, Content, Words
from taisen.play.errors import NotNow, Stale
from taisen.server.errors import NotFound
from taisen.server.store.database import insert_missing
from taisen.server.store.library import pictures
from taisen.server.store.schema import packs

MAX_PACKS = 20


class PackSummary(NamedTuple):
    id: str
    game: str
    version: int
    name: Words
    cards: int
    playable: bool


class StoredPack(NamedTuple):
    """Every save adds one to its `version`. `trial` is the result of the last time that bots tried it."""

    id: str
    game: str
    version: int
    player: str | None
    playable: bool
    trial: dict[str, Any] | None
    content: Content


_PACKS = select(*packs.c[StoredPack._fields])


def find(connection: Connection, pack_id: str) -> StoredPack | None:
    row = connection.execute(_PACKS.where(packs.c.id == pack_id)).first()
    return _stored(row) if row else None


def find_own(connection: Connection, player: str, pack_id: str) -> StoredPack:
    pack = find(connection, pack_id)
    if pack is None or pack.player != player:
        raise _not_owned()
    return pack


def of_player(connection: Connection, player: str) -> list[StoredPack]:
    theirs = _PACKS.where(packs.c.player == player).order_by(packs.c.saved_at.desc())
    return [_stored(row) for row in connection.execute(theirs)]


def summaries(connection: Connection, player: str | None, also: str | None = None) -> list[PackSummary]:
    """Lists a player's packs and the pack `also`, the most recently saved first."""
    listed = select(*packs.c[PackSummary._fields]).where((packs.c.player == player) | (packs.c.id == also))
    return [PackSummary(*row) for row in connection.execute(listed.order_by(packs.c.saved_at.desc()))]


def require_room(connection: Connection, player: str, pack_id: str) -> None:
    others = select(func.count()).where(packs.c.player == player, packs.c.id != pack_id)
    if connection.execute(others).scalar_one() >= MAX_PACKS:
        raise NotNow("You can keep {most} packs. Delete one to make room.", most=MAX_PACKS)


def add(connection: Connection, player: str, pack_id: str, game: str, pack: CheckedPack) -> StoredPack:
    """Stores a pack unless its id is stored already, and returns what is stored under that id."""
    require_room(connection, player, pack_id)
    row = _values(pack) | {"id": pack_id, "player": player, "game": game, "version": 1}
    insert_missing(connection, packs, row)
    return find_own(connection, player, pack_id)


def save(
    connection: Connection, player: str, pack_id: str, pack: CheckedPack, expected_version: int | None
) -> StoredPack:
    """Replaces a pack. With `expected_version`, only if that is the version that is stored."""
    old = find_own(connection, player, pack_id)
    statement = update(packs).filter_by(id=pack_id, player=player)
    if expected_version is not None:
        statement = statement.filter_by(version=expected_version)
    if not connection.execute(statement.values(_values(pack) | {"version": packs.c.version + 1})).rowcount:
        raise Stale("This pack was changed elsewhere, so this older version was not saved.")
    pictures.mark_used(connection, pictures.named_in(old.content) ^ pictures.named_in(pack.content))
    return find_own(connection, player, pack_id)


def save_trial(connection: Connection, pack_id: str, trial: dict[str, Any]) -> None:
    connection.execute(update(packs).filter_by(id=pack_id).values(trial=trial))


def remove(connection: Connection, player: str, pack_id: str) -> None:
    pictures.mark_used(connection, pictures.named_in(find_own(connection, player, pack_id).content))
    connection.execute(delete(packs).filter_by(id=pack_id))


def remove_with_pictures(connection: Connection, pack_id: str) -> None:
    """Deletes anybody's pack, and those of its pictures that its owner uploaded, even if replays use them."""
    if (pack := find(connection, pack_id)) is None:
        raise no_such_pack()
    pictures.remove_uploads(connection, pack.player, pictures.named_in(pack.content))
    connection.execute(delete(packs).filter_by(id=pack_id))


def no_such_pack() -> NotFound:
    return NotFound("This pack does not exist, or has been deleted. Check the link.")


def _not_owned() -> NotFound:
    return NotFound("This pack is not among yours. It may have been deleted.")


def _values(pack: CheckedPack) -> dict[str, Any]:
    return pack._asdict() | {"content": msgspec.json.encode(pack.content).decode(), "saved_at": time.time()}


def _stored(row: Row[Any]) -> StoredPack:
    return StoredPack(**row._asdict() | {"content": msgspec.json.decode(row.content)})
