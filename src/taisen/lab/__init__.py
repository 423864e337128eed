"""Tools for people who design cards and fields, or write bots."""

from taisen.core.tally import Rate, Tally
from taisen.lab.contestants import BotFailure
from taisen.lab.results import Results
from taisen.lab.simulation import simulate
from taisen.lab.trial import Trial

__all__ = ["BotFailure", "Rate", "Results", "Tally", "Trial", "simulate"]
