"""Territory's computer players. Their unit of work is one growth."""

from contextlib import suppress
from random import Random

from taisen.core import Budget
from taisen.territory.engine.meter import Spent
from taisen.territory.engine.search import Search, gains
from taisen.territory.rules.options import Rules
from taisen.territory.state import View


def _placed(rules: Rules, view: View) -> list[int]:
    return [rules.placements[move] for move in view["pieces"]]


class Settler:
    """Goes for open ground and never thinks of hands, so whoever attacks its pieces will usually win."""

    GLANCES = 10

    def __init__(self, rules: Rules, rng: Random) -> None:
        self._rules = rules
        self._rng = rng

    def choose(self, view: View) -> str:
        rules, placed = self._rules, _placed(self._rules, view)
        all_rock = [placement % rules.size for placement in placed]
        cells, margins = rules.growth.survey(all_rock, hands=[0])
        seen = self._rng.choices(range(len(cells)), k=self.GLANCES)
        cell = cells.item(max(seen, key=(margins * rules.signs[len(placed)]).item))
        return rules.moves[self._rng.choice(rules.hands_after(placed)) * rules.size + cell]


class Greedy:
    """Takes a placement that would win most if growth began at once."""

    def __init__(self, rules: Rules, rng: Random) -> None:
        self._rules = rules
        self._rng = rng

    def choose(self, view: View) -> str:
        margins = gains(self._rules, _placed(self._rules, view))
        most = max(margins.values())
        return self._rng.choice([move for move, margin in margins.items() if margin == most])


class Searcher:
    """Looks ahead round by round, as far as its budget lasts and at most `sight` pieces."""

    def __init__(self, rules: Rules, rng: Random, budget: Budget, sight: int | None = None) -> None:
        self._rules = rules
        self._rng = rng
        self._budget = budget
        self._sight = sight or len(rules.seats)

    def choose(self, view: View) -> str:
        placed = _placed(self._rules, view)
        search = Search(self._rules, placed, self._budget)
        move = max(search.twins, key=search.gains.__getitem__)
        if len(search.twins) > 1:
            horizons = [horizon for horizon in search.horizons if horizon <= len(placed) + self._sight]
            # Margins step by two, so a whim of one only settles ties. The first round's may cost a few cells,
            # lest a line that has won once win for ever.
            most = 1 if len(placed) >= 2 else max(3, self._rules.size // 20)
            with suppress(Spent):
                for verdict in search.verdicts(horizons, lambda: self._rng.randint(0, most)):
                    move = verdict.move
        return self._rng.choice(search.twins.get(move, [move]))
