"""Records in a tournament that one of its series has ended."""

from sqlalchemy import ColumnElement, Connection, func, select, update

from taisen.play.tournament.rounds import AT_ONCE
from taisen.play.tournament.state import Result
from taisen.server.store.schema import entrants, pairings, tournaments


def settle(connection: Connection, series_id: str, result: Result, absent_side: int | None = None) -> None:
    """Stores the result unless the organiser has set one, and pauses a player who did not show up."""
    unsettled = (pairings.c.series == series_id) & pairings.c.running
    pairing = connection.execute(select(pairings).where(unsettled)).first()
    if pairing is None:
        return
    its_tournament = tournaments.c.id == pairing.tournament
    mark_changed(connection, its_tournament)
    kept = func.coalesce(pairings.c.result, result)
    connection.execute(update(pairings).where(unsettled).values(running=False, result=kept))
    if absent_side is not None:
        number = pairing.second if absent_side else pairing.first
        absent = update(entrants).filter_by(tournament=pairing.tournament, number=number, status="active")
        connection.execute(absent.values(status="paused"))
    others = select(pairings).filter_by(tournament=pairing.tournament, round=pairing.round, running=True)
    connection.execute(update(tournaments).where(its_tournament, ~others.exists()).values(due=AT_ONCE))


def mark_changed(connection: Connection, which: ColumnElement[bool]) -> None:
    """Raises the version of these tournaments, which also locks them until the commit."""
    connection.execute(update(tournaments).where(which).values(version=tournaments.c.version + 1))
