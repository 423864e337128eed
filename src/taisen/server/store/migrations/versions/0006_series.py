"""Series, which take over the legs from the matches and store each leg's outcome."""

import json
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any

import msgspec
import sqlalchemy as sa
from alembic import op

from taisen import catalog
from taisen.core import Game, Outcome, State, TaisenError

revision = "0006"
down_revision = "0005"

Json = sa.JSON(none_as_null=True)
Row = sa.Row[*tuple[Any, ...]]
BATCH = 500

matches = sa.table(
    "matches",
    *map(sa.column, ["id", "ruleset", "seed", "legs", "rated", "next", "series"]),
    sa.column("carried", Json),
)
seats = sa.table("seats", *map(sa.column, ["match", "seat", "over"]), sa.column("deck", Json))
entries = sa.table("entries", *map(sa.column, ["match", "n", "kind", "seat", "detail"]))
rulesets = sa.table("rulesets", *map(sa.column, ["hash", "content", "game", "rules"]))


def upgrade() -> None:
    _describe_rulesets()
    op.add_column(
        "seats", sa.Column("rating_capped", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.add_column("seats", sa.Column("result_hidden", sa.Boolean()))
    hidden = sa.column("result_hidden") == sa.true()
    op.create_index("ix_seats_hidden", "seats", ["player"], sqlite_where=hidden, postgresql_where=hidden)

    series = op.create_table(
        "series",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("legs", sa.Integer(), nullable=False),
        sa.Column("first_match", sa.Text(), nullable=False),
        sa.Column("last_match", sa.Text(), nullable=False),
        sa.Column("outcomes", Json, nullable=False),
    )
    op.add_column("matches", sa.Column("series", sa.Text()))
    op.execute(matches.update().values(series=matches.c.id))
    _fill_series(series)

    op.drop_index("ix_matches_due", "matches")
    with op.batch_alter_table("matches") as table:
        table.alter_column("series", nullable=False)
        table.alter_column("next", new_column_name="rematch")
        for column in "legs", "rated", "carried":
            table.drop_column(column)
    due = sa.text("due IS NOT NULL")
    op.create_index("ix_matches_due", "matches", ["due"], sqlite_where=due, postgresql_where=due)
    op.create_index("ix_matches_ruleset", "matches", ["ruleset"])
    op.create_index("ix_matches_series", "matches", ["series"])


def _describe_rulesets() -> None:
    op.add_column("rulesets", sa.Column("game", sa.Text(), nullable=False, server_default=""))
    op.add_column("rulesets", sa.Column("rules", sa.Integer(), nullable=False, server_default="0"))
    for key in op.get_bind().scalars(sa.select(rulesets.c.hash)).all():
        content = _ruleset(key)
        op.execute(rulesets.update().filter_by(hash=key).values(game=content["game"], rules=content["rules"]))


def _fill_series(series: sa.Table) -> None:
    """Makes a series of each first leg and its second. `next` is left naming only rematches."""
    connection, game_of = op.get_bind(), lru_cache(maxsize=128)(_game)
    second = matches.alias()
    pairs = connection.execute(
        sa.select(matches.c.id, second.c.id)
        .join(second, second.c.id == matches.c.next)
        .where(second.c.carried.is_not(None))
    )
    second_legs = dict(pairs.all())
    absorbed = set(second_legs.values())
    firsts = [key for key in connection.scalars(sa.select(matches.c.id)) if key not in absorbed]
    for start in range(0, len(firsts), BATCH):
        batch = firsts[start : start + BATCH]
        played = list(_finished(batch + [second_legs[key] for key in batch if key in second_legs]))
        outcomes = {
            match.id: _outcome(game_of(match.ruleset), match, decks, log) for match, decks, log in played
        }
        rows = []
        for first in connection.execute(sa.select(matches).where(matches.c.id.in_(batch))):
            legs = [first.id, second_legs[first.id]] if first.id in second_legs else [first.id]
            rows.append(
                {
                    "id": first.id,
                    "kind": "quick" if first.rated else "casual",
                    "legs": first.legs,
                    "first_match": legs[0],
                    "last_match": legs[-1],
                    "outcomes": msgspec.to_builtins([outcomes[leg] for leg in legs if leg in outcomes]),
                }
            )
        connection.execute(series.insert(), rows)
    if links := [{"first": first, "second": later} for first, later in second_legs.items()]:
        first_id, second_id = sa.bindparam("first", type_=sa.Text), sa.bindparam("second", type_=sa.Text)
        connection.execute(matches.update().where(matches.c.id == second_id).values(series=first_id), links)
        connection.execute(matches.update().where(matches.c.id == first_id).values(next=sa.null()), links)


def _finished(match_ids: list[str]) -> Iterator[tuple[Row, list[Any], list[Row]]]:
    """Yields each of the matches that is over, with its decks and its log."""

    def by_match(table: sa.TableClause, order: str) -> dict[str, list[Row]]:
        query = sa.select(table).where(table.c.match.in_(match_ids)).order_by(table.c.match, table.c[order])
        return {key: list(rows) for key, rows in groupby(op.get_bind().execute(query), lambda row: row.match)}

    held, logs = by_match(seats, "seat"), by_match(entries, "n")
    for match in op.get_bind().execute(sa.select(matches).where(matches.c.id.in_(match_ids))).all():
        if held[match.id][0].over:
            yield match, [seat.deck for seat in held[match.id]], logs[match.id]


def _outcome(game: Game[Any] | None, match: Row, decks: list[Any], log: list[Row]) -> Outcome:
    moves: list[str] = []
    for entry in log:
        if entry.kind == "move":
            moves.append(entry.detail)
        elif entry.kind == "undo":
            del moves[int(entry.detail) :]
    played = _replay(game, int(match.seed, 16), decks, moves) if game else None
    last = log[-1]
    if last.kind == "finish":
        winner = None if last.detail == "aborted" else 1 - last.seat
        return Outcome(winner, played.scores if played else (0, 0), last.detail)
    return (played and played.outcome) or Outcome(None, (0, 0), "aborted")


def _replay(game: Game[Any], seed: int, decks: list[Any], moves: list[str]) -> State[Any] | None:
    first, second = decks
    try:
        state = game.start(seed, decks=(first or second, second or first))
        for move in moves:
            state.play(move)
    except TaisenError:
        return None
    return state


def _game(key: str) -> Game[Any] | None:
    content = _ruleset(key)
    try:
        game = catalog.from_json(content["game"], content["options"])
        game.require_rules(content["rules"])
    except TaisenError:
        return None
    return game


def _ruleset(key: str) -> Any:
    return json.loads(op.get_bind().execute(sa.select(rulesets.c.content).filter_by(hash=key)).scalar_one())
