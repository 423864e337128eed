"""Finds and deletes what nobody will come back for: old invitations, empty guests and unused links.

Each `delete_` function checks its rows again, because they were found outside its transaction.
"""

import time
from collections.abc import Sequence

from sqlalchemy import Connection, Select, delete, select

from taisen.server.store import matches
from taisen.server.store.players import deletion, profiles
from taisen.server.store.players.keys import TRANSFER_SECONDS
from taisen.server.store.schema import (
    designs,
    entrants,
    keys,
    packs,
    players,
    ratings,
    seats,
    streak_days,
    tournaments,
)
from taisen.server.store.signals import Changed, announce

DAY = 24 * 3600
INVITATION_DAYS = 30
GUEST_DAYS = 90


def find_invitations(connection: Connection) -> Sequence[str]:
    return connection.scalars(_old_invitations()).all()


def delete_invitations(connection: Connection, match_ids: Sequence[str]) -> None:
    still_open = _old_invitations().where(seats.c.match.in_(match_ids)).with_for_update()
    delete_matches(connection, connection.scalars(still_open).all())


def delete_matches(connection: Connection, match_ids: Sequence[str]) -> None:
    matches.remove(connection, match_ids)
    announce(connection, map(Changed, match_ids))


def find_guests(connection: Connection) -> Sequence[str]:
    return connection.scalars(_empty_guests()).all()


def delete_guests(connection: Connection, player_ids: Sequence[str]) -> None:
    still_empty = _empty_guests().where(players.c.id.in_(player_ids)).with_for_update()
    deletion.delete_rows(connection, connection.scalars(still_empty).all())


def delete_links(connection: Connection) -> None:
    expired = keys.c.created_at < time.time() - TRANSFER_SECONDS
    connection.execute(delete(keys).where(keys.c.kind == "transfer", expired))


def _old_invitations() -> Select[str]:
    """Selects the matches, withdrawn or not, in which a seat has stood open for too long."""
    old = seats.c.created_at < time.time() - INVITATION_DAYS * DAY
    return select(seats.c.match).where(seats.c.player.is_(None), seats.c.bot.is_(None), old)


def _empty_guests() -> Select[str]:
    """Selects the long-absent players who differ from a brand-new guest only in the number in their name."""
    tables = seats, designs, packs, ratings, entrants, streak_days
    owned = [select(table).filter_by(player=players.c.id) for table in tables]
    owned.append(select(tournaments).filter_by(organiser=players.c.id))
    owned.append(select(keys).filter_by(player=players.c.id).where(keys.c.kind.in_(["recovery", "sign-in"])))
    return select(players.c.id).where(
        players.c.seen_at < time.time() - GUEST_DAYS * DAY,
        players.c.name.regexp_match(profiles.GUEST_NAME),
        ~players.c.program,
        ~players.c.banned,
        *(~rows.exists() for rows in owned),
    )
