"""Territory: place rock, scissors and paper pieces, then watch them grow over the field."""

from taisen.territory.analysis import evaluate
from taisen.territory.game import Territory
from taisen.territory.state import View

__all__ = ["Territory", "View", "evaluate"]
