"""The bots behind Territory's levels. Their unit of work is one growth."""

from contextlib import suppress
from random import Random

from taisen.core import Bot, Budget
from taisen.territory.engine.lazy import Engine
from taisen.territory.engine.search.budget import BudgetExceeded
from taisen.territory.engine.search.root import Search, immediate_margins
from taisen.territory.rules.view import View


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
            max_noise = self._max_noise(len(placed))
            with suppress(BudgetExceeded):
                for result in search.deepen(passes, noise=lambda: self._rng.randint(0, max_noise)):
                    move = result.move
        return self._rng.choice(search.symmetric_moves.get(move, [move]))

    def _max_noise(self, turn: int) -> int:
        """Returns the most margin that a move may give away for the sake of variety.

        Margins step by two, so 1 only breaks ties. The first round gets more, so that a line which has beaten
        the bot once does not beat it every time. The first piece gets most, as a centre stands out clearly.
        """
        size = self._engine.rules.size
        return (max(7, size // 9), max(3, size // 20), 1)[min(turn, 2)]


def _placements(engine: Engine, view: View) -> list[int]:
    return [engine.rules.placements[move] for move in view["pieces"]]
