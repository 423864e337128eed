"""Reads matches from the database."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import BindParameter, Connection, Row, bindparam, select

from taisen.core import Outcome, TaisenError
from taisen.core.record import FORMAT, Record
from taisen.play.clock import Clock
from taisen.play.config import MatchConfig, Seat, Seats
from taisen.play.log import Entry, remaining_moves
from taisen.play.match import Match
from taisen.play.rulesets import decode_ruleset
from taisen.play.series import KINDS, Series
from taisen.server.store.schema import entries, matches, players, rulesets, seats, series

MAX_OVERDUE = 500

SERIES_COLUMNS = (
    series.c.id.label("series"),
    *series.c["kind", "legs", "first_match", "last_match", "outcomes", "tournament"],
)

_IDS: BindParameter[list[str]] = bindparam("ids", expanding=True)
_LOGS = select(entries).where(entries.c.match.in_(_IDS)).order_by(entries.c.match, entries.c.n)
_SEAT_COLUMNS = [(seats if field in seats.c else players).c[field] for field in Seat.__struct_fields__]
_SEATS = (
    select(seats.c.match, *_SEAT_COLUMNS)
    .outerjoin(players, players.c.id == seats.c.player)
    .where(seats.c.match.in_(_IDS))
    .order_by(seats.c.seat)
)
_CONFIGS = (
    select(*matches.c["id", "seed", "clock", "starts_at", "rematch"], rulesets.c.content, *SERIES_COLUMNS)
    .join_from(matches, rulesets, rulesets.c.hash == matches.c.ruleset)
    .join(series, series.c.id == matches.c.series)
    .where(matches.c.id.in_(_IDS))
)
_log_once = lru_cache(logging.getLogger(__name__).error)


class StoredMatch(Struct, frozen=True):
    """A match as the database holds it. Nothing here needs the game's rules, which may have changed since."""

    config: MatchConfig
    log: list[Entry]

    @property
    def outcome(self) -> Outcome | None:
        outcomes, leg = self.config.series.outcomes, self.config.leg
        return outcomes[leg] if leg < len(outcomes) else None

    def is_open_to(self, player: str | None) -> bool:
        """Whether the match is over and this player, who may hold no seat in it, may have its record."""
        own_seats = self.config.seats_of(player)
        return self.outcome is not None and self.config.is_open_to(own_seats[0] if own_seats else None)

    def replay(self) -> Match | None:
        """Returns the match, or `None` if this release cannot play it."""
        try:
            return Match.of(self.config, self.log)
        except TaisenError as error:
            _log_once(f"A stored match cannot be replayed: {error}")
            return None

    def record(self) -> dict[str, Any]:
        ruleset = decode_ruleset(self.config.ruleset)
        record = Record(
            format=FORMAT,
            game=ruleset.game,
            rules=ruleset.rules,
            options=ruleset.options,
            seed=f"{self.config.seed:032x}",
            decks=[seat.deck for seat in self.config.seats if seat.deck] or None,
            moves=remaining_moves(self.log),
            outcome=self.outcome,
        )
        return msgspec.json.decode(msgspec.json.encode(record), type=dict[str, Any])


def read(connection: Connection, match_ids: Sequence[str]) -> list[StoredMatch]:
    """Returns those of the matches that exist, in the order asked for."""
    if not match_ids:
        return []
    # Logs are read first, so that a config is never older than the entries that go with it.
    logs = defaultdict(list)
    for match_id, *entry in connection.execute(_LOGS, {"ids": match_ids}):
        logs[match_id].append(Entry(*entry))
    seats_by_match = read_seats(connection, match_ids)
    found = {
        row.id: StoredMatch(_config(row, seats_by_match[row.id]), logs[row.id])
        for row in connection.execute(_CONFIGS, {"ids": match_ids})
    }
    return [found[match_id] for match_id in match_ids if match_id in found]


def load(connection: Connection, match_ids: Sequence[str]) -> list[Match]:
    """Returns those of the matches that exist and can be replayed, in the order asked for."""
    return [match for stored in read(connection, match_ids) if (match := stored.replay())]


def read_seats(connection: Connection, match_ids: Sequence[str]) -> dict[str, Seats]:
    found = defaultdict(list)
    for match_id, *seat in connection.execute(_SEATS, {"ids": match_ids}):
        found[match_id].append(Seat(*seat))
    return {match_id: (first, second) for match_id, (first, second) in found.items()}


def series_of(row: Row[*tuple[Any, ...]]) -> Series:
    """Returns the series in a row that has `SERIES_COLUMNS`."""
    return Series(
        id=row.series,
        kind=KINDS[row.kind],
        legs=row.legs,
        matches=tuple(dict.fromkeys([row.first_match, row.last_match])),
        outcomes=msgspec.convert(row.outcomes, tuple[Outcome, ...]),
        tournament=row.tournament,
    )


def overdue(connection: Connection, before: float) -> Sequence[str]:
    return connection.scalars(select(matches.c.id).where(matches.c.due < before).limit(MAX_OVERDUE)).all()


def _config(row: Row[*tuple[Any, ...]], held: Seats) -> MatchConfig:
    return MatchConfig(
        id=row.id,
        ruleset=row.content,
        seed=int(row.seed, 16),
        seats=held,
        clock=row.clock and Clock(**row.clock),
        starts_at=row.starts_at,
        series=series_of(row),
        rematch=row.rematch,
    )
