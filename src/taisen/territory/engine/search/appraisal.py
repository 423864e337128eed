"""Gives every legal move a value, for the study board, hints and reviews.

Most of the budget looks for the best move, as `master` does. The rest scores the other moves, best first.
Margins from different passes cannot be compared, so each move is judged by how much it loses against the best
in the deepest pass that has reached it.
"""

from collections.abc import Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field

from taisen.core import Budget
from taisen.core.adapters.study import Analysis
from taisen.territory.engine.lazy import Engine
from taisen.territory.engine.search.budget import BudgetExceeded, limit
from taisen.territory.engine.search.root import WIDTHS, Pass, Progress, Search, SearchResult
from taisen.territory.rules.options import GO

BEST_MOVE_SHARE = 0.75


@dataclass
class Checkpoint:
    """All that an analysis has found, as the mover's margins."""

    progress: Progress = field(default_factory=Progress)
    best_by_horizon: dict[int, int] = field(default_factory=dict)
    margins: dict[Pass, dict[str, int]] = field(default_factory=dict)
    deepest: Pass | None = None
    """The last pass that the search for the best move has finished."""
    stalled_on: Budget | None = None
    """A budget that was too small for that search's next move."""


def analyse(engine: Engine, placed: Sequence[int], budget: Budget, earlier: Checkpoint | None) -> Analysis:
    """Values each legal move as Red's cells minus Blue's, going on from any earlier analysis."""
    search, found = Search(engine, placed, budget), deepcopy(earlier) or Checkpoint()
    search.progress = found.progress
    if found.stalled_on != budget:
        with suppress(BudgetExceeded), limit(search.counter, BEST_MOVE_SHARE):
            _find_best_move(search, found)
        if earlier and found.progress == earlier.progress:
            found.stalled_on = budget
    with suppress(BudgetExceeded):
        _score_other_moves(search, found)
    return _summary(search, found, advanced=found != earlier)


def _find_best_move(search: Search, found: Checkpoint) -> None:
    for result in search.deepen(search.passes()):
        found.best_by_horizon[result.pass_.horizon] = result.margin
        if result.progress == 1:
            found.deepest = result.pass_
            found.margins.setdefault(result.pass_, {})[result.move] = result.margin


def _score_other_moves(search: Search, found: Checkpoint) -> None:
    if found.progress.round_margins:
        found.margins[Pass(search.horizons[0])] = found.progress.round_margins
    passes = [found.deepest] if found.deepest else []
    if passes and passes[0].horizon > search.horizons[0] and passes[0].horizon - len(search.placed) > 3:
        # The deepest pass may not get far, so a quick one gives every move a look at the next round first.
        passes.insert(0, Pass(search.horizons[1], WIDTHS[0]))
    for pass_ in passes:
        losses, margins = _losses(search, found), found.margins.setdefault(pass_, {})
        for move in sorted(losses, key=losses.__getitem__):
            if move not in margins:
                margins[move] = search.score_move(move, pass_)


def _losses(search: Search, found: Checkpoint) -> dict[str, int]:
    """Returns how many cells of margin each move gives away."""
    losses: dict[str, int] = {}
    first_look = {move: search.immediate_margins[move] for move in search.symmetric_moves}
    for margins in first_look, *(found.margins[pass_] for pass_ in sorted(found.margins)):
        best = max(margins.values(), default=0)
        losses |= {move: best - margin for move, margin in margins.items() if move in first_look}
    return losses


def _best_result(search: Search, found: Checkpoint) -> SearchResult:
    """Returns the best line, with an estimate of its margin if the search did not reach the end."""
    best, margins = found.progress.best, search.immediate_margins
    if best is None:
        move = max(margins, key=margins.__getitem__)
        return SearchResult([move], margins[move], Pass(len(search.placed) + 1), progress=1)
    if best.pass_.horizon == search.exact_pass.horizon or best.move == GO:
        return best
    best = best._replace(margin=_estimate(search, found.best_by_horizon))
    return (
        best._replace(line=[GO], margin=margins[GO]) if margins.get(GO, best.margin) > best.margin else best
    )


def _estimate(search: Search, by_horizon: dict[int, int]) -> int:
    """A margin favours whoever led the last round, so horizons that end as the game will tell most."""
    seats = search.engine.rules.seats
    alike = [margin for horizon, margin in by_horizon.items() if seats[horizon - 1] == seats[-1]]
    last_two = (alike or list(by_horizon.values()))[-2:]
    return sum(last_two) // len(last_two)


def _summary(search: Search, found: Checkpoint, *, advanced: bool) -> Analysis:
    best, size = _best_result(search, found), search.engine.rules.size
    exact = dict(found.margins.get(search.exact_pass, {}))
    if GO in search.immediate_margins:
        exact[GO] = search.immediate_margins[GO]
    # An estimate stays below the best move, for which the search has better evidence.
    margins = {move: max(best.margin - max(loss, 1), -size) for move, loss in _losses(search, found).items()}
    leader = next(move for move, images in search.symmetric_moves.items() if best.move in images)
    margins |= {leader: best.margin} | {move: exact[move] for move in margins if move in exact}
    ranked = sorted(margins, key=lambda move: (move != leader, -margins[move]))
    values = {image: search.sign * margins[move] for move in ranked for image in search.symmetric_moves[move]}
    solved = all(move in exact for move in margins)
    return Analysis(
        values={best.move: search.sign * best.margin} | values,
        exact=[image for move in ranked if move in exact for image in search.symmetric_moves[move]],
        value=search.sign * best.margin,
        line=best.line,
        proven=found.deepest == search.exact_pass,
        solved=solved,
        depth=best.pass_.horizon - len(search.placed),
        checkpoint=found if advanced and not solved else None,
    )
