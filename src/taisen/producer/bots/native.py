"""The decorator for the bots' compiled functions that Python calls."""

from taisen.producer.native import entry_points

SOURCES = [
    f"taisen.producer.bots.{module}" for module in ("network", "inputs", "policy", "rollouts", "games")
]

compiled = entry_points(*SOURCES)
