"""Taisen (対戦): Territory and Producer, two games for two players."""

from taisen.catalog import game, replay
from taisen.core import Bot, Game, IllegalMove, InvalidInput, Outcome, State

__all__ = ["Bot", "Game", "IllegalMove", "InvalidInput", "Outcome", "State", "game", "replay"]
