"""Stores the progress of series, and acts when one ends."""

from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Connection, Select, bindparam, false, insert, select, update

from taisen.play.config import MatchConfig
from taisen.play.errors import moved_on
from taisen.play.series import ABORTED, CASUAL, KINDS, Series, swap_in_leg
from taisen.server.store import ratings
from taisen.server.store.schema import matches, seats, series

_RATED_KINDS = [kind.name for kind in KINDS.values() if kind.rated]
_SET_OUTCOMES = update(series).where(series.c.id == bindparam("key"), series.c.last_match == bindparam("leg"))


def add_match(connection: Connection, config: MatchConfig) -> None:
    """Stores the series that a new match opens, or adds the match to its series as the second leg."""
    current = config.series
    progress = {"last_match": config.id, "outcomes": msgspec.to_builtins(current.outcomes)}
    if current.id == config.id:
        row = {"id": current.id, "kind": current.kind.name, "legs": current.legs}
        connection.execute(insert(series), row | progress | {"first_match": current.matches[0]})
        return
    at_first_leg = update(series).filter_by(id=current.id, last_match=current.matches[0])
    if connection.execute(at_first_leg.values(progress)).rowcount != 1:
        raise moved_on()


def save_outcomes(connection: Connection, legs: Sequence[tuple[MatchConfig, Series]]) -> None:
    """Stores each series as it stands after its latest leg has ended, or was reopened by a takeback."""
    rows = [
        {"key": current.id, "leg": config.id, "outcomes": msgspec.to_builtins(current.outcomes)}
        for config, current in legs
    ]
    connection.execute(_SET_OUTCOMES, rows)
    for config, current in legs:
        if current.result:
            _on_series_end(connection, config, current)


def _on_series_end(connection: Connection, last_leg: MatchConfig, ended: Series) -> None:
    """Does all that follows from the end of a contest, in the transaction of the entry that ended it."""
    assert ended.result
    if ended.kind.rated and ended.result.reason != ABORTED:
        ratings.settle(connection, last_leg, swap_in_leg(last_leg.leg, ended.result).winner)


def running_rated(player: str | ColumnElement[Any]) -> Select[str]:
    """Returns a query for the ids of the player's unfinished rated matches."""
    return (
        select(seats.c.match)
        .join(matches, matches.c.id == seats.c.match)
        .join(series, series.c.id == matches.c.series)
        .where(seats.c.player == player, seats.c.over == false(), series.c.kind.in_(_RATED_KINDS))
    )


def make_casual(connection: Connection, match_ids: Sequence[str]) -> None:
    """Makes these matches' series unrated and unlisted."""
    theirs = select(matches.c.series).where(matches.c.id.in_(match_ids))
    connection.execute(update(series).where(series.c.id.in_(theirs)).values(kind=CASUAL.name))
    connection.execute(update(seats).where(seats.c.match.in_(match_ids)).values(rating=None))
