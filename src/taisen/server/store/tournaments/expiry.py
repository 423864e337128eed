"""Deletes the tournaments that nobody will come back to, and ends those that were left paused."""

import time

from sqlalchemy import Connection, delete, select

from taisen.play.tournament import rounds
from taisen.server.store.schema import entrants, pairings, players, tournaments
from taisen.server.store.tournaments.writing import change

IDLE_SECONDS = 30 * 24 * 3600


def expire_tournaments(connection: Connection) -> None:
    old = tournaments.c.created_at < time.time() - IDLE_SECONDS
    for tournament_id in connection.scalars(select(tournaments.c.id).where(old, tournaments.c.paused)).all():
        change(connection, tournament_id, rounds.finish)
    has_organiser = select(players).filter_by(id=tournaments.c.organiser).exists()
    entered = (
        select(entrants)
        .filter_by(tournament=tournaments.c.id)
        .join(players, players.c.id == entrants.c.player)
    )
    never_played = old & (tournaments.c.round == 0) & tournaments.c.due.is_(None)
    unwanted = select(tournaments.c.id).where(never_played | (~has_organiser & ~entered.exists()))
    for tournament_id in connection.scalars(unwanted.with_for_update()).all():
        for column in pairings.c.tournament, entrants.c.tournament, tournaments.c.id:
            connection.execute(delete(column.table).where(column == tournament_id))
