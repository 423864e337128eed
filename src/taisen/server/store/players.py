"""Players, and the keys that prove who one is. Tokens are stored only as hashes."""

import hashlib
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from taisen.play.config import new_id
from taisen.server.errors import NotFound
from taisen.server.store.schema import (
    designs,
    entries,
    keys,
    matches,
    players,
    queue,
    ratings,
    rivalries,
    seats,
)
from taisen.server.store.signals import Changed, announce

Kind = Literal["token", "transfer", "sign-in"]
TRANSFER_SECONDS = 600


class Player(NamedTuple):
    id: str
    name: str
    program: bool
    banned: bool


_PLAYERS = select(*players.c[Player._fields])
_BY_KEY = _PLAYERS.join(keys, keys.c.player == players.c.id).where(
    keys.c.kind == bindparam("kind"), keys.c.key == bindparam("key"), keys.c.created_at > bindparam("oldest")
)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def _key(kind: Kind, secret: str) -> dict[str, object]:
    return {"kind": kind, "key": secret if kind == "sign-in" else hashlib.sha256(secret.encode()).hexdigest()}


def find(connection: Connection, player: str) -> Player:
    if row := connection.execute(_PLAYERS.where(players.c.id == player)).first():
        return Player(*row)
    raise NotFound("There is no such player.")


def by_key(connection: Connection, kind: Kind, secret: str) -> Player | None:
    oldest = time.time() - TRANSFER_SECONDS if kind == "transfer" else 0
    row = connection.execute(_BY_KEY, _key(kind, secret) | {"oldest": oldest}).first()
    return Player(*row) if row else None


def add_key(connection: Connection, player: str, kind: Kind, secret: str) -> None:
    if kind == "transfer":  # a new link replaces the last
        connection.execute(delete(keys).filter_by(player=player, kind=kind))
    connection.execute(insert(keys), _key(kind, secret) | {"player": player, "created_at": time.time()})


def drop_key(connection: Connection, kind: Kind, secret: str) -> bool:
    return connection.execute(delete(keys).filter_by(**_key(kind, secret))).rowcount == 1


def sign_ins(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(keys.c.key).filter_by(player=player, kind="sign-in")).all()


def register(connection: Connection, token: str, name: str, program: bool) -> Player:
    """The player with that token, who is made if there is none."""
    if player := by_key(connection, "token", token):
        return player
    player = Player(new_id(), name, program, banned=False)
    connection.execute(insert(players), player._asdict() | {"created_at": time.time()})
    add_key(connection, player.id, "token", token)
    return player


def edit(connection: Connection, player: str, values: Mapping[str, str | bool]) -> Sequence[str]:
    """Change a player's columns. Returns the matches that should be read again."""
    find(connection, player)
    connection.execute(update(players).where(players.c.id == player).values(**values))
    return _touch_matches(connection, player)


def adopt(connection: Connection, owner: str, guest: str | None, token: str) -> Sequence[str] | None:
    """Let `token` stand for `owner`, who takes over what the device's guest had.

    Returns the matches that should be read again, or `None` if there was no guest to take over.
    """
    add_key(connection, owner, "token", token)
    if guest is None or guest == owner or sign_ins(connection, guest):
        return None
    theirs = seats.alias()
    against_owner = select(theirs).where(theirs.c.match == seats.c.match, theirs.c.player == owner).exists()
    moving = connection.scalars(select(seats.c.match).where(seats.c.player == guest, ~against_owner)).all()
    for match in set(moving):
        connection.execute(update(seats).filter_by(match=match, player=guest).values(player=owner))
    rated = connection.scalars(select(ratings.c.game).filter_by(player=owner)).all()
    for column in ratings.c.player, rivalries.c.player, rivalries.c.rival:
        new_to_owner = column.table.c.game.not_in(rated)
        connection.execute(update(column.table).where(column == guest, new_to_owner).values({column: owner}))
    connection.execute(update(designs).filter_by(player=guest).values(player=owner))
    _forget(connection, guest)
    return _touch_matches(connection, owner)


def claim_transfer(
    connection: Connection, secret: str, guest: str | None, token: str
) -> Sequence[str] | None:
    owner = by_key(connection, "transfer", secret)
    if owner is None or not drop_key(connection, "transfer", secret):
        raise expired_transfer()
    return adopt(connection, owner.id, guest, token)


def expired_transfer() -> NotFound:
    return NotFound("This link has been used or has expired. Make a new one on your other device.")


def sign_in(connection: Connection, identity: str, guest: str | None, token: str) -> Sequence[str] | None:
    """Become the identity's player or, if it has none yet, give it to the guest."""
    owner = by_key(connection, "sign-in", identity) or find(connection, guest or "")
    if identity not in sign_ins(connection, owner.id):
        add_key(connection, owner.id, "sign-in", identity)
    return adopt(connection, owner.id, guest, token)


def erase(connection: Connection, player: str) -> Sequence[str]:
    """Delete a player and the matches that were theirs alone. Rivals keep theirs, with no name in it."""
    mine = connection.scalars(select(seats.c.match).filter_by(player=player).distinct()).all()
    for match in mine:
        if connection.scalar(select(seats).where(seats.c.match == match, seats.c.player != player)) is None:
            for column in entries.c.match, seats.c.match, matches.c.id:
                connection.execute(delete(column.table).where(column == match))
    connection.execute(update(seats).filter_by(player=player).values(reveal=False, rematch=False))
    _forget(connection, player)
    announce(connection, map(Changed, mine))
    return mine


def _forget(connection: Connection, player: str) -> None:
    for column in (
        keys.c.player,
        designs.c.player,
        ratings.c.player,
        rivalries.c.player,
        rivalries.c.rival,
        queue.c.player,
        players.c.id,
    ):
        connection.execute(delete(column.table).where(column == player))


def _touch_matches(connection: Connection, player: str) -> Sequence[str]:
    running = connection.scalars(select(seats.c.match).filter_by(player=player, over=False).distinct()).all()
    announce(connection, map(Changed, running))
    return running
