"""Stores the keys that prove who a player is. Every key that is a secret is stored only as a hash.

A `token` belongs to one device or program. A `transfer` is a one-time link for another device. A `recovery`
code lasts until it is replaced. A `sign-in` is an issuer and a subject from OpenID Connect.
"""

import hashlib
import secrets
import time
from collections.abc import Sequence
from typing import Literal

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from taisen.server.store.players import profiles
from taisen.server.store.players.profiles import SELECT_PLAYERS, Player
from taisen.server.store.schema import keys, players

Kind = Literal["token", "transfer", "recovery", "sign-in"]
TRANSFER_SECONDS = 600

_SELECT_OWNER = SELECT_PLAYERS.join(keys, keys.c.player == players.c.id).where(
    keys.c.kind == bindparam("kind"), keys.c.key == bindparam("key"), keys.c.created_at > bindparam("oldest")
)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def register(connection: Connection, token: str, name: str, program: bool) -> Player:
    """Returns the player who has this token, and creates one if nobody has it."""
    if player := find_owner(connection, "token", token):
        return player
    player = profiles.create(connection, name, program)
    add(connection, player.id, "token", token)
    return player


def find_owner(connection: Connection, kind: Kind, secret: str) -> Player | None:
    oldest = time.time() - TRANSFER_SECONDS if kind == "transfer" else 0
    row = connection.execute(_SELECT_OWNER, _primary_key(kind, secret) | {"oldest": oldest}).first()
    return Player(*row) if row else None


def add(connection: Connection, player: str, kind: Kind, secret: str) -> None:
    row = _primary_key(kind, secret) | {"player": player, "created_at": time.time()}
    connection.execute(insert(keys), row)


def replace(connection: Connection, player: str, kind: Kind, secret: str) -> None:
    """Makes this the player's only key of its kind."""
    connection.execute(delete(keys).filter_by(player=player, kind=kind))
    add(connection, player, kind, secret)


def remove(connection: Connection, kind: Kind, secret: str) -> bool:
    """Deletes a key, and returns whether it existed."""
    return connection.execute(delete(keys).filter_by(**_primary_key(kind, secret))).rowcount == 1


def count(connection: Connection, player: str, *kinds: Kind) -> int:
    query = select(func.count()).where(keys.c.player == player, keys.c.kind.in_(kinds))
    return connection.execute(query).scalar_one()


def sign_ins(connection: Connection, player: str) -> Sequence[str]:
    return connection.scalars(select(keys.c.key).filter_by(player=player, kind="sign-in")).all()


def _primary_key(kind: Kind, secret: str) -> dict[str, object]:
    # Every secret is at least 100 random bits, so a salt or a slow hash would add nothing.
    return {"kind": kind, "key": secret if kind == "sign-in" else hashlib.sha256(secret.encode()).hexdigest()}
