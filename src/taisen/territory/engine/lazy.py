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
