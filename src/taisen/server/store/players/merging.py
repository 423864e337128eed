"""Merges a guest into another player, and works out beforehand what that will do."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Column, Connection, delete, select, update

from taisen.server.store import matches, ratings, schema, streaks
from taisen.server.store.players import deletion, keys, profiles
from taisen.server.store.ratings import Standing
from taisen.server.store.schema import rivalries, seats
from taisen.server.store.signals import PlayerChanged, announce
from taisen.server.store.solo import careers, challenges
from taisen.server.store.tournaments import accounts as tournaments


class RatingConflict(NamedTuple):
    """The two players' ratings in one game."""

    kept: Standing
    dropped: Standing


class MergePreview(NamedTuple):
    rating_conflicts: list[RatingConflict]
    shared_matches: Sequence[str]
    """The unfinished matches between the two."""
    guest_has_another_key: bool

    @property
    def needs_confirmation(self) -> bool:
        """Whether the merge does more than add one device's history to the owner's."""
        return bool(self.rating_conflicts or self.shared_matches or self.guest_has_another_key)


def preview(connection: Connection, owner: str, guest: str) -> MergePreview:
    return MergePreview(
        _rating_conflicts(connection, owner, guest),
        _shared_matches(connection, owner, guest),
        has_another_key(connection, guest),
    )


def has_another_key(connection: Connection, player: str) -> bool:
    """Returns whether the player could get back in without the device that is asking."""
    return keys.count(connection, player, "token", "recovery", "sign-in") > 1


def merge(connection: Connection, owner: str, guest: str) -> PlayerChanged:
    """Gives the owner all that the guest has, keys included, and deletes the guest."""
    if not ratings.lock(connection, [owner, guest]):
        raise profiles.no_such_player()
    matches.make_casual(connection, _shared_matches(connection, owner, guest))
    for _, dropped in _rating_conflicts(connection, owner, guest):
        connection.execute(delete(schema.ratings).filter_by(player=dropped.player, game=dropped.game))
    _merge_rivalries(connection, owner, guest)
    for table in seats, schema.ratings, schema.designs, schema.packs, schema.pictures, schema.keys:
        connection.execute(update(table).filter_by(player=guest).values(player=owner))
    for part in tournaments, careers, challenges, streaks:
        part.on_merge(connection, owner, guest)
    deletion.delete_rows(connection, [guest])
    change = PlayerChanged(guest, successor=owner)
    announce(connection, [change])
    return change


def _rating_conflicts(connection: Connection, owner: str, guest: str) -> list[RatingConflict]:
    """Picks the rating with more games, or the owner's if they have as many, for each game that both have."""
    return [
        RatingConflict(guests, owners) if guests.games > owners.games else RatingConflict(owners, guests)
        for owners in ratings.of_player(connection, owner)
        for guests in ratings.of_player(connection, guest)
        if guests.game == owners.game
    ]


def _shared_matches(connection: Connection, owner: str, guest: str) -> Sequence[str]:
    unfinished = select(seats.c.match).filter_by(over=False)
    shared = unfinished.filter_by(player=owner).intersect(unfinished.filter_by(player=guest))
    return connection.scalars(shared).all()


def _merge_rivalries(connection: Connection, owner: str, guest: str) -> None:
    """Adds up both players' leads over each rival, so that merging never makes a beaten rival pay again."""
    both = owner, guest
    connection.execute(delete(rivalries).where(rivalries.c.player.in_(both), rivalries.c.rival.in_(both)))
    _move_leads(connection, owner, guest, rivalries.c.player, rivalries.c.rival)
    _move_leads(connection, owner, guest, rivalries.c.rival, rivalries.c.player)


def _move_leads(connection: Connection, owner: str, guest: str, own: Column[str], other: Column[str]) -> None:
    """Moves the rows that name the guest in the column `own`, adding to those that the owner has too."""
    twin = rivalries.alias()
    twins = select(twin.c.lead).where(twin.c.game == rivalries.c.game, twin.c[other.name] == other)
    guests, owners = twins.where(twin.c[own.name] == guest), twins.where(twin.c[own.name] == owner)
    total = rivalries.c.lead + guests.scalar_subquery()
    connection.execute(update(rivalries).where(own == owner, guests.exists()).values(lead=total))
    connection.execute(update(rivalries).where(own == guest, ~owners.exists()).values({own: owner}))
