"""Territory's computer players. They only place pieces, and leave an early Go to people."""

import time
from collections.abc import Sequence
from random import Random

from taisen.core import Budget
from taisen.territory.kernel import Numbers
from taisen.territory.rules import Rules
from taisen.territory.state import View


def _gains(rules: Rules, placed: Sequence[int]) -> tuple[Numbers, Numbers]:
    """The legal placements, and the mover's lead if growth began right after each."""
    candidates = rules.growth.candidates(placed, rules.hands_after(placed))
    margins = rules.growth.margins(placed, candidates)
    return candidates, -margins if rules.seats[len(placed)] else margins


class Easy:
    """Glances at a few moves and takes the best of those: it has a purpose, and misses a lot."""

    GLANCES = 2

    def __init__(self, rules: Rules, dice: Random) -> None:
        self._rules = rules
        self._dice = dice

    def choose(self, view: View) -> str:
        candidates, gains = _gains(self._rules, [self._rules.placements[move] for move in view["pieces"]])
        seen = self._dice.choices(range(len(candidates)), k=self.GLANCES)
        return self._rules.moves[candidates.item(max(seen, key=gains.item))]


class Normal:
    """Weighs each move by the best piece that can follow it. Its unit of work is one growth."""

    def __init__(self, rules: Rules, dice: Random, budget: Budget) -> None:
        self._rules = rules
        self._dice = dice
        self._budget = budget

    def choose(self, view: View) -> str:
        deadline = time.monotonic() + self._budget.seconds
        rules, seats = self._rules, self._rules.seats
        placed = [rules.placements[move] for move in view["pieces"]]
        candidates, gains = _gains(rules, placed)
        order = self._dice.sample(range(len(candidates)), len(candidates))  # equal moves take turns
        order.sort(key=gains.item, reverse=True)
        moves = [candidates.item(index) for index in order]
        if len(placed) + 1 == len(seats):
            return rules.moves[moves[0]]

        sign = 1 if seats[len(placed)] == seats[len(placed) + 1] else -1
        worth, work = {}, len(moves)
        for move in moves:
            _, replies = _gains(rules, [*placed, move])
            worth[move] = sign * int(replies.max())
            work += len(replies)
            if work >= self._budget.work if self._budget.work else time.monotonic() > deadline:
                break
        return rules.moves[max(worth, key=worth.__getitem__)]
