"""The lists that lead to matches: a player's history and unfinished matches, and those to watch."""

import time
from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Select, false, func, or_, select, true, union

from taisen.play.config import MatchConfig, Mode, Seats, mode_of
from taisen.play.match import Match
from taisen.play.series import KINDS, Series
from taisen.server.store.matches.reading import SERIES_COLUMNS, load, read, read_seats, series_of
from taisen.server.store.schema import matches, rulesets, seats, series, tournaments

REMATCH_OFFER_SECONDS = 24 * 3600
"""A player's pages watch for the answer to a rematch offer in matches that are at most this old."""
OFFER_RECEIVED_SECONDS = 3600
"""A program is told of its rivals' rematch offers in matches that are at most this old."""

_LISTED_KINDS = [kind.name for kind in KINDS.values() if kind.listed]
_other_seat = seats.alias("other_seat")
_OTHER_SEAT = (_other_seat.c.match == seats.c.match) & (_other_seat.c.seat != seats.c.seat)


class HistoryItem(Struct, frozen=True):
    """A finished series, from the point of view of one of its players. It needs no replay."""

    game: str
    series: Series
    seats: Seats
    """The seats of the last leg."""
    seat: int
    played_at: float
    tournament_name: str | None

    @property
    def mode(self) -> Mode:
        return mode_of(self.seats)

    @property
    def side(self) -> int:
        """The player's seat in the first leg. At one screen, the first player's."""
        last_leg = len(self.series.matches) - 1
        return 0 if self.mode == "screen" else self.seat ^ last_leg


class UnfinishedItem(Struct, frozen=True):
    config: MatchConfig
    match: Match | None
    """`None` if the match cannot be replayed. It is still listed, and opening it ends it."""
    player: str
    started_at: float

    @property
    def seat(self) -> int:
        return self.config.seats_of(self.player)[0]

    @property
    def awaits_player(self) -> bool:
        """Whether it is the player's move, or all that is left is for them to see the result."""
        match = self.match
        return (
            match is None or match.outcome is not None or match.to_move in self.config.seats_of(self.player)
        )


def history(
    connection: Connection, player: str, limit: int, offset: int = 0, listed_only: bool = False
) -> list[HistoryItem]:
    """Returns the player's finished series, newest first."""
    query = (
        _last_legs(player)
        .add_columns(rulesets.c.game, tournaments.c.name, *SERIES_COLUMNS)
        .join(rulesets, rulesets.c.hash == matches.c.ruleset)
        .outerjoin(tournaments, tournaments.c.id == series.c.tournament)
        .where(seats.c.over == true())
    )
    if listed_only:
        query = query.where(series.c.kind.in_(_LISTED_KINDS))
    else:
        query = query.where(seats.c.result_hidden.is_not(true()))
    rows = connection.execute(query.order_by(seats.c.created_at.desc()).offset(offset).limit(limit)).all()
    held = read_seats(connection, [row.match for row in rows])
    return [
        HistoryItem(row.game, series_of(row), held[row.match], row.seat, row.created_at, row.name)
        for row in rows
        if row.match in held
    ]


def games_played(connection: Connection, player: str) -> list[str]:
    """Returns the games in which the player has had a seat, the latest first."""
    query = (
        select(rulesets.c.game)
        .join_from(seats, matches, matches.c.id == seats.c.match)
        .join(rulesets, rulesets.c.hash == matches.c.ruleset)
        .where(seats.c.player == player)
        .group_by(rulesets.c.game)
        .order_by(func.max(seats.c.created_at).desc())
    )
    return list(connection.scalars(query))


def unfinished(connection: Connection, player: str, online_only: bool = False) -> list[UnfinishedItem]:
    """Returns all the matches that the player can go on with: those awaiting them first, then the newest."""
    running = _last_legs(player).where(seats.c.over == false())
    unseen = _last_legs(player).where(seats.c.result_hidden == true())
    if online_only:
        rival_or_open = or_(_other_seat.c.player != player, _other_seat.c.player.is_(None))
        rows = connection.execute(running.where(rival_or_open, _other_seat.c.bot.is_(None)))
    else:
        rows = connection.execute(union(running, unseen))
    started_at = {row.match: row.created_at for row in rows}
    items = [
        UnfinishedItem(stored.config, stored.replay(), player, started_at[stored.config.id])
        for stored in read(connection, list(started_at))
        if stored.config.seats_of(player)
    ]
    return sorted(items, key=_urgency)


def has_rematch_offer(connection: Connection, player: str) -> bool:
    """Whether the player has lately offered a rematch that has not been answered."""
    recent = seats.c.created_at > time.time() - REMATCH_OFFER_SECONDS
    offers = select(seats.c.match).filter_by(player=player, over=True, rematch=True).where(recent)
    return connection.scalar(offers.limit(1)) is not None


def rematch_offers_received(connection: Connection, player: str) -> Sequence[str]:
    """Returns the player's recent matches in which the rival waits for an answer to a rematch offer."""
    recent = seats.c.created_at > time.time() - OFFER_RECEIVED_SECONDS
    unanswered = _other_seat.c.rematch & matches.c.rematch.is_(None)
    return connection.scalars(_last_legs(player).where(seats.c.over == true(), recent, unanswered)).all()


def watchable(connection: Connection, limit: int) -> list[Match]:
    """Returns running matches that anyone may find. They all have a clock, and so a deadline."""
    running = (
        select(matches.c.id)
        .join(series, series.c.id == matches.c.series)
        .where(matches.c.due.is_not(None), series.c.kind.in_(_LISTED_KINDS))
    )
    return load(connection, connection.scalars(running.limit(limit)).all())


def match_ids(connection: Connection, player: str, over: bool) -> Sequence[str]:
    """Returns the ids of all the player's running or finished matches, each leg apart, newest first."""
    query = _own_seats(player).where(seats.c.over == over).order_by(seats.c.created_at.desc())
    return connection.scalars(query).all()


def _own_seats(player: str) -> Select[*tuple[Any, ...]]:
    """Selects one seat of the player's in each match, although at one screen a player holds both."""
    once = or_(seats.c.seat == 0, _other_seat.c.player.is_distinct_from(player))
    return (
        select(*seats.c["match", "seat", "created_at"])
        .join(_other_seat, _OTHER_SEAT)
        .where(seats.c.player == player, once)
    )


def _last_legs(player: str) -> Select[*tuple[Any, ...]]:
    return (
        _own_seats(player)
        .join(matches, matches.c.id == seats.c.match)
        .join(series, series.c.id == matches.c.series)
        .where(series.c.last_match == seats.c.match)
    )


def _urgency(item: UnfinishedItem) -> tuple[bool, bool, float]:
    """A person who is waiting comes before the computer, which can wait for ever."""
    return not item.awaits_player, item.config.mode != "online", -item.started_at
