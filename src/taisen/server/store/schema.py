"""The tables as they are today. `migrations/` builds them, and a test holds the two together.

Times are in seconds: `created_at`, `saved_at` and `beat_at` in Unix time, the others in site time (see
`site_clock`).
"""

from sqlalchemy import JSON, Boolean, Column, Double, Index, Integer, MetaData, Table, Text, text

metadata = MetaData()
Json = JSON(none_as_null=True)

site = Table(
    "site",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
    Column("lost", Double, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("program", Boolean, nullable=False),
    Column("banned", Boolean, nullable=False, default=False),
    Column("created_at", Double, nullable=False),
)

# Every way to prove that one is a player: a `token` or a `transfer` link by its hash, a `sign-in` by
# issuer and subject.
keys = Table(
    "keys",
    metadata,
    Column("kind", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

rulesets = Table(
    "rulesets",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("content", Text, nullable=False),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("ruleset", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("clock", Json),
    Column("legs", Integer, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("carried", Json),
    Column("starts_at", Double, nullable=False),
    Column("next", Text),
    Column("due", Double),
    Index(
        "ix_matches_due",
        "due",
        sqlite_where=text("due IS NOT NULL"),
        postgresql_where=text("due IS NOT NULL"),
    ),
)

seats = Table(
    "seats",
    metadata,
    Column("match", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", Text),
    Column("bot", Text),
    Column("deck", Json),
    Column("rating", Integer),
    Column("rating_change", Integer),
    Column("undo_at", Integer),
    Column("hold_at", Integer),
    Column("rematch", Boolean, nullable=False, default=False),
    Column("reveal", Boolean, nullable=False, default=False),
    Column("over", Boolean, nullable=False, default=False),
    Column("created_at", Double, nullable=False),
    Index("ix_seats_player", "player", "over", "created_at"),
)

entries = Table(
    "entries",
    metadata,
    Column("match", Text, primary_key=True),
    Column("n", Integer, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("detail", Text, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("games", Integer, nullable=False),
    Index("ix_ratings_game", "game", "mu"),
)

# A player's rated wins over a rival, less the rival's. Each pair has a row for either direction.
rivalries = Table(
    "rivalries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("rival", Text, primary_key=True, index=True),
    Column("game", Text, primary_key=True),
    Column("lead", Integer, nullable=False),
)

queue = Table(
    "seekers",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("deck", Json),
    Column("rating", Integer, nullable=False),
    Column("since", Double, nullable=False),
    Column("seen_at", Double, nullable=False),
)

designs = Table(
    "designs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("options", Json, nullable=False),
    Column("deck", Json),
    Column("saved_at", Double, nullable=False),
    Column("version", Integer, nullable=False, server_default="1"),
)

# The review of one seat's moves. `n` is the length of the log that was reviewed, since a takeback can
# reopen a finished match.
reviews = Table(
    "reviews",
    metadata,
    Column("match", Text, primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("n", Integer, nullable=False),
    Column("moves", Json, nullable=False),
)
