"""Matches: their terms, their logs, and the lists that find them."""

import asyncio
import hashlib
import logging
import time
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec.structs import astuple
from sqlalchemy import BindParameter, Connection, Update, bindparam, delete, insert, select, update

from taisen.core import TaisenError
from taisen.play.commands import Join, Wish
from taisen.play.config import Clock, Entry, MatchConfig, Seat
from taisen.play.errors import NotNow, moved_on
from taisen.play.match import Match
from taisen.server.store import ratings
from taisen.server.store.database import Database, insert_missing, insert_rows
from taisen.server.store.schema import entries, matches, players, queue, rulesets, seats
from taisen.server.store.signals import Changed, Logged, announce

BREAK = 20.0
"""The seconds between two legs, in which the players watch the end of the first."""

RATED_AND_RUNNING = select(seats.c.match).filter_by(over=False).where(seats.c.rating.is_not(None))

_report_once = lru_cache(logging.getLogger(__name__).error)
_IDS: BindParameter[list[str]] = bindparam("ids", expanding=True)
_LOGS = select(entries).where(entries.c.match.in_(_IDS)).order_by(entries.c.match, entries.c.n)
_SEATS = (
    select(
        seats.c.match,
        *((seats if field in seats.c else players).c[field] for field in Seat.__struct_fields__),
    )
    .outerjoin(players, players.c.id == seats.c.player)
    .where(seats.c.match.in_(_IDS))
    .order_by(seats.c.seat)
)
_TERMS = (
    select(matches, rulesets.c.content)
    .join(rulesets, rulesets.c.hash == matches.c.ruleset)
    .where(matches.c.id.in_(_IDS))
)
_SET_DUE = update(matches).where(matches.c.id == bindparam("key"))
_SET_OVER = update(seats).where(seats.c.match == bindparam("key"))


def load(connection: Connection, match_ids: Sequence[str]) -> list[Match]:
    """The matches that exist, in the order asked for."""
    if not match_ids:
        return []
    asked = {"ids": match_ids}
    logs, holders, found = defaultdict(list), defaultdict[str, Any](list), {}
    # Logs are read first, so that terms are never older than the entries that they go with.
    for match_id, *entry in connection.execute(_LOGS, asked):
        logs[match_id].append(Entry(*entry))
    for match_id, *seat in connection.execute(_SEATS, asked):
        holders[match_id].append(Seat(*seat))
    for row in connection.execute(_TERMS, asked):
        config = MatchConfig(
            id=row.id,
            ruleset=row.content,
            seed=int(row.seed, 16),
            seats=tuple(holders[row.id]),
            clock=row.clock and Clock(**row.clock),
            legs=row.legs,
            rated=row.rated,
            carried=row.carried and tuple(row.carried),
            starts_at=row.starts_at,
            next=row.next,
        )
        try:
            found[row.id] = Match.of(config, logs[row.id])
        except TaisenError as error:  # one such match must not take a list or a sweep down with it
            _report_once(f"A stored match cannot be played through: {error}")
    return [found[match_id] for match_id in match_ids if match_id in found]


def create(connection: Connection, config: MatchConfig, log: Sequence[Entry] = ()) -> None:
    """Store a new match, with any entries that it starts from."""
    match = Match.of(config, log)
    ruleset = _hash(config.ruleset)
    insert_missing(connection, rulesets, {"hash": ruleset, "content": config.ruleset})
    row = {"id": config.id, "legs": config.legs, "rated": config.rated, "starts_at": config.starts_at}
    row |= {"ruleset": ruleset, "seed": f"{config.seed:032x}", "carried": config.carried, "due": match.due}
    connection.execute(insert(matches), row | {"clock": msgspec.to_builtins(config.clock)})
    shared = {"match": config.id, "created_at": time.time()}
    connection.execute(
        insert(seats),
        [
            shared | {"seat": number, "player": seat.player, "bot": seat.bot, "deck": seat.deck}
            for number, seat in enumerate(config.seats)
        ],
    )
    if config.rated:
        ratings.note_in_seats(connection, config)
    if log:
        insert_rows(connection, entries, [(config.id, *astuple(entry)) for entry in log])


class _Step(msgspec.Struct):
    before: Match
    entry: Entry
    after: Match


def append(database: Database, before: Match, entry: Entry, after: Match) -> asyncio.Future[bool]:
    """Add an entry to the log, with all that follows from it. The result: whether its terms changed."""
    return database.write_in_bulk(_append_all, _Step(before, entry, after))


