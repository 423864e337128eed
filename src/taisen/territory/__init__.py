"""Territory: place rock, scissors and paper pieces, then watch them grow over the field."""

from taisen.territory.analysis import Solution, analyse, evaluate, solve
from taisen.territory.game import Territory
from taisen.territory.komi import measure_komi
from taisen.territory.notation import read_moves
from taisen.territory.rules.random_fields import random_field
from taisen.territory.rules.view import View

__all__ = [
    "Solution",
    "Territory",
    "View",
    "analyse",
    "evaluate",
    "measure_komi",
    "random_field",
    "read_moves",
    "solve",
]
