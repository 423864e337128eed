"""The root of the search: what the moves of one position are worth to the seat that has to move."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from taisen.core import Budget
from taisen.territory.engine.alphabeta import best
from taisen.territory.engine.last_round import SIEVE_ROWS
from taisen.territory.engine.meter import start_meter
from taisen.territory.engine.tree import BEYOND, Tree
from taisen.territory.rules.options import GO, Rules
from taisen.territory.rules.symmetry import twins


class Verdict(NamedTuple):
    """The best move so far, once the share `done` of the moves has been searched to `horizon`."""

    move: str
    margin: int
    horizon: int
    done: float


def gains(rules: Rules, placed: Sequence[int]) -> dict[str, int]:
    """For each legal placement, the mover's margin if growth began right after it."""
    placements, margins = rules.growth.survey(placed, rules.hands_after(placed))
    moves = map(rules.moves.__getitem__, placements.tolist())
    return dict(zip(moves, (margins * rules.signs[len(placed)]).tolist(), strict=True))


class Search:
    """Margins are the mover's. Searching raises `Spent` once the budget has run out."""

    def __init__(self, rules: Rules, placed: Sequence[int], budget: Budget | None = None) -> None:
        self._rules, self._placed = rules, placed
        self._turn = turn = len(placed)
        self._sign = rules.signs[turn]
        self.end = len(rules.seats)
        self.horizons = range(turn // 2 * 2 + 2, self.end + 1, 2)
        """The ends of the rounds. In between, an unanswered piece looks far better than it is."""
        self.gains = gains(rules, placed)
        if rules.may_go(turn):
            self.gains[GO] = self._sign * rules.growth.margin(placed)
        self._tree = _plant(rules, placed)
        best(self._tree, turn, self._sign, -BEYOND, BEYOND)  # compiles, if need be, before the clock starts
        self._tree = self._tree._replace(meter=start_meter(budget))

    @cached_property
    def twins(self) -> dict[str, list[str]]:
        return twins(self._rules, self._placed, self.gains)

    def worth(self, move: str, horizon: int, low: int = -BEYOND) -> int:
        """The margin after a move and best play up to `horizon` pieces. It is exact if it is above `low`."""
        if move == GO or horizon == self._turn + 1:
            return self.gains[move]
        if self._tree.horizon != horizon:
            self._tree = self._tree._replace(horizon=horizon)
        self._tree.line[self._turn] = self._rules.placements[move]
        return best(self._tree, self._turn + 1, self._sign, low, BEYOND)

    def verdicts(self, horizons: Sequence[int], whim: Callable[[], int] = lambda: 0) -> Iterator[Verdict]:
        """Ever better verdicts, round by round. Short of the end, each move gains a bonus from `whim`."""
        yield self._this_round()
        if horizons[0] == self.end:
            return
        whims = {move: whim() for move in self.twins}
        margins = {move: self.worth(move, horizons[0]) + whims[move] for move in whims}
        moves = sorted(margins, key=margins.__getitem__, reverse=True)
        yield Verdict(moves[0], margins[moves[0]], horizons[0], 1)
        for horizon in horizons[1:]:
            # The best move so far comes first, so that a pass which is cut short can only improve on it.
            low = -BEYOND
            for index, move in enumerate(moves.copy()):
                bonus = whims[move] if horizon < self.end else 0
                if (margin := self.worth(move, horizon, low - bonus) + bonus) > low:
                    low = margin
                    moves.insert(0, moves.pop(index))
                yield Verdict(moves[0], low, horizon, (index + 1) / len(moves))

    def _this_round(self) -> Verdict:
        """The best move if growth began after this round. That costs far less than the worth of each."""
        horizon, margins = self.horizons[0], self.gains
        if horizon == self._turn + 2:
            tree = self._tree._replace(horizon=horizon, early_go=False)
            margin = best(tree, self._turn, self._sign, -BEYOND, BEYOND)
            margins = {self._rules.moves[tree.hunches[self._turn]]: margin, GO: margins.get(GO, -BEYOND)}
        move = max(margins, key=margins.__getitem__)
        return Verdict(move, margins[move], horizon, 1)


def _plant(rules: Rules, placed: Sequence[int]) -> Tree:
    turns, placements = len(rules.seats), len(rules.moves)
    return Tree(
        batch=rules.growth.batch,
        meter=start_meter(None),
        signs=np.array(rules.signs, np.int64),
        line=np.array([*placed] + [0] * (turns - len(placed)), np.int64),
        hunches=np.full(turns, rules.size // 2, np.int64),
        surveys=np.empty((turns, 2, placements), np.int64),
        answers=np.arange(placements, dtype=np.int64),
        sieve=np.empty((len(SIEVE_ROWS), placements), np.int64),
        same_hands=rules.options.hands == "same",
        early_go=rules.options.early_go,
        horizon=len(placed) + 1,
    )
