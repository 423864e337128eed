"""Reads tournaments from the database."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, bindparam, false, select

from taisen.play.tournament.config import TournamentConfig
from taisen.play.tournament.state import Entrant, Pairing, Phase, Tournament
from taisen.server.errors import NotFound
from taisen.server.store.schema import entrants, matches, pairings, players, seats, series, tournaments

STATE_FIELDS = "phase", "paused", "round", "ends_at"

_RUNNING_MATCH = (
    select(seats.c.match)
    .join(matches, matches.c.id == seats.c.match)
    .join(series, series.c.id == matches.c.series)
    .where(seats.c.player == bindparam("player"), seats.c.over == false())
    .where(series.c.tournament == bindparam("key"))
    .limit(1)
)
_PROGRESS = select(tournaments.c.version, _RUNNING_MATCH.scalar_subquery()).filter_by(id=bindparam("key"))


class Progress(NamedTuple):
    version: int
    match: str | None
    """The match that the player who asked is playing in the tournament."""


class Summary(NamedTuple):
    """A tournament in a list."""

    id: str
    name: str | None
    game: str
    phase: Phase
    organiser: str
    created_at: float


def progress(connection: Connection, tournament_id: str, player: str | None) -> Progress:
    if row := connection.execute(_PROGRESS, {"key": tournament_id, "player": player}).first():
        return Progress(*row)
    raise no_such_tournament()


def load(connection: Connection, tournament_id: str) -> Tournament:
    """Reads the version first and the entrants last, so that no part is older than what refers to it."""
    row = connection.execute(select(tournaments).filter_by(id=tournament_id)).first()
    if row is None:
        raise no_such_tournament()
    its_pairings = select(*pairings.c[Pairing.__struct_fields__]).filter_by(tournament=tournament_id)
    paired = connection.execute(its_pairings.order_by(pairings.c.round, pairings.c.board)).all()
    entered = connection.execute(
        select(
            *((entrants if field in entrants.c else players).c[field] for field in Entrant.__struct_fields__)
        )
        .outerjoin_from(entrants, players, players.c.id == entrants.c.player)
        .where(entrants.c.tournament == tournament_id)
        .order_by(entrants.c.number)
    )
    return Tournament(
        **{field: getattr(row, field) for field in ("id", "name", "organiser", "ruleset", "version")},
        **{field: getattr(row, field) for field in STATE_FIELDS},
        config=msgspec.convert(row.config, TournamentConfig),
        entrants=tuple(Entrant(*each) for each in entered),
        pairings=tuple(Pairing(*each) for each in paired),
    )


def due(connection: Connection, now: float) -> Sequence[str]:
    return connection.scalars(select(tournaments.c.id).where(tournaments.c.due <= now)).all()


def latest_legs(connection: Connection, series_ids: Sequence[str]) -> dict[str, str]:
    """Returns the latest match of each of these series that exists."""
    rows = connection.execute(select(series.c.id, series.c.last_match).where(series.c.id.in_(series_ids)))
    return {row.id: row.last_match for row in rows}


def of_player(
    connection: Connection, player: str, unfinished_only: bool = False, limit: int | None = None
) -> list[Summary]:
    """Returns the tournaments that the player organises or has entered, newest first."""
    query = select(*tournaments.c[Summary._fields]).order_by(tournaments.c.created_at.desc()).limit(limit)
    if unfinished_only:
        query = query.where(involving(player, "active", "paused"), tournaments.c.phase != "finished")
    else:
        query = query.where(involving(player))
    return [Summary(*row) for row in connection.execute(query)]


def involving(player: str, *statuses: str) -> ColumnElement[bool]:
    """Matches the tournaments that the player organises, or has entered with one of these statuses or any."""
    entered = select(entrants.c.tournament).filter_by(player=player)
    if statuses:
        entered = entered.where(entrants.c.status.in_(statuses))
    return (tournaments.c.organiser == player) | tournaments.c.id.in_(entered)


def no_such_tournament() -> NotFound:
    return NotFound("There is no such tournament. Check the link.")
