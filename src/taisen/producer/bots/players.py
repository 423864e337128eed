"""The levels. Each ranks its moves at a glance; the upper two then put that ranking to the test."""

from random import Random

from taisen.core import Budget
from taisen.producer.bots.playout import Playouts
from taisen.producer.bots.priority import priorities
from taisen.producer.bots.search import plans, race
from taisen.producer.cards.pack import Pack
from taisen.producer.engine.determinize import known_table
from taisen.producer.engine.moves import legal_moves
from taisen.producer.engine.view import View


class NormalBot:
    """Makes the move that is worth most, until none is worth anything."""

    def __init__(self, pack: Pack, rng: Random, budget: Budget) -> None:
        self._pack = pack
        self._rng = rng
        self._budget = budget

    def choose(self, view: View) -> str:
        table = known_table(self._pack, view)
        return self._prefer(priorities(table, legal_moves(table)), view)

    def _prefer(self, ranks: dict[str, float], view: View) -> str:
        best = max(ranks.values())
        return self._rng.choice([move for move, rank in ranks.items() if rank == best])


class EasyBot(NormalBot):
    """Makes only useful moves, but in any order, and often stops before it has made them all."""

    LAZINESS = 0.4  # how likely it is to end or pass, beside any one useful move

    def _prefer(self, ranks: dict[str, float], view: View) -> str:
        useful = {move: 1 if rank else self.LAZINESS for move, rank in ranks.items() if rank >= 0}
        if not useful:
            return super()._prefer(ranks, view)
        return self._rng.choices(list(useful), list(useful.values()))[0]


class MasterBot(NormalBot):
    """Plays its likely moves out in sampled worlds, through this turn and its next two."""

    TURNS = 3
    WORLDS = 150

    def _prefer(self, ranks: dict[str, float], view: View) -> str:
        playouts = Playouts(self._pack, view, self._rng, self._budget, self.TURNS)
        return race(plans(known_table(self._pack, view), ranks), playouts, self.WORLDS).move


class HardBot(MasterBot):
    """Looks no further than the end of this turn, and trusts one guess at the secrets."""

    TURNS = 1
    WORLDS = 1
