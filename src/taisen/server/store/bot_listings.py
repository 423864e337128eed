"""Stores which bots are online and take challenges."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from taisen.play.config import MatchConfig
from taisen.play.errors import NotNow
from taisen.server.store import matches
from taisen.server.store.database import insert_missing
from taisen.server.store.schema import bot_listings, players, seats

OFFLINE_AFTER = 15.0
"""A bot that has not renewed its listing for this many seconds is offline."""
MAX_LISTED = 100

Decks = dict[str, list[str] | None]
"""A bot's deck for each game that it plays."""


class Listing(NamedTuple):
    player: str
    name: str
    games: Decks
    max_matches: int
    playing: int

    @property
    def busy(self) -> bool:
        return self.playing >= self.max_matches


_PLAYING = select(func.count()).select_from(seats).filter_by(player=bot_listings.c.player, over=False)
_LISTINGS = (
    select(players.c.id, players.c.name, bot_listings.c.games, bot_listings.c.max_matches)
    .add_columns(_PLAYING.scalar_subquery())
    .join_from(bot_listings, players, players.c.id == bot_listings.c.player)
    .where(~players.c.banned)
)


def renew(connection: Connection, player: str, games: Decks, max_matches: int, now: float) -> None:
    listing = {"games": games, "max_matches": max_matches, "seen_at": now}
    insert_missing(connection, bot_listings, listing | {"player": player})
    connection.execute(update(bot_listings).filter_by(player=player).values(listing))


def remove(connection: Connection, player: str) -> None:
    connection.execute(delete(bot_listings).filter_by(player=player))


def of_player(connection: Connection, player: str) -> dict[str, Any] | None:
    """Returns the player's listing, which is still stored if the bot went offline without removing it."""
    row = connection.execute(select(*bot_listings.c["games", "max_matches"]).filter_by(player=player)).first()
    return row._asdict() if row else None


def online(connection: Connection, now: float) -> list[Listing]:
    """Returns the bots that are online, the longest known first, so that newcomers cannot crowd them out."""
    query = _LISTINGS.where(bot_listings.c.seen_at > now - OFFLINE_AFTER).order_by(players.c.created_at)
    return [Listing(*row) for row in connection.execute(query.limit(MAX_LISTED))]


def find(connection: Connection, player: str, now: float) -> Listing:
    query = _LISTINGS.where(players.c.id == player, bot_listings.c.seen_at > now - OFFLINE_AFTER)
    if row := connection.execute(query).first():
        return Listing(*row)
    raise NotNow("This bot is not online.")


def challenge(connection: Connection, bot: str, config: MatchConfig) -> None:
    """Creates a match against the bot, if it has room for one more."""
    connection.execute(select(bot_listings).filter_by(player=bot).with_for_update())
    if find(connection, bot, config.starts_at).busy:
        raise NotNow("This bot is playing all the matches that it can. Try again in a moment.")
    matches.create(connection, config)
