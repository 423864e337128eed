"""Writes tournaments. A round is stored in one transaction with its matches, so none is lost or doubled."""

import time
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec.structs import asdict, replace
from sqlalchemy import Connection, Table, insert, select, update

from taisen.play.tournament import rounds
from taisen.play.tournament.state import Entrant, Pairing, Tournament
from taisen.server.store import matches
from taisen.server.store.schema import entrants, pairings, tournaments
from taisen.server.store.tournaments.reading import STATE_FIELDS, load


def create(connection: Connection, tournament: Tournament) -> None:
    row = _row(tournaments, tournament) | {
        "game": tournament.game.name,
        "config": msgspec.to_builtins(tournament.config),
        "created_at": time.time(),
    }
    connection.execute(insert(tournaments), row)


def change(
    connection: Connection,
    tournament_id: str,
    decide: Callable[[Tournament], Tournament],
    cached: Tournament | None = None,
) -> Tournament:
    """Locks the tournament and stores what `decide` makes of it. `cached` saves reading it, if up to date."""
    version = connection.scalar(select(tournaments.c.version).filter_by(id=tournament_id).with_for_update())
    before = cached if cached and cached.version == version else load(connection, tournament_id)
    after = decide(before)
    if after != before:
        after = replace(after, version=before.version + 1)
        _save_parts(connection, entrants, tournament_id, before.entrants, after.entrants)
        _save_parts(connection, pairings, tournament_id, before.pairings, after.pairings)
    if new_games := [pairing for pairing in after.pairings[len(before.pairings) :] if pairing.series]:
        matches.create_alike(connection, rounds.first_legs(after, new_games))
    state = {field: getattr(after, field) for field in (*STATE_FIELDS, "version")}
    connection.execute(
        update(tournaments).filter_by(id=tournament_id).values(**state, due=rounds.next_due(after))
    )
    return after


def _save_parts(
    connection: Connection,
    table: Table,
    tournament_id: str,
    before: Sequence[Entrant | Pairing],
    after: Sequence[Entrant | Pairing],
) -> None:
    """Updates the rows that differ, and inserts those that were added at the end."""
    owner = {"tournament": tournament_id}
    for old, new in zip(before, after, strict=False):
        if old != new:
            row = _row(table, new) | owner
            key = {column.name: row.pop(column.name) for column in table.primary_key}
            connection.execute(update(table).filter_by(**key), row)
    if added := after[len(before) :]:
        connection.execute(insert(table), [_row(table, each) | owner for each in added])


def _row(table: Table, value: Tournament | Entrant | Pairing) -> dict[str, Any]:
    return {field: content for field, content in asdict(value).items() if field in table.c}
