"""Gives every legal move a value, for hints and reviews."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import mean

from taisen.core import Budget
from taisen.territory.engine.budget import BudgetExceeded
from taisen.territory.engine.lazy import Engine
from taisen.territory.engine.search import Search
from taisen.territory.rules.options import GO


def appraise(engine: Engine, placed: Sequence[int], budget: Budget) -> dict[str, float]:
    """Returns, for each legal move, the mover's expected share of the field."""
    search = Search(engine, placed, budget)
    margins = {move: search.immediate_margins[move] for move in search.symmetric_moves}
    best_by_horizon: dict[int, int] = {}
    reached = None
    with suppress(BudgetExceeded):
        for result in search.deepen(search.horizons[:2]):
            if result.progress == 1:
                best_by_horizon[result.horizon] = result.margin
        # Only a finished pass counts, since margins at different horizons cannot be compared.
        for horizon in search.horizons:
            margins = {move: search.score_move(move, horizon) for move in margins}
            reached = horizon
    # Short of the end, all margins favour whoever leads the last round that was searched. So they are moved
    # together until the best stands at its mean over this round and the next.
    bias = 0.0
    if best_by_horizon and reached != search.last_horizon:
        unbiased_best = best_by_horizon.get(search.last_horizon, mean(best_by_horizon.values()))
        bias = max(margins.values()) - unbiased_best
    shares: dict[str, float] = {}
    for move, margin in margins.items():
        unbiased = margin if move == GO else margin - bias
        share = min(max(0.5 + unbiased / (2 * engine.rules.size), 0.0), 1.0)
        shares |= dict.fromkeys(search.symmetric_moves[move], share)
    return shares
