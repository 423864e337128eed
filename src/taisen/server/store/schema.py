"""The tables as they are today. `migrations/` builds them, and a test holds the two together.

Times are in seconds: `created_at`, `saved_at`, `beat_at` and a player's `seen_at` in Unix time, and the
others in site time (see `site_clock`).
"""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
    text,
    true,
)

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
    Column("seen_at", Double, nullable=False, server_default="0"),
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
    Column("game", Text, nullable=False, server_default=""),
    Column("rules", Integer, nullable=False, server_default="0"),
)

# `outcomes` lists how each finished leg ended, so that no list has to replay a match. While a series has one
# leg, that is both its first match and its last.
series = Table(
    "series",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("legs", Integer, nullable=False),
    Column("first_match", Text, nullable=False),
    Column("last_match", Text, nullable=False),
    Column("outcomes", Json, nullable=False),
    Column("tournament", Text),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("ruleset", Text, nullable=False, index=True),
    Column("seed", Text, nullable=False),
    Column("clock", Json),
    Column("starts_at", Double, nullable=False),
    Column("rematch", Text),
    Column("due", Double),
    Column("series", Text, nullable=False, index=True),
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
    Column("rating_capped", Boolean, nullable=False, server_default=false()),
    Column("result_hidden", Boolean),
    Column("rival", Text),
    Index("ix_seats_player", "player", "over", "created_at"),
)
_hidden = seats.c.result_hidden == true()
Index("ix_seats_hidden", seats.c.player, sqlite_where=_hidden, postgresql_where=_hidden)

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

# `games` holds, for each game that the bot plays, its deck or null.
bot_listings = Table(
    "bot_listings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("games", Json, nullable=False),
    Column("max_matches", Integer, nullable=False),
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

# `name`, `cards` and `playable` repeat what `content` says, so that no list has to read it.
packs = Table(
    "packs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("saved_at", Double, nullable=False),
    Column("name", Json, nullable=False),
    Column("cards", Integer, nullable=False),
    Column("playable", Boolean, nullable=False),
    Column("trial", Json),
    Column("content", Text, nullable=False),
)

# `player` is whose allowance a picture counts against. `used_at` is when it was last uploaded, or put into or
# taken out of a pack, in Unix time.
pictures = Table(
    "pictures",
    metadata,
    Column("path", Text, primary_key=True),
    Column("player", Text, index=True),
    Column("size", Integer, nullable=False, index=True),
    Column("used_at", Double, nullable=False),
    Column("content", LargeBinary, nullable=False),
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

# `due` is when the server must next act. Whatever changes a tournament, its entrants or its pairings first
# raises its `version`, which locks the row and tells every node that its copy is out of date.
tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("organiser", Text, nullable=False, index=True),
    Column("game", Text, nullable=False),
    Column("config", Json, nullable=False),
    Column("phase", Text, nullable=False),
    Column("paused", Boolean, nullable=False),
    Column("round", Integer, nullable=False),
    Column("ends_at", Double),
    Column("due", Double, index=True),
    Column("version", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("ruleset", Text, nullable=False),
)

entrants = Table(
    "entrants",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("status", Text, nullable=False),
    Column("deck", Json),
    Column("stock", Json),
)

# `first` and `second` are entrants' numbers. The result is kept here, since it outlives a deleted series.
pairings = Table(
    "pairings",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("round", Integer, primary_key=True),
    Column("board", Integer, primary_key=True),
    Column("first", Integer, nullable=False),
    Column("second", Integer),
    Column("series", Text, index=True),
    Column("running", Boolean, nullable=False),
    Column("result", Text),
)

careers = Table(
    "careers",
    metadata,
    Column("player", Text, primary_key=True),
    Column("state", Json, nullable=False),
)

# `number` counts a player's ranked or practice matches of one day. `won` and `points` are null until the end.
challenge_matches = Table(
    "challenge_matches",
    metadata,
    Column("match", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("day", Date, nullable=False, index=True),
    Column("ranked", Boolean, nullable=False),
    Column("number", Integer, nullable=False),
    Column("won", Boolean),
    Column("points", Integer),
    Column("created_at", Double, nullable=False),
    Index("ix_challenge_matches_player", "player", "day", "ranked", "number", unique=True),
)

streak_days = Table(
    "streak_days",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("day", Date, primary_key=True),
)
