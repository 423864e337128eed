"""Stores the progress of series, and acts when one ends."""

from collections.abc import Sequence
from typing import Any

import msgspec
from sqlalchemy import ColumnElement, Connection, Select, bindparam, false, insert, select, update

from taisen.play.config import MatchConfig
from taisen.play.errors import stale_error
from taisen.play.series import ABORTED, CASUAL, KINDS, NO_SHOW, Kind, Series, swap_in_leg
from taisen.play.tournament.state import result_of
from taisen.server.store import pairings, ratings
from taisen.server.store.schema import matches, seats, series
from taisen.server.store.solo import settling

_RATED_KINDS = [kind.name for kind in KINDS.values() if kind.rated]
_STRICT_KINDS = [kind.name for kind in KINDS.values() if kind.strict]
_SET_OUTCOMES = update(series).where(series.c.id == bindparam("key"), series.c.last_match == bindparam("leg"))


def add_match(connection: Connection, config: MatchConfig) -> None:
    """Stores the series that a new match opens, or adds the match to its series as the second leg."""
    current = config.series
    if current.id == config.id:
        add_series(connection, [current])
        return
    at_first_leg = update(series).filter_by(id=current.id, last_match=current.matches[0])
    if connection.execute(at_first_leg.values(_progress(current))).rowcount != 1:
        raise stale_error()


def add_series(connection: Connection, opened: Sequence[Series]) -> None:
    rows = [
        {"id": each.id, "kind": each.kind.name, "legs": each.legs, "tournament": each.tournament}
        | {"first_match": each.matches[0]}
        | _progress(each)
        for each in opened
    ]
    connection.execute(insert(series), rows)


def _progress(current: Series) -> dict[str, Any]:
    return {"last_match": current.matches[-1], "outcomes": msgspec.to_builtins(current.outcomes)}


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
    if ended.tournament:
        absent_side = int(ended.result.winner == 0) if ended.result.reason == NO_SHOW else None
        pairings.settle(connection, ended.id, result_of(ended.result), absent_side)
    if ended.kind.solo:
        settling.settle(connection, last_leg, ended.result)


def running_rated(player: str | ColumnElement[Any]) -> Select[str]:
    """Returns a query for the ids of the player's unfinished rated matches."""
    return _running(player, _RATED_KINDS)


def strict_kind(connection: Connection, player: str) -> Kind | None:
    """Returns the kind of a strict series that the player is playing, if there is one."""
    name = connection.scalar(_running(player, _STRICT_KINDS).with_only_columns(series.c.kind))
    return KINDS[name] if name else None


def _running(player: str | ColumnElement[Any], kinds: Sequence[str]) -> Select[str]:
    return (
        select(seats.c.match)
        .join(matches, matches.c.id == seats.c.match)
        .join(series, series.c.id == matches.c.series)
        .where(seats.c.player == player, seats.c.over == false(), series.c.kind.in_(kinds))
    )


def make_casual(connection: Connection, match_ids: Sequence[str]) -> None:
    """Makes these matches' series unrated and unlisted, and void in any tournament."""
    theirs = select(matches.c.series).where(matches.c.id.in_(match_ids))
    for series_id in connection.scalars(theirs).all():
        pairings.settle(connection, series_id, "void")
    connection.execute(
        update(series).where(series.c.id.in_(theirs)).values(kind=CASUAL.name, tournament=None)
    )
    connection.execute(update(seats).where(seats.c.match.in_(match_ids)).values(rating=None))
