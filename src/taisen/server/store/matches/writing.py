"""Writes new matches and changes to matches, each with all that follows from it, in one transaction."""

import asyncio
import hashlib
import time
from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import astuple
from sqlalchemy import Connection, Update, bindparam, delete, insert, select

from taisen.play import next_match
from taisen.play.changes import Join, SeatUpdate, Successor
from taisen.play.config import MatchConfig
from taisen.play.deadlines import deadline
from taisen.play.errors import NotNow, stale_error
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.server.store import ratings
from taisen.server.store.database import Database, insert_missing, insert_rows
from taisen.server.store.matches.reading import load
from taisen.server.store.matches.series import add_match, add_series, running_rated, save_outcomes
from taisen.server.store.schema import entries, matches, queue, rulesets, seats
from taisen.server.store.signals import Changed, Logged, announce

_UPDATE_MATCH = matches.update().where(matches.c.id == bindparam("key"))
_UPDATE_SEATS = seats.update().where(seats.c.match == bindparam("key"))


class _Append(Struct):
    before: Match
    entry: Entry
    after: Match


def create(connection: Connection, config: MatchConfig, log: Sequence[Entry] = ()) -> None:
    """Stores a new match, with any entries that it starts from."""
    add_match(connection, config)
    _insert(connection, [config], deadline(Match.of(config, log)))
    if config.series.kind.rated:
        ratings.copy_to_seats(connection, config)
    if log:
        insert_rows(connection, entries, [(config.id, *astuple(entry)) for entry in log])


def create_alike(connection: Connection, configs: Sequence[MatchConfig]) -> None:
    """Stores the first legs of many unrated series, which differ only in their players and deals."""
    add_series(connection, [config.series for config in configs])
    _insert(connection, configs, deadline(Match.of(configs[0])))


def append(database: Database, before: Match, entry: Entry, after: Match) -> asyncio.Future[bool]:
    """Adds an entry to the log. The result says whether the match's config changed too."""
    return database.write_in_bulk(_append_all, _Append(before, entry, after))


def update(connection: Connection, match: Match, change: SeatUpdate | Join | Successor) -> None:
    """Stores a change that is not an entry."""
    match_id = match.config.id
    if isinstance(change, SeatUpdate):
        changed = seats.update().where(seats.c.match == match_id, seats.c.seat.in_(change.seats))
        connection.execute(changed.values(change.values))
    elif isinstance(change, Join):
        _join(connection, match_id, change)
    else:
        _add_successor(connection, match_id, change.config)
    announce(connection, [Changed(match_id)])


def _insert(connection: Connection, configs: Sequence[MatchConfig], due: float | None) -> None:
    """Inserts the rows of matches that share their ruleset and their first deadline."""
    ruleset, created_at = _store_ruleset(connection, configs[0]), time.time()
    match_rows = [
        {
            "id": config.id,
            "series": config.series.id,
            "ruleset": ruleset,
            "seed": f"{config.seed:032x}",
            "clock": msgspec.to_builtins(config.clock),
            "starts_at": config.starts_at,
            "due": due,
        }
        for config in configs
    ]
    connection.execute(insert(matches), match_rows)
    seat_rows = [
        {"match": config.id, "seat": number, "created_at": created_at}
        | {"player": seat.player, "bot": seat.bot, "deck": seat.deck, "rival": seat.rival}
        for config in configs
        for number, seat in enumerate(config.seats)
    ]
    connection.execute(insert(seats), seat_rows)


def _append_all(connection: Connection, appends: list[_Append]) -> list[bool]:
    insert_rows(connection, entries, [(each.after.config.id, *astuple(each.entry)) for each in appends])
    _save_deadlines(connection, appends)
    if ended_or_reopened := [each.after for each in appends if each.after.outcome or each.before.outcome]:
        _save_outcomes(connection, ended_or_reopened)
    changed = [_config_changed(each) for each in appends]
    announce(connection, map(_signal, appends, changed))
    return changed


def _save_deadlines(connection: Connection, appends: list[_Append]) -> None:
    rows = []
    for each in appends:
        due = deadline(each.after)
        if due != deadline(each.before) or each.entry.kind == "finish":  # a racing join may have set one
            rows.append({"key": each.after.config.id, "due": due})
    if rows:
        connection.execute(_UPDATE_MATCH, rows)


def _save_outcomes(connection: Connection, changed: list[Match]) -> None:
    rows = [{"key": match.config.id, "over": match.outcome is not None} for match in changed]
    connection.execute(_UPDATE_SEATS, rows)
    save_outcomes(connection, [(match.config, match.series) for match in changed])
    for match in changed:
        if _drops_hidden_result(match):
            connection.execute(_UPDATE_SEATS, {"key": match.config.id, "result_hidden": None})
        if leg := next_match.owed_leg(match):
            create(connection, leg)


def _drops_hidden_result(match: Match) -> bool:
    """A match that ends early has no result to hold back."""
    return match.early_finish is not None and any(seat.result_hidden for seat in match.config.seats)


def _config_changed(appended: _Append) -> bool:
    match = appended.after
    if match.outcome is None:
        return False
    return match.config.series.kind.rated or match.series.owes_leg or _drops_hidden_result(match)


def _signal(appended: _Append, config_changed: bool) -> Changed | Logged:
    match_id = appended.after.config.id
    return Changed(match_id) if config_changed else Logged(match_id, appended.entry)


def _join(connection: Connection, match_id: str, join: Join) -> None:
    free = seats.update().filter_by(match=match_id, seat=join.seat, player=None, over=False)
    _claim(connection, free.values(player=join.player, deck=join.deck, created_at=time.time()))
    connection.execute(_UPDATE_MATCH, {"key": match_id, "starts_at": join.at})
    (started,) = load(connection, [match_id])
    connection.execute(_UPDATE_MATCH, {"key": match_id, "due": deadline(started)})


def _add_successor(connection: Connection, match_id: str, successor: MatchConfig) -> None:
    if successor.series.kind.rated:
        _leave_queue(connection, [seat.player for seat in successor.seats if seat.player])
    if successor.leg == 0:
        _claim(connection, matches.update().filter_by(id=match_id, rematch=None).values(rematch=successor.id))
    create(connection, successor)
    connection.execute(_UPDATE_SEATS, {"key": match_id, "rematch": False, "result_hidden": None})


def _leave_queue(connection: Connection, players: list[str]) -> None:
    """Takes two players out of the queue for a rated rematch, unless one has found another rival."""
    ratings.lock(connection, players)
    connection.execute(delete(queue).where(queue.c.player.in_(players)))
    if any(connection.scalar(running_rated(player)) for player in players):
        raise NotNow("One of you is playing another quick match.")


def _claim(connection: Connection, statement: Update) -> None:
    """Runs a conditional update, and raises `Stale` if somebody else was first."""
    if connection.execute(statement).rowcount != 1:
        raise stale_error()


def _store_ruleset(connection: Connection, config: MatchConfig) -> str:
    """Stores the ruleset unless it is there, and keeps other nodes from removing it until the commit."""
    key = _hash(config.ruleset)
    held = select(rulesets.c.hash).filter_by(hash=key).with_for_update(read=True)
    while not connection.scalar(held):
        row = {"hash": key, "content": config.ruleset, "game": config.game.name, "rules": config.game.rules}
        insert_missing(connection, rulesets, row)
    return key


@lru_cache(maxsize=128)
def _hash(ruleset: str) -> str:
    return hashlib.sha256(ruleset.encode()).hexdigest()[:32]
