"""Taisen (対戦): Territory and Producer, two games for two players."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from taisen.catalog import game, replay
from taisen.core import Bot, Game, IllegalMove, InvalidInput, Outcome, State

__all__ = ["Bot", "Game", "IllegalMove", "InvalidInput", "Outcome", "State", "game", "lab", "replay"]

if TYPE_CHECKING:
    from taisen import lab
else:

    def __getattr__(name: str) -> ModuleType:
        """`taisen.lab` needs no import of its own, and is loaded when it is first used."""
        if name != "lab":
            raise AttributeError(f"module 'taisen' has no attribute {name!r}")
        return import_module("taisen.lab")
