"""Puts off loading Numba until a game first has to grow its pieces."""

from functools import cached_property
from typing import TYPE_CHECKING

from taisen.territory.rules.options import Rules

if TYPE_CHECKING:
    from taisen.territory.engine.growth import Growth


class Engine:
    """A game's rules, together with the compiled growth for them."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    @cached_property
    def growth(self) -> "Growth":
        from taisen.territory.engine.growth import Growth

        return Growth(self.rules.field, self.rules.seats, elder=self.rules.options.clash == "elder")

    def work_in(self, seconds: float) -> int:
        """Returns the work that a fast core does in about that time. It is the same on any machine."""
        # A growth passes over every row once in each generation.
        generations = len(self.growth.boards([0]))
        return round(seconds * 6_250_000_000) // (150 + len(self.rules.field.rows) * generations)
