"""Moves a device from one player to another. Links, recovery codes and sign-ins all end up here."""

from typing import NamedTuple

from sqlalchemy import Connection

from taisen.play.errors import NotNow
from taisen.server.errors import NotFound
from taisen.server.store.players import keys, merging, profiles
from taisen.server.store.players.profiles import Player
from taisen.server.store.signals import PlayerChanged


class Transfer(NamedTuple):
    token: str
    """The device's token from here on."""
    merged: PlayerChanged | None = None


def create(connection: Connection, owner: str) -> str:
    """Returns the secret of a new one-time link to this player."""
    secret = keys.new_token()
    keys.add(connection, owner, "transfer", secret)
    return secret


def find_owner(connection: Connection, secret: str) -> Player:
    owner = keys.find_owner(connection, "transfer", secret)
    if owner is None:
        raise _expired()
    profiles.refuse_if_banned(owner)
    return owner


def preview(connection: Connection, owner: str, token: str | None) -> merging.MergePreview | None:
    """Returns what merging the device's guest into `owner` will do, or `None` if there is no such guest."""
    current = keys.find_owner(connection, "token", token) if token else None
    if current and current.id != owner and _is_guest(connection, current):
        return merging.preview(connection, owner, current.id)
    return None


def claim(connection: Connection, secret: str, token: str | None, merge: bool) -> Transfer:
    """Uses up a one-time link for the device that has `token`."""
    transfer = switch_device(connection, find_owner(connection, secret).id, token, merge)
    # Only after a merge has locked both players, or two who claim each other's links would deadlock.
    if not keys.remove(connection, "transfer", secret):
        raise _expired()
    return transfer


def switch_device(connection: Connection, owner: str, token: str | None, merge: bool) -> Transfer:
    """Makes a device play as `owner`. With `merge`, its guest is merged into the owner."""
    profiles.refuse_if_banned(profiles.find(connection, owner))
    if token and (current := keys.find_owner(connection, "token", token)):
        profiles.refuse_if_banned(current)
        if current.id == owner:
            return Transfer(token)
        if merge and _is_guest(connection, current):
            return Transfer(token, merging.merge(connection, owner, current.id))
        if not merging.has_another_key(connection, current.id):
            raise NotNow("This device's player would be lost. Make a recovery code for them first.")
        keys.remove(connection, "token", token)
    token = keys.new_token()
    keys.add(connection, owner, "token", token)
    return Transfer(token)


def _is_guest(connection: Connection, player: Player) -> bool:
    """Returns whether the player has no sign-in. One who has is never merged into another."""
    return not keys.sign_ins(connection, player.id)


def _expired() -> NotFound:
    return NotFound(
        "This link has been used or has expired. Make a new link, enter your recovery code or sign in again."
    )
