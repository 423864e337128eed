"""Searches the moves of one position, by iterative deepening over the compiled alpha-beta."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from taisen.core import Budget
from taisen.territory.engine.alphabeta import alpha_beta
from taisen.territory.engine.budget import new_counter
from taisen.territory.engine.context import INFINITY, Context
from taisen.territory.engine.last_round import CANDIDATE_ROWS
from taisen.territory.engine.lazy import Engine
from taisen.territory.rules.options import GO
from taisen.territory.rules.symmetry import group_symmetric_moves


class SearchResult(NamedTuple):
    """The best move so far, once the share `progress` of the moves has been searched to `horizon`."""

    move: str
    margin: int
    horizon: int
    progress: float


def immediate_margins(engine: Engine, placed: Sequence[int]) -> dict[str, int]:
    """Returns, for each legal placement, the mover's margin if growth began right after it."""
    rules = engine.rules
    placements, margins = engine.growth.score_placements(placed, rules.hands_after(placed))
    moves = map(rules.moves.__getitem__, placements.tolist())
    return dict(zip(moves, (margins * rules.signs[len(placed)]).tolist(), strict=True))


class Search:
    """A search of one position. Margins are the mover's, and a horizon is a number of placed pieces.

    Searching raises `BudgetExceeded` once the budget has run out.
    """

    def __init__(self, engine: Engine, placed: Sequence[int], budget: Budget | None = None) -> None:
        self._rules = rules = engine.rules
        self._placed = placed
        self._turn = turn = len(placed)
        self._sign = rules.signs[turn]
        self.last_horizon = len(rules.seats)
        self.horizons = range(turn // 2 * 2 + 2, self.last_horizon + 1, 2)
        """The ends of the rounds. In between, an unanswered piece looks far better than it is."""
        self.immediate_margins = immediate_margins(engine, placed)
        if rules.may_go(turn):
            self.immediate_margins[GO] = self._sign * engine.growth.margin(placed)
        context = _new_context(engine, placed)
        alpha_beta(context, turn, self._sign, -INFINITY, INFINITY)  # compiles before the clock starts
        self._context = context._replace(counter=new_counter(budget))

    @cached_property
    def symmetric_moves(self) -> dict[str, list[str]]:
        """Each move that is searched, with all the moves that it stands for."""
        return group_symmetric_moves(self._rules, self._placed, self.immediate_margins)

    def score_move(self, move: str, horizon: int, alpha: int = -INFINITY) -> int:
        """Returns the margin after a move and best play up to `horizon`. It is exact if above `alpha`."""
        if move == GO or horizon == self._turn + 1:
            return self.immediate_margins[move]
        if self._context.horizon != horizon:
            self._context = self._context._replace(horizon=horizon)
        self._context.line[self._turn] = self._rules.placements[move]
        return alpha_beta(self._context, self._turn + 1, self._sign, alpha, INFINITY)

    def deepen(self, horizons: Sequence[int], noise: Callable[[], int] = lambda: 0) -> Iterator[SearchResult]:
        """Yields ever better results, round by round. Short of the game's end, each move gains `noise`."""
        yield self._search_this_round()
        if horizons[0] == self.last_horizon:
            return
        bonuses = {move: noise() for move in self.symmetric_moves}
        margins = {move: self.score_move(move, horizons[0]) + bonuses[move] for move in bonuses}
        moves = sorted(margins, key=margins.__getitem__, reverse=True)
        yield SearchResult(moves[0], margins[moves[0]], horizons[0], progress=1)
        for horizon in horizons[1:]:
            # The best move so far comes first, so that a pass which is cut short can only improve on it.
            alpha = -INFINITY
            for index, move in enumerate(moves.copy()):
                bonus = bonuses[move] if horizon < self.last_horizon else 0
                if (margin := self.score_move(move, horizon, alpha - bonus) + bonus) > alpha:
                    alpha = margin
                    moves.insert(0, moves.pop(index))
                yield SearchResult(moves[0], alpha, horizon, progress=(index + 1) / len(moves))

    def _search_this_round(self) -> SearchResult:
        """Finds the best move if growth began after this round, which costs far less than scoring each."""
        horizon, margins = self.horizons[0], self.immediate_margins
        if horizon == self._turn + 2:
            context = self._context._replace(horizon=horizon, early_go=False)
            margin = alpha_beta(context, self._turn, self._sign, -INFINITY, INFINITY)
            best_lead = self._rules.moves[context.killer_moves[self._turn]]
            margins = {best_lead: margin, GO: margins.get(GO, -INFINITY)}
        move = max(margins, key=margins.__getitem__)
        return SearchResult(move, margins[move], horizon, progress=1)


def _new_context(engine: Engine, placed: Sequence[int]) -> Context:
    rules = engine.rules
    turns, placements = len(rules.seats), len(rules.moves)
    return Context(
        batch=engine.growth.batch,
        counter=new_counter(None),
        signs=np.array(rules.signs, np.int64),
        line=np.array([*placed] + [0] * (turns - len(placed)), np.int64),
        killer_moves=np.full(turns, rules.size // 2, np.int64),
        scored=np.empty((turns, 2, placements), np.int64),
        refutations=np.arange(placements, dtype=np.int64),
        candidates=np.empty((len(CANDIDATE_ROWS), placements), np.int64),
        same_hands=rules.options.hands == "same",
        early_go=rules.options.early_go,
        horizon=len(placed) + 1,
    )
