"""What each move of a position is worth."""

from collections.abc import Mapping
from typing import Any

from taisen.core import InvalidInput, State
from taisen.territory.state import TerritoryState


def evaluate(state: State[Any]) -> Mapping[str, int]:
    """For each legal placement, Red's cells minus Blue's if growth began right after it."""
    if not isinstance(state, TerritoryState):
        raise InvalidInput("This needs a game of Territory.")
    if state.to_move is None:
        return {}
    rules, placed = state.rules, state.placed
    candidates = rules.growth.candidates(placed, rules.hands_after(placed))
    margins = rules.growth.margins(placed, candidates)
    return dict(zip(map(rules.moves.__getitem__, candidates.tolist()), margins.tolist(), strict=True))
