"""A value for every move, for hints and reviews."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import mean

from taisen.core import Budget
from taisen.territory.engine.meter import Spent
from taisen.territory.engine.search import Search
from taisen.territory.rules.options import GO, Rules


def appraise(rules: Rules, placed: Sequence[int], budget: Budget) -> dict[str, float]:
    """For each legal move, the mover's expected share of the field."""
    search = Search(rules, placed, budget)
    margins = {move: search.gains[move] for move in search.twins}
    bests, reached = {}, None
    with suppress(Spent):
        for verdict in search.verdicts(search.horizons[:2]):
            if verdict.done == 1:
                bests[verdict.horizon] = verdict.margin
        # Only a finished pass counts, since margins at different horizons cannot be compared.
        for horizon in search.horizons:
            margins, reached = {move: search.worth(move, horizon) for move in margins}, horizon
    # Short of the end, all margins lean towards whoever leads the last round that was seen. So they are moved
    # together until the best stands at its mean over this round and the next.
    lean = 0.0
    if bests and reached != search.end:
        lean = max(margins.values()) - bests.get(search.end, mean(bests.values()))
    return {
        twin: min(max(0.5 + (margin - (move != GO) * lean) / (2 * rules.size), 0.0), 1.0)
        for move, margin in margins.items()
        for twin in search.twins[move]
    }
