"""The decorator for the bots' compiled functions that Python calls."""

from taisen.producer.structs import entry_points

SOURCES = [
    f"taisen.producer.bots.{module}"
    for module in ("network", "inputs", "policy", "plans", "rollouts", "playouts")
]

compiled = entry_points(*SOURCES)
