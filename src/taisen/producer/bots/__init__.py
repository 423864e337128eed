"""Computer producers. They see only their view, and value cards by their effects, so any pack will do."""

from taisen.producer.bots.players import EasyBot, NormalBot

__all__ = ["EasyBot", "NormalBot"]
