"""Keeps tournaments in step with players who are renamed, banned, merged or deleted."""

from functools import partial

from msgspec.structs import replace
from sqlalchemy import Connection, select, update

from taisen.play.tournament import entry, rounds
from taisen.play.tournament.state import Tournament
from taisen.server.store.pairings import mark_changed
from taisen.server.store.schema import entrants, tournaments
from taisen.server.store.tournaments.reading import involving, of_player
from taisen.server.store.tournaments.writing import change


def on_rename(connection: Connection, player: str) -> None:
    mark_changed(connection, involving(player))


def on_ban(connection: Connection, player: str) -> None:
    for summary in of_player(connection, player, unfinished_only=True):
        change(connection, summary.id, partial(_without, player))


def on_deletion(connection: Connection, player: str) -> None:
    """The player's results stay behind with no name, and their decks go."""
    on_ban(connection, player)
    mark_changed(connection, involving(player))
    connection.execute(update(entrants).filter_by(player=player).values(deck=None, stock=None))


def on_merge(connection: Connection, owner: str, guest: str) -> None:
    """Gives the owner the guest's tournaments.

    Where both have entered, the owner keeps one entry. The other stays behind as a former player's.
    """
    mark_changed(connection, involving(guest))
    connection.execute(update(tournaments).filter_by(organiser=guest).values(organiser=owner))
    owners = select(entrants.c.tournament).filter_by(player=owner)
    shared = connection.scalars(owners.intersect(select(entrants.c.tournament).filter_by(player=guest))).all()
    only_guests = update(entrants).filter_by(player=guest).where(entrants.c.tournament.not_in(shared))
    connection.execute(only_guests.values(player=owner))
    for tournament_id in shared:
        change(connection, tournament_id, partial(_with_one_entry, owner, guest))


def _without(player: str, tournament: Tournament) -> Tournament:
    """Withdraws the player. With its organiser gone, nobody could start or resume a tournament."""
    tournament = entry.leave(tournament, player)
    if tournament.organiser != player:
        return tournament
    return rounds.finish(tournament) if tournament.phase == "open" else replace(tournament, paused=False)


def _with_one_entry(owner: str, guest: str, tournament: Tournament) -> Tournament:
    """Keeps a removed entry, so that merging is no way back in, else an active one, else the older."""
    both = [entrant for entrant in tournament.entrants if entrant.player in (owner, guest)]
    kept, dropped = sorted(
        both, key=lambda entrant: (entrant.status != "removed", entrant.status != "active")
    )
    tournament = tournament.with_entrant(replace(kept, player=owner))
    return tournament.with_entrant(replace(dropped, player=guest, status="left", deck=None, stock=None))
