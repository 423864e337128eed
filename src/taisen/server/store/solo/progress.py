"""Sums up a player's solo play for their profile."""

import time
from typing import NamedTuple

from sqlalchemy import Connection

from taisen.play.career.content import solo_game
from taisen.play.career.state import Career
from taisen.play.days import day_of
from taisen.server.store import streaks
from taisen.server.store.solo import careers


class Progress(NamedTuple):
    game: str
    career: Career | None
    streak: int
    """Of the day's challenge."""


def of_player(connection: Connection, player: str) -> Progress:
    game = solo_game().name
    streak = streaks.current(connection, player, game, day_of(time.time()))
    return Progress(game, careers.find(connection, player), streak)
