"""Territory: place rock, scissors and paper pieces, then watch them grow over the field."""

from taisen.territory.analysis import Solution, evaluate, solve
from taisen.territory.game import Territory
from taisen.territory.rules.view import View

__all__ = ["Solution", "Territory", "View", "evaluate", "solve"]
