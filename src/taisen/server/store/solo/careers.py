"""Reads and writes a player's career, which is one JSON value."""

from collections.abc import Callable

import msgspec
from sqlalchemy import Connection, delete, false, insert, select

from taisen.play.career.content import campaign
from taisen.play.career.state import Career
from taisen.play.series import CAREER
from taisen.server.store.schema import careers, matches, seats, series
from taisen.server.store.solo.locking import lock


def find(connection: Connection, player: str | None) -> Career | None:
    """Returns the player's career, or `None` if they have neither chosen a singer nor played."""
    stored = connection.scalar(select(careers.c.state).filter_by(player=player))
    return None if stored is None else msgspec.convert(stored, Career).fitted_to(campaign())


def load(connection: Connection, player: str | None) -> Career:
    return find(connection, player) or Career.begin(campaign())


def change(connection: Connection, player: str, changed: Callable[[Career], Career]) -> Career:
    """Stores and returns what `changed` makes of the player's career."""
    lock(connection, player)
    career = changed(load(connection, player))
    connection.execute(delete(careers).filter_by(player=player))
    connection.execute(insert(careers).values(player=player, state=msgspec.to_builtins(career)))
    return career


class RunningMatch(msgspec.Struct, frozen=True):
    id: str
    rival: str
    deck: list[str]


def running_matches(connection: Connection, player: str | None) -> list[RunningMatch]:
    """Returns the player's unfinished career matches, oldest first."""
    if player is None:
        return []
    other = seats.alias()
    query = (
        select(seats.c.match, other.c.rival, seats.c.deck)
        .join_from(seats, other, (other.c.match == seats.c.match) & other.c.rival.is_not(None))
        .join(matches, matches.c.id == seats.c.match)
        .join(series, series.c.id == matches.c.series)
        .where(seats.c.player == player, seats.c.over == false(), series.c.kind == CAREER.name)
        .order_by(seats.c.created_at)
    )
    return [RunningMatch(*row) for row in connection.execute(query)]


def on_merge(connection: Connection, owner: str, guest: str) -> None:
    if guests := find(connection, guest):
        owners = find(connection, owner)
        change(connection, owner, lambda _: owners.merged_with(guests) if owners else guests)
