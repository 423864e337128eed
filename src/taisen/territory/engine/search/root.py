"""Searches the moves of one position, by iterative deepening over the compiled alpha-beta."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from taisen.core import Budget
from taisen.territory.engine.lazy import Engine
from taisen.territory.engine.search.alphabeta import alpha_beta, alpha_beta_nogil
from taisen.territory.engine.search.budget import new_counter
from taisen.territory.engine.search.context import CUTOFFS_EXPECTED, END, INFINITY, MEMORY_COLUMNS, Context
from taisen.territory.rules.options import GO
from taisen.territory.rules.symmetry import group_symmetric_moves

FORESIGHT = 5
"""The weight of the next round's threat at a horizon, as in `Batch`. It won most in trial matches."""
WIDTHS = (10, 28)
"""The widths of selective passes."""
ROOT_WIDTH_FACTOR = 3
"""A selective pass tries so many times its width at the root."""


class Pass(NamedTuple):
    """One search of the moves. `horizon` is a number of placed pieces, and `width` is as in `Context`."""

    horizon: int
    width: int = INFINITY


class SearchResult(NamedTuple):
    """The best line so far, once the share `progress` of a pass is done."""

    line: list[str]
    margin: int
    pass_: Pass
    progress: float

    @property
    def move(self) -> str:
        return self.line[0]


@dataclass
class Progress:
    """How far `Search.deepen` has come. A later search of the same position can go on from it."""

    best: SearchResult | None = None
    round_margins: dict[str, int] = field(default_factory=dict)
    """Each move's margin if growth began after this round."""
    moves: list[str] = field(default_factory=list)
    """The moves, with the most promising first."""
    passes_done: int = 0
    moves_done: int = 0


def immediate_margins(engine: Engine, placed: Sequence[int]) -> dict[str, int]:
    """Returns, for each legal placement, the mover's margin if growth began right after it."""
    rules = engine.rules
    placements, margins = engine.growth.score_placements(placed, rules.hands_after(placed))
    moves = map(rules.moves.__getitem__, placements.tolist())
    return dict(zip(moves, (margins * rules.signs[len(placed)]).tolist(), strict=True))


