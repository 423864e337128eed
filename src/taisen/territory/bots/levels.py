"""The bots behind Territory's levels. Their unit of work is one growth."""

from contextlib import suppress
from random import Random

from taisen.core import Bot, Budget
from taisen.territory.engine.lazy import Engine
from taisen.territory.engine.search.budget import BudgetExceeded
from taisen.territory.engine.search.root import Search, immediate_margins
from taisen.territory.rules.view import View

RULED_OUT = 0.3
"""The share of its first cells that a searching bot does not consider in one game."""


def bot_for_level(level: str, engine: Engine, rng: Random, budget: Budget) -> Bot[View]:
    match level:
        case "easy":
            return OpenGroundBot(engine, rng)
        case "normal":
            return GreedyBot(engine, rng)
        case "hard":
            return SearchBot(engine, rng, budget, max_depth=3)
        case _:
            return SearchBot(engine, rng, budget)


class OpenGroundBot:
    """Takes the best of a few random cells and ignores hands, so whoever attacks it will usually win."""

    SAMPLE_SIZE = 10

    def __init__(self, engine: Engine, rng: Random) -> None:
        self._engine = engine
        self._rng = rng

    def choose(self, view: View) -> str:
        rules, placed = self._engine.rules, _placements(self._engine, view)
        all_rock = [placement % rules.size for placement in placed]
        cells, margins = self._engine.growth.score_placements(all_rock, hands=[0])
        own_margins = margins * rules.signs[len(placed)]
        sample = self._rng.choices(range(len(cells)), k=self.SAMPLE_SIZE)
        cell = cells.item(max(sample, key=own_margins.item))
        hand = self._rng.choice(rules.hands_after(placed))
        return rules.moves[hand * rules.size + cell]


class GreedyBot:
    """Takes a placement that would win most if growth began at once."""

    def __init__(self, engine: Engine, rng: Random) -> None:
        self._engine = engine
        self._rng = rng

    def choose(self, view: View) -> str:
        margins = immediate_margins(self._engine, _placements(self._engine, view))
        best = max(margins.values())
        return self._rng.choice([move for move, margin in margins.items() if margin == best])


class SearchBot:
    """Looks ahead round by round, as far as its budget lasts and at most `max_depth` pieces."""

    def __init__(self, engine: Engine, rng: Random, budget: Budget, max_depth: int | None = None) -> None:
        self._engine = engine
        self._rng = rng
        self._budget = budget
        self._max_depth = max_depth or len(engine.rules.seats)

    def choose(self, view: View) -> str:
        placed = _placements(self._engine, view)
        search = Search(self._engine, placed, self._budget)
        move = max(search.symmetric_moves, key=search.immediate_margins.__getitem__)
        if len(search.symmetric_moves) > 1:
            passes = [pass_ for pass_ in search.passes() if pass_.horizon <= len(placed) + self._max_depth]
            with suppress(BudgetExceeded):
                for result in search.deepen(passes, noise=lambda: self._noise(len(placed))):
                    move = result.move
        return self._rng.choice(search.symmetric_moves.get(move, [move]))

    def _noise(self, turn: int) -> int:
        """Draws a bonus for one move. Margins step by two, so 1 only breaks ties.

        The first round gets more, so that a line which has beaten the bot once does not beat it every time.
        """
        rules = self._engine.rules
        if turn >= 2:
            return self._rng.randint(0, 1)
        if rules.options.lead == "swap":
            return self._rng.randint(0, max(9, rules.size // 7))
        # If Red always leads, one centre can be better than any harmless bonus, so some cells are ruled out.
        return -rules.size if turn == 0 and self._rng.random() < RULED_OUT else self._rng.randint(0, 3)


def _placements(engine: Engine, view: View) -> list[int]:
    return [engine.rules.placements[move] for move in view["pieces"]]
