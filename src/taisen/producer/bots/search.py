"""Monte Carlo search: plans are rolled out side by side, in one guessed world after another."""

from collections.abc import Iterator
from math import fsum, sqrt
from random import Random
from time import perf_counter

from taisen.core import Budget
from taisen.producer.bots.network import Network, chance_of
from taisen.producer.bots.plans import Plan, Plans, plan_turn
from taisen.producer.bots.rollouts import roll_out
from taisen.producer.engine.listing import list_moves
from taisen.producer.engine.moves import MoveList
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Table
from taisen.producer.structs import each, fill, new, without_dispatch

EACH_MOVE_WIDTH = 3
DEEPER_AFTER = (16, 64)
"""After each of these numbers of worlds, a rollout looks one more of the seat's turns ahead."""
MIN_WORLDS = 3
"""No plan is dropped on less evidence."""
CONFIDENCE = 2.0
"""The standard errors by which a plan may trail and still be searched."""
NEGLIGIBLE = 0.002
"""A difference in the chance of winning that is not worth searching for."""
PRIOR_WORLDS = 3
"""The network's own opinion counts as much as so many rollouts."""

_plan_turn, _roll_out = without_dispatch(plan_turn), without_dispatch(roll_out)


class Candidate:
    """A plan, and its chance of winning in every world so far."""

    def __init__(self, plan: Plan, score: float) -> None:
        self.plan, self.move = plan, plan.items[0]
        self.chances: list[float] = []
        self._prior = chance_of(score)

    def mean_chance(self, odds_discount: float = 1) -> float:
        """Blends the rollouts, whose odds are multiplied by the discount, with the network's own opinion."""
        worlds = len(self.chances)
        mean = fsum(self.chances) / worlds  # unlike `sum`, it rounds alike in every version of Python
        discounted = odds_discount * mean / (odds_discount * mean + (1 - mean))
        return (worlds * discounted + PRIOR_WORLDS * self._prior) / (worlds + PRIOR_WORLDS)

    def may_overtake(self, leader: "Candidate") -> bool:
        gaps = [own - other for own, other in zip(self.chances, leader.chances, strict=True)]
        mean_gap = fsum(gaps) / len(gaps)
        variance = fsum((gap - mean_gap) * (gap - mean_gap) for gap in gaps) / (len(gaps) - 1)
        return mean_gap + CONFIDENCE * sqrt(variance / len(gaps)) > NEGLIGIBLE


class Search:
    """The search for one choice. Planning and rollouts share its budget."""

    def __init__(self, table: Table, network: Network, rng: Random, budget: Budget) -> None:
        self.table, self._network, self._rng, self._budget = table, network, rng, budget
        self._began, self._work = perf_counter(), 0

    def plan(self, width: int, first: Plan) -> list[Plan]:
        """Returns the best plans that begin as `first` does, best first."""
        finished = new(Plans)
        self._work += _plan_turn(self.table, self._network, first, width, finished)
        return each(finished)

    def plan_each_move(self) -> list[Candidate]:
        """Returns the best plan that begins with each legal move. Its prior is the score of that move."""
        moves, candidates = new(MoveList), []
        list_moves(self.table, moves)
        for move in each(moves):
            first = new(Plan)
            fill(first, [move])
            plan = self.plan(EACH_MOVE_WIDTH, first)[0]
            candidates.append(Candidate(plan, first.score))
        return candidates

    def run(self, candidates: list[Candidate], max_worlds: int) -> Iterator[int]:
        """Searches one world, and more while the budget has room. Yields their number after each.

        All plans meet the same secrets and the same shuffles, so most of the luck cancels between them.
        """
        for worlds in range(1, max_worlds + 1):
            before, seed = self.spent(), self._rng.getrandbits(64)
            turns = 1 + sum(worlds > count for count in DEEPER_AFTER)
            for candidate in candidates:
                chance, work = _roll_out(self.table, self._network, candidate.plan, turns, Rng(seed))
                candidate.chances.append(chance)
                self._work += work
            yield worlds
            if 2 * self.spent() - before > 1:
                return

    def race(self, plans: list[Plan], max_worlds: int) -> int:
        """Returns the first move of the best plan. Those that fall behind are dropped, to save time."""
        candidates, next_check = [Candidate(plan, plan.score) for plan in plans], MIN_WORLDS
        if all(one.move == candidates[0].move for one in candidates):
            return candidates[0].move
        for worlds in self.run(candidates, max_worlds):
            if worlds == next_check:
                next_check += worlds // 3
                leader = max(candidates, key=Candidate.mean_chance)
                candidates[:] = [one for one in candidates if one is leader or one.may_overtake(leader)]
                if all(one.move == leader.move for one in candidates):
                    break
        return max(candidates, key=Candidate.mean_chance).move

    def spent(self) -> float:
        """Returns the share of the budget that is gone."""
        if self._budget.work:
            return self._work / self._budget.work
        return (perf_counter() - self._began) / self._budget.seconds
