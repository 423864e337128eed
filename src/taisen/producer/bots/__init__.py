"""Computer producers. They see only their view, and value cards by their effects, so any pack will do."""

from taisen.producer.bots.players import EasyBot, HardBot, MasterBot, NormalBot
from taisen.producer.bots.search import appraise

__all__ = ["EasyBot", "HardBot", "MasterBot", "NormalBot", "appraise"]
