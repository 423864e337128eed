"""Gives every legal move a value, for the study board, hints and reviews."""

from collections.abc import Sequence
from contextlib import suppress

from taisen.core import Budget
from taisen.core.adapters.study import Analysis
from taisen.territory.engine.budget import BudgetExceeded
from taisen.territory.engine.lazy import Engine
from taisen.territory.engine.search import Search
from taisen.territory.rules.options import GO


def analyse(engine: Engine, placed: Sequence[int], budget: Budget, checkpoint: None = None) -> Analysis:
    """Values each legal move as Red's cells minus Blue's."""
    search, sign = Search(engine, placed, budget), engine.rules.signs[len(placed)]
    margins = {move: search.immediate_margins[move] for move in search.symmetric_moves}
    best_by_horizon: dict[int, int] = {}
    reached = len(placed) + 1
    with suppress(BudgetExceeded):
        for result in search.deepen(search.horizons[:2]):
            if result.progress == 1:
                best_by_horizon[result.horizon] = result.margin
        # Only a finished pass counts, since margins at different horizons cannot be compared.
        for horizon in search.horizons:
            margins = {move: search.score_move(move, horizon) for move in margins}
            reached = horizon
    bias, solved = 0, reached == search.last_horizon
    if best_by_horizon and not solved:
        mean = sum(best_by_horizon.values()) // len(best_by_horizon)
        bias = max(margins.values()) - best_by_horizon.get(search.last_horizon, mean)
    margins = {move: margin if move == GO else margin - bias for move, margin in margins.items()}
    ranked = sorted(margins, key=margins.__getitem__, reverse=True)
    values = {image: sign * margins[move] for move in ranked for image in search.symmetric_moves[move]}
    return Analysis(
        values=values,
        exact=[move for move in values if solved or move == GO],
        value=values[ranked[0]],
        line=ranked[:1],
        proven=solved,
        solved=solved,
        depth=reached - len(placed),
        checkpoint=checkpoint,
    )
