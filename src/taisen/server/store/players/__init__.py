"""Stores players: their profiles and keys, and how they are recovered, merged and deleted."""

from taisen.server.store.players.keys import new_token, register
from taisen.server.store.players.profiles import Player, find

__all__ = ["Player", "find", "new_token", "register"]
