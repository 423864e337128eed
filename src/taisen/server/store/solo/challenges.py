"""Reads and writes the matches of the day's challenge, and ranks the players by them."""

import time
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection, Integer, cast, delete, func, insert, select, update

from taisen.play.career.challenge import RunMatch, points
from taisen.play.career.content import campaign, solo_game
from taisen.play.career.results import Result
from taisen.server.store import streaks
from taisen.server.store.schema import challenge_matches, players

_COLUMNS = challenge_matches.c


@dataclass(frozen=True)
class ChallengeStanding:
    rank: int
    player: str
    name: str
    played: int
    wins: int
    points: int


def played(connection: Connection, player: str | None, day: date, ranked: bool) -> list[RunMatch]:
    """Returns the player's ranked or practice matches of that day, in order."""
    query = select(*_COLUMNS["match", "won", "points"]).filter_by(player=player, day=day, ranked=ranked)
    return [RunMatch(*row) for row in connection.execute(query.order_by(_COLUMNS.number))]


def add(connection: Connection, match_id: str, *, player: str, day: date, ranked: bool, number: int) -> None:
    row = {"match": match_id, "player": player, "day": day, "ranked": ranked, "number": number}
    connection.execute(insert(challenge_matches).values(**row, created_at=time.time()))


def settle(connection: Connection, result: Result) -> None:
    """Scores a match, unless a merge has dropped its run."""
    scored = update(challenge_matches).filter_by(match=result.match)
    scored = scored.values(won=result.won, points=points(campaign(), result))
    row = connection.execute(scored.returning(*_COLUMNS["player", "day", "ranked"])).first()
    if row and row.ranked and result.counts:
        streaks.record(connection, row.player, solo_game().name, row.day)


def void(connection: Connection, match_id: str) -> None:
    """Forgets a match that the server had to abort, so that it can be played again."""
    connection.execute(delete(challenge_matches).filter_by(match=match_id))


def standings(connection: Connection, day: date, limit: int, player: str | None) -> list[ChallengeStanding]:
    """Returns the day's best ranked runs, by wins and then by points, and the player's wherever it stands."""
    wins, total = func.sum(cast(_COLUMNS.won, Integer)), func.sum(_COLUMNS.points)
    best_first = wins.desc(), total.desc()
    table = (
        select(
            func.rank().over(order_by=best_first).label("rank"),
            *players.c["id", "name"],
            func.count().label("played"),
            wins.label("wins"),
            total.label("points"),
            func.row_number().over(order_by=(*best_first, func.min(_COLUMNS.created_at))).label("line"),
        )
        .join_from(challenge_matches, players, players.c.id == _COLUMNS.player)
        .where(_COLUMNS.day == day, _COLUMNS.ranked, _COLUMNS.points.is_not(None))
        .where(~players.c.banned, ~players.c.program)
        .group_by(players.c.id)
        .subquery()
    )
    shown = select(table).where((table.c.line <= limit) | (table.c.id == player)).order_by(table.c.line)
    return [ChallengeStanding(*row[:-1]) for row in connection.execute(shown)]


def of_player(connection: Connection, player: str) -> list[dict[str, Any]]:
    query = select(*_COLUMNS["match", "day", "ranked", "won", "points"]).filter_by(player=player)
    return [row._asdict() for row in connection.execute(query.order_by(_COLUMNS.created_at))]


def on_merge(connection: Connection, owner: str, guest: str) -> None:
    """Where both have played on one day, keeps the run that began first, so that merging is no second try."""
    first_matches = select(*_COLUMNS["player", "day", "ranked"]).where(
        _COLUMNS.player.in_([owner, guest]), _COLUMNS.number == 0
    )
    begun = set()
    for player, day, ranked in connection.execute(first_matches.order_by(_COLUMNS.created_at)).all():
        if (day, ranked) in begun:
            connection.execute(delete(challenge_matches).filter_by(player=player, day=day, ranked=ranked))
        begun.add((day, ranked))
    connection.execute(update(challenge_matches).filter_by(player=guest).values(player=owner))
