"""Stores the days on which a player has met a game's daily task."""

from datetime import date

from sqlalchemy import Connection, select

from taisen.play.days import streak
from taisen.server.store.database import insert_missing
from taisen.server.store.schema import streak_days


def record(connection: Connection, player: str, game: str, day: date) -> None:
    """Notes the day, unless it is noted already."""
    insert_missing(connection, streak_days, {"player": player, "game": game, "day": day})


def of_player(connection: Connection, player: str) -> dict[str, list[date]]:
    """Returns the player's days in order, by game."""
    days: dict[str, list[date]] = {}
    for row in connection.execute(select(streak_days).filter_by(player=player).order_by(streak_days.c.day)):
        days.setdefault(row.game, []).append(row.day)
    return days


def current(connection: Connection, player: str, game: str, today: date) -> int:
    """Returns the length of the player's streak."""
    return streak(set(of_player(connection, player).get(game, ())), today)


def on_merge(connection: Connection, owner: str, guest: str) -> None:
    for game, days in of_player(connection, guest).items():
        for day in days:
            record(connection, owner, game, day)
