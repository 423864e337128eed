"""Deletes a player, and finds the matches that no remaining player has a seat in."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, select, update

from taisen.server.store.schema import (
    bot_listings,
    careers,
    challenge_matches,
    designs,
    keys,
    packs,
    pictures,
    players,
    queue,
    ratings,
    rivalries,
    seats,
    streak_days,
)
from taisen.server.store.signals import PlayerChanged, announce
from taisen.server.store.tournaments import accounts as tournaments

_PLAYER_COLUMNS = (
    players.c.id,  # first, because a rating is written under a lock on this row
    keys.c.player,
    designs.c.player,
    packs.c.player,
    ratings.c.player,
    rivalries.c.player,
    rivalries.c.rival,
    queue.c.player,
    careers.c.player,
    challenge_matches.c.player,
    streak_days.c.player,
    bot_listings.c.player,
)


def delete_player(connection: Connection, player: str) -> PlayerChanged:
    """Deletes all of a player but their seats in matches and tournaments, which stay behind with no name."""
    delete_rows(connection, [player])
    tournaments.on_deletion(connection, player)
    connection.execute(update(seats).filter_by(player=player).values(reveal=False, rematch=False))
    change = PlayerChanged(player, successor=None)
    announce(connection, [change])
    return change


def delete_rows(connection: Connection, player_ids: Sequence[str]) -> None:
    """Deletes every row that names one of these players, except for seats and tournaments."""
    for column in _PLAYER_COLUMNS:
        connection.execute(delete(column.table).where(column.in_(player_ids)))
    # Other players' replays and copies may show their pictures. Those that nothing shows expire.
    connection.execute(update(pictures).where(pictures.c.player.in_(player_ids)).values(player=None))


def matches_to_give_up(connection: Connection, player: str) -> Sequence[str]:
    """Returns the player's unfinished matches against other people, who must not be left waiting."""
    rival = seats.alias()
    has_rival = select(rival).where(rival.c.match == seats.c.match, rival.c.player != player).exists()
    unfinished = select(seats.c.match).filter_by(player=player, over=False)
    return connection.scalars(unfinished.where(has_rival)).all()


def abandoned_matches(connection: Connection, player: str | None = None) -> Sequence[str]:
    """Returns the matches whose players have all been deleted: those of one such player, or all of them."""
    held = seats.alias()
    remaining = select(held).join(players, players.c.id == held.c.player).where(held.c.match == seats.c.match)
    # A match between two bots, or with two open seats, never had a player to lose.
    whose = seats.c.player == player if player else seats.c.player.is_not(None)
    return connection.scalars(select(seats.c.match).where(whose, ~remaining.exists()).distinct()).all()