class Search:
    """A search of one position. Margins are the mover's.

    Searching raises `BudgetExceeded` once the budget has run out.
    """

    def __init__(self, engine: Engine, placed: Sequence[int], budget: Budget | None = None) -> None:
        self.engine, self.placed = engine, placed
        self._rules = rules = engine.rules
        self._turn = turn = len(placed)
        self.sign = rules.signs[turn]
        self.exact_pass = Pass(len(rules.seats))
        self.horizons = range(turn // 2 * 2 + 2, len(rules.seats) + 1, 2)
        """The ends of the rounds. In between, an unanswered piece looks far better than it is."""
        self.immediate_margins = immediate_margins(engine, placed)
        if rules.may_go(turn):
            self.immediate_margins[GO] = self.sign * engine.growth.margin(placed)
        self.progress = Progress()
        context = _new_context(engine, placed)
        alpha_beta(context, turn, self.sign, -INFINITY, INFINITY)  # compiles before the clock starts
        self.counter = new_counter(budget)
        self._context = context._replace(counter=self.counter)

    @cached_property
    def symmetric_moves(self) -> dict[str, list[str]]:
        """Each move that is searched, with all the moves that it stands for."""
        return group_symmetric_moves(self._rules, self.placed, self.immediate_margins)

    def passes(self, widths: Sequence[int] = WIDTHS) -> list[Pass]:
        """Lists ever better passes: the next round in full, and each later one selectively first.

        A pass that is both deep and narrow plays worse than a shallower one, so only the first round that is
        searched selectively gets every width.
        """
        passes = [Pass(horizon) for horizon in self.horizons[1:2]]
        for horizon in self.horizons[2:]:
            passes += [*(Pass(horizon, width) for width in widths if width < self._rules.size), Pass(horizon)]
            widths = widths[-1:]
        return passes

    def score_move(self, move: str, pass_: Pass, alpha: int = -INFINITY, beta: int = INFINITY) -> int:
        """Returns the margin after a move and best play, bounded as in `alpha_beta`."""
        return self._score(alpha_beta, move, pass_, alpha, beta)

    def beats(self, move: str, margin: int) -> bool:
        """Whether a move does better than that with perfect play. Other threads run meanwhile."""
        return self._score(alpha_beta_nogil, move, self.exact_pass, margin, margin + 1) > margin

    def line_after(self, move: str, pass_: Pass) -> list[str]:
        """Returns the move that has just been scored within its bounds, and the best play after it."""
        if move == GO or pass_.horizon == self._turn + 1:
            return [move]
        return [move, *self._best_line(self._turn + 1, pass_)]

    def deepen(self, passes: Sequence[Pass], noise: Callable[[], int] = lambda: 0) -> Iterator[SearchResult]:
        """Yields ever better results, from this round on. Short of perfect play, a move gains `noise`."""
        progress, this_round = self.progress, Pass(self.horizons[0])
        if progress.best is None:
            progress.best = self._search_this_round()
            yield progress.best
        if this_round == self.exact_pass:
            return
        bonuses = {move: noise() for move in self.symmetric_moves}
        if not progress.moves:
            progress.round_margins = {move: self.score_move(move, this_round) for move in bonuses}
            progress.moves = sorted(bonuses, key=lambda move: -progress.round_margins[move] - bonuses[move])
            move = progress.moves[0]
            margin = self.score_move(move, this_round)
            progress.best = SearchResult(self.line_after(move, this_round), margin, this_round, progress=1)
            yield progress.best
        for pass_ in passes[progress.passes_done :]:
            yield from self._search_pass(pass_, {} if pass_ == self.exact_pass else bonuses)
            progress.passes_done, progress.moves_done = progress.passes_done + 1, 0

    def _search_pass(self, pass_: Pass, bonuses: dict[str, int]) -> Iterator[SearchResult]:
        """The best move so far comes first, so that a pass which is cut short can only improve on it."""
        progress, moves = self.progress, self.progress.moves
        count = min(len(moves), ROOT_WIDTH_FACTOR * pass_.width)
        for index in range(progress.moves_done, count):
            move, best = moves[index], progress.best
            assert best
            alpha = best.margin + bonuses.get(best.move, 0) - bonuses.get(move, 0) if index else -INFINITY
            promising = not index or self.score_move(move, pass_, alpha, alpha + 1) > alpha
            if promising and (margin := self.score_move(move, pass_, alpha)) > alpha:
                best = SearchResult(self.line_after(move, pass_), margin, pass_, progress=0)
                moves.insert(0, moves.pop(index))
            progress.best, progress.moves_done = best._replace(progress=(index + 1) / count), index + 1
            yield progress.best

    def _search_this_round(self) -> SearchResult:
        """Finds the best move if growth began after this round, which costs far less than scoring each."""
        this_round, margins = Pass(self.horizons[0]), self.immediate_margins
        line = [max(margins, key=margins.__getitem__)]
        margin = margins[line[0]]
        if this_round.horizon == self._turn + 2:
            context = self._context._replace(horizon=this_round.horizon, early_go=GO in margins)
            margin = alpha_beta(context, self._turn, self.sign, -INFINITY, INFINITY)
            line = self._best_line(self._turn, this_round)
        return SearchResult(line, margin, this_round, progress=1)

    def _score(self, search: Callable[..., int], move: str, pass_: Pass, alpha: int, beta: int) -> int:
        if move == GO or pass_.horizon == self._turn + 1:
            return self.immediate_margins[move]
        if (self._context.horizon, self._context.width) != pass_:
            self._context = self._context._replace(horizon=pass_.horizon, width=pass_.width)
        self._context.line[self._turn] = self._rules.placements[move]
        return search(self._context, self._turn + 1, self.sign, alpha, beta)

    def _best_line(self, turn: int, pass_: Pass) -> list[str]:
        placements = takewhile(END.__ne__, self._context.best_lines[turn, turn:].tolist())
        moves = [self._rules.moves[placement] for placement in placements]
        return moves if turn + len(moves) == pass_.horizon else [*moves, GO]


def _new_context(engine: Engine, placed: Sequence[int]) -> Context:
    rules, batch = engine.rules, engine.growth.copy_batch()
    if rules.options.hands == "same":
        batch = batch._replace(foresight=FORESIGHT)
    turns = len(rules.seats)
    memory = np.full((turns, len(MEMORY_COLUMNS)), rules.size // 2, np.int64)
    memory[:, CUTOFFS_EXPECTED] = 1
    return Context(
        batch=batch,
        counter=new_counter(None),
        symmetries=np.array(rules.symmetries[1:], np.int64).reshape(-1, rules.size),
        line=np.array([*placed] + [0] * (turns - len(placed)), np.int64),
        best_lines=np.zeros((turns, turns + 1), np.int64),
        memory=memory,
        counter_moves=np.full((turns, len(rules.moves)), -1, np.int64),
        scores=np.zeros_like(batch.pieces),
        # A reply on its lead's own cell refutes nothing.
        refutations=batch.pieces[[*range(1, turns), 0, 0]],
        same_hands=rules.options.hands == "same",
        early_go=rules.options.early_go,
        horizon=len(placed) + 1,
        width=INFINITY,
    )
