"""The levels that look one move ahead."""

from random import Random

from taisen.producer.bots.judge import Judge
from taisen.producer.bots.priority import priority
from taisen.producer.guess import known_table
from taisen.producer.moves import legal_moves
from taisen.producer.pack import Pack
from taisen.producer.view import View


class NormalBot:
    """Makes the move that is worth most, until none is worth anything."""

    def __init__(self, pack: Pack, dice: Random) -> None:
        self._pack = pack
        self._dice = dice

    def choose(self, view: View) -> str:
        table = known_table(self._pack, view)
        moves = legal_moves(table)
        if len(moves) == 1:
            return moves[0]
        judge = Judge(table)
        return self._prefer({move: priority(judge, move) for move in moves})

    def _prefer(self, priorities: dict[str, float]) -> str:
        best = max(priorities.values())
        return self._dice.choice([move for move, rank in priorities.items() if rank == best])


class EasyBot(NormalBot):
    """Makes only useful moves, but in any order, and often stops before it has made them all."""

    def _prefer(self, priorities: dict[str, float]) -> str:
        useful = [move for move, rank in priorities.items() if rank >= 0]
        return self._dice.choice(useful) if useful else super()._prefer(priorities)
