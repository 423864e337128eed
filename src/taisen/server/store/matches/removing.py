"""Deletes matches, and ends those that this release cannot play."""

from collections.abc import Sequence

from msgspec.structs import astuple
from sqlalchemy import Connection, and_, delete, false, or_, select, update

from taisen import catalog
from taisen.core import Outcome
from taisen.play.log import Entry
from taisen.play.series import ABORTED
from taisen.server.store.database import insert_rows
from taisen.server.store.matches.reading import StoredMatch, read
from taisen.server.store.matches.series import save_outcomes
from taisen.server.store.schema import entries, matches, reviews, rulesets, seats, series
from taisen.server.store.signals import Changed, announce


def remove(connection: Connection, match_ids: Sequence[str]) -> None:
    """Deletes matches, with their reviews and the series and rulesets that no other match uses."""
    used = connection.execute(
        select(*matches.c["series", "ruleset"]).where(matches.c.id.in_(match_ids))
    ).all()
    for column in entries.c.match, seats.c.match, reviews.c.match, matches.c.id:
        connection.execute(delete(column.table).where(column.in_(match_ids)))
    for key, reference in (series.c.id, matches.c.series), (rulesets.c.hash, matches.c.ruleset):
        candidates = key.in_({getattr(row, reference.name) for row in used})
        # This waits for any node that is creating a match with one of them, so the next statement sees it.
        connection.execute(select(key).where(candidates).order_by(key).with_for_update()).all()
        unused = ~select(reference).where(reference == key).exists()
        connection.execute(delete(key.table).where(candidates, unused))


def abort_outdated(connection: Connection, now: float) -> None:
    """Aborts the running matches whose version of the rules this release does not have."""
    versions = [
        and_(rulesets.c.game == name, rulesets.c.rules != spec.game.rules)
        for name, spec in catalog.GAMES.items()
    ]
    running = (
        select(matches.c.id)
        .where(matches.c.ruleset.in_(select(rulesets.c.hash).where(or_(*versions))))
        .join(seats, seats.c.match == matches.c.id)
        .where(seats.c.seat == 0, seats.c.over == false())
    )
    for match_id in connection.scalars(running).all():
        (stored,) = read(connection, [match_id])
        abort_unplayable(connection, stored, now)


def abort_unplayable(connection: Connection, stored: StoredMatch, now: float) -> None:
    """Ends a running match that cannot be replayed, with no result, so that it holds up neither player."""
    config = stored.config
    entry = Entry(len(stored.log), "finish", 0, "outdated", now)
    insert_rows(connection, entries, [(config.id, *astuple(entry))])
    connection.execute(update(matches).filter_by(id=config.id).values(due=None))
    connection.execute(update(seats).filter_by(match=config.id).values(over=True, result_hidden=None))
    save_outcomes(connection, [(config, config.series.as_of(config.leg, Outcome(None, (0, 0), ABORTED)))])
    announce(connection, [Changed(config.id)])