def _append_all(connection: Connection, steps: list[_Step]) -> list[bool]:
    insert_rows(connection, entries, [(step.after.config.id, *astuple(step.entry)) for step in steps])
    dues, overs = [], []
    for before, entry, after in map(astuple, steps):
        if (due := after.due) != before.due or entry.kind == "finish":  # a racing join may have set it
            dues.append({"key": after.config.id, "due": due})
        if after.outcome or before.outcome:
            overs.append({"key": after.config.id, "over": after.outcome is not None})
    for statement, rows in (_SET_DUE, dues), (_SET_OVER, overs):
        if rows:
            connection.execute(statement, rows)
    concluded = [step.after.outcome is not None and _conclude(connection, step.after) for step in steps]
    announce(connection, map(_signal, steps, concluded))
    return concluded


def _signal(step: _Step, concluded: bool) -> Changed | Logged:
    return Changed(step.after.config.id) if concluded else Logged(step.after.config.id, step.entry)


def _conclude(connection: Connection, match: Match) -> bool:
    """Start the second leg or rate the contest, if either is called for. Returns whether one was."""
    verdict = match.verdict
    if verdict is None:
        _follow(connection, match, match.config.swapped(match.carry, match.since + BREAK))
    elif match.config.rated and verdict.reason != "aborted":
        ratings.settle(connection, match.config, verdict.winner)
    return verdict is None or match.config.rated


def amend(database: Database, match: Match, change: Wish | Join | MatchConfig) -> asyncio.Future[None]:
    """Store a change that is no entry."""
    return database.write(_amend, match, change)


def _amend(connection: Connection, match: Match, change: Wish | Join | MatchConfig) -> None:
    config = match.config
    if isinstance(change, MatchConfig):
        if change.rated:
            _reserve(connection, [seat.player for seat in change.seats])
        _follow(connection, match, change)
    else:
        seat = update(seats).where(seats.c.match == config.id, seats.c.seat == change.seat)
        if isinstance(change, Wish):
            connection.execute(seat.values(change.values))
        else:
            free = seat.where(seats.c.player.is_(None), ~seats.c.over)
            _claim(connection, free.values(player=change.player, deck=change.deck, created_at=time.time()))
            connection.execute(_SET_DUE, {"key": config.id, "starts_at": change.at})
            connection.execute(_SET_DUE, {"key": config.id, "due": load(connection, [config.id])[0].due})
    announce(connection, [Changed(config.id)])


def _reserve(connection: Connection, pair: list[str | None]) -> None:
    """Take two players out of the queue for a rated rematch, unless one has found another rival."""
    ratings.lock(connection, pair)
    connection.execute(delete(queue).where(queue.c.player.in_(pair)))
    if connection.scalar(RATED_AND_RUNNING.where(seats.c.player.in_(pair))):
        raise NotNow("One of you is playing another quick match.")


def _follow(connection: Connection, match: Match, config: MatchConfig) -> None:
    last = update(matches).where(matches.c.id == match.config.id, matches.c.next.is_(None))
    _claim(connection, last.values(next=config.id))
    create(connection, config)


def _claim(connection: Connection, statement: Update) -> None:
    if connection.execute(statement).rowcount != 1:
        raise moved_on()


def overdue(connection: Connection, before: float) -> Sequence[str]:
    return connection.scalars(select(matches.c.id).where(matches.c.due < before).limit(500)).all()


def listed(connection: Connection, most: int) -> list[Match]:
    """Running quick matches. They all have a clock, and so a due time."""
    running = select(matches.c.id).where(matches.c.due.is_not(None), matches.c.rated).limit(most)
    return load(connection, connection.scalars(running).all())


def of_player(
    connection: Connection,
    player: str,
    over: bool,
    most: int | None = None,
    skip: int = 0,
    rated_only: bool = False,
) -> list[Match]:
    """A player's matches, newest first."""
    query = select(seats.c.match).where(seats.c.player == player, seats.c.over == over)
    if rated_only:
        query = query.where(seats.c.rating.is_not(None))
    twin = seats.alias()  # at one screen a player holds both seats
    holds_first = select(twin).where(twin.c.match == seats.c.match, twin.c.seat == 0, twin.c.player == player)
    query = query.where((seats.c.seat == 0) | ~holds_first.exists())
    page = query.order_by(seats.c.created_at.desc()).offset(skip).limit(most)
    return load(connection, connection.scalars(page).all())


@lru_cache(maxsize=128)
def _hash(ruleset: str) -> str:
    return hashlib.sha256(ruleset.encode()).hexdigest()[:32]
