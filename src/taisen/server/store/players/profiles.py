"""Creates, finds and edits the row of a player."""

import re
import time
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from taisen.core import Phrase
from taisen.core.translation import LANGUAGES
from taisen.play.config import new_id
from taisen.play.errors import Forbidden
from taisen.server.errors import NotFound
from taisen.server.store.schema import players
from taisen.server.store.signals import PlayerChanged, announce
from taisen.server.store.tournaments import accounts as tournaments


class Player(NamedTuple):
    id: str
    name: str
    program: bool
    banned: bool
    seen_at: float
    """When the player last made a request, to within a day."""


SELECT_PLAYERS = select(*players.c[Player._fields])


def guest_name(number: str, language: str) -> str:
    """Returns the name that a player has until they choose one."""
    return Phrase("Guest {number}", number=number).say(language)


GUEST_NAME = "^({})$".format("|".join(guest_name("[0-9]{4}", language) for language in LANGUAGES))
"""Matches the names that `guest_name` gives."""


def is_guest_name(name: str) -> bool:
    return re.match(GUEST_NAME, name) is not None


def create(connection: Connection, name: str, program: bool) -> Player:
    player = Player(new_id(), name, program, banned=False, seen_at=time.time())
    connection.execute(insert(players), player._asdict() | {"created_at": player.seen_at})
    return player


def find(connection: Connection, player: str) -> Player:
    if row := connection.execute(SELECT_PLAYERS.where(players.c.id == player)).first():
        return Player(*row)
    raise no_such_player()


def no_such_player() -> NotFound:
    return NotFound("There is no such player.")


def refuse_if_banned(player: Player) -> None:
    if player.banned:
        raise Forbidden("The host has barred this player.")


def edit(connection: Connection, player: str, values: Mapping[str, str | bool]) -> PlayerChanged:
    """Renames, bans or unbans a player, and tells the other nodes."""
    find(connection, player)
    connection.execute(update(players).filter_by(id=player).values(**values))
    tournaments.on_rename(connection, player)
    if values.get("banned"):
        tournaments.on_ban(connection, player)
    change = PlayerChanged(player, successor=None if values.get("banned") else player)
    announce(connection, [change])
    return change


def record_visit(connection: Connection, player: str) -> None:
    connection.execute(update(players).filter_by(id=player).values(seen_at=time.time()))
