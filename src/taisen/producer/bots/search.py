"""Monte Carlo search: the likely moves are rolled out side by side, in one guessed world after another."""

from collections.abc import Iterator
from math import fsum, sqrt
from time import perf_counter

from taisen.core import Budget
from taisen.producer.bots.network import Network
from taisen.producer.bots.rollouts import Results, roll_out_moves
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Table
from taisen.producer.structs import fill, new, without_dispatch

MIN_WORLDS = 6
"""No move is dropped on less evidence."""
CONFIDENCE = 2.0
"""The standard errors by which a move may trail and still be searched."""
NEGLIGIBLE = 0.002
"""A difference in the chance of winning that is not worth searching for."""
PRIOR_WORLDS = 3
"""The network's own opinion of a move counts as much as so many rollouts."""

_roll_out_moves = without_dispatch(roll_out_moves)


class Search:
    """Holds each move's chance of winning in every world so far."""

    def __init__(self, table: Table, network: Network, moves: list[int], turns: int, rng: Rng) -> None:
        self._table, self._network, self._turns, self._rng = table, network, turns, rng
        self._results = new(Results)
        self.chances: dict[int, list[float]] = {move: [] for move in moves}

    def run(self, budget: Budget, max_worlds: int) -> Iterator[int]:
        """Searches one world, and more while the budget has room. Yields their number after each."""
        began, work = perf_counter(), 0
        for worlds in range(1, max_worlds + 1):
            work += self._search_world()
            yield worlds
            spent = work / budget.work if budget.work else (perf_counter() - began) / budget.seconds
            if spent + spent / worlds > 1:
                return

    def _search_world(self) -> int:
        results = self._results
        fill(results.moves, list(self.chances))
        _roll_out_moves(self._table, self._network, self._turns, self._rng, results)
        for chances, chance in zip(self.chances.values(), results.chances, strict=False):
            chances.append(chance)
        return results.work


def race(search: Search, priors: dict[int, float], budget: Budget, max_worlds: int) -> int:
    """Returns the best move. Those that fall behind are dropped, so a clear choice takes little time."""

    def leader() -> int:
        return max(search.chances, key=lambda move: fsum(search.chances[move]) + PRIOR_WORLDS * priors[move])

    next_check = MIN_WORLDS
    for worlds in search.run(budget, max_worlds):
        if worlds == next_check:
            next_check += worlds // 3
            best = search.chances[leader()]
            search.chances = {
                move: chances
                for move, chances in search.chances.items()
                if chances is best or _may_overtake(chances, best)
            }
            if len(search.chances) == 1:
                break
    return leader()


def mean(values: list[float]) -> float:
    """`fsum` rounds alike in every version of Python, which `sum` does not."""
    return fsum(values) / len(values)


def _may_overtake(chances: list[float], best: list[float]) -> bool:
    gaps = [own - other for own, other in zip(chances, best, strict=True)]
    mean_gap = mean(gaps)
    variance = mean([(gap - mean_gap) * (gap - mean_gap) for gap in gaps])
    return mean_gap + CONFIDENCE * sqrt(variance / (len(gaps) - 1)) > NEGLIGIBLE
