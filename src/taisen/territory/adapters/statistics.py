"""Counts margins, generations and first moves over simulated games."""

from collections.abc import Iterator
from typing import Any

from taisen.core import State
from taisen.core.adapters.statistics import Statistics
from taisen.core.tally import Fact, Tally, median, result_of
from taisen.territory.game import Territory
from taisen.territory.rules.field import cell_name
from taisen.territory.rules.view import View


class TerritoryStatistics(Statistics[Territory]):
    def facts(self, state: State[View]) -> Iterator[Fact]:
        assert state.outcome
        red, blue = state.scores
        yield "margin", red - blue
        yield "generations", len(state.view(None)["generations"]) - 1
        yield "first", state.moves[0].partition("@")[2], result_of(0, state.outcome.winner)

    def figures(self, tally: Tally) -> dict[str, Any]:
        cells = map(cell_name, self.game.engine.rules.field.cells)
        return {
            "median_margin": median(tally.histogram("margin")),
            "margins": tally.histogram("margin"),
            "generations": tally.histogram("generations"),
            "first_moves": {cell: rate for cell in cells if (rate := tally.rate("first", cell)).games},
        }
