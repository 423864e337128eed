"""Playing a move out: the secrets are guessed, both seats go on as `normal` would, and the end is rated."""

from collections.abc import Hashable
from random import Random
from statistics import fmean
from time import perf_counter
from typing import NamedTuple

from taisen.core import Budget
from taisen.producer.bots.odds import chance
from taisen.producer.bots.priority import priorities
from taisen.producer.cards.pack import Pack
from taisen.producer.engine import turns
from taisen.producer.engine.determinize import sampled_table
from taisen.producer.engine.moves import legal_moves
from taisen.producer.engine.table import Table
from taisen.producer.engine.view import View

RATING, SAMPLING = 8, 8  # the moves that could be weighed in the time that each takes


class Plan(NamedTuple):
    move: str
    shunned: frozenset[str] = frozenset()
    """Moves that are left out for the rest of this turn."""


class World(NamedTuple):
    """One guess at every secret. Plans are compared within a world, so that its luck cancels out."""

    table: Table
    chances: dict[Hashable, float]
    """What has been found for each position in which the present turn ended."""


class Playouts:
    """The playouts from one view. Their unit of work is one move weighed."""

    def __init__(self, pack: Pack, view: View, rng: Random, budget: Budget, turns: int) -> None:
        """Each lasts until the seat to move has ended that many `turns`."""
        assert view["to_move"] is not None
        self._pack, self._view, self._rng, self._seat = pack, view, rng, view["to_move"]
        first = view["turn"] + (1 if view["active"] == self._seat else 2)
        self._horizons = range(first, first + 2 * turns, 2)
        self._allowance, self._work = budget.work, 0
        self._deadline = perf_counter() + budget.seconds

    @property
    def spent(self) -> bool:
        return self._work >= self._allowance if self._allowance else perf_counter() >= self._deadline

    def world(self) -> World:
        self._work += SAMPLING
        return World(sampled_table(self._pack, self._view, self._rng.getrandbits(64)), {})

    def play(self, plan: Plan, world: World) -> float:
        """The seat's mean chance after each of its turns. The first is steadier; the later see more."""
        self._work += 1
        table = world.table.copy()
        turns.play(table, *plan.move.split(" "))
        self._play_until(table, world.table.turn + 1, plan.shunned)
        # Most plans only change the order of a turn's moves, and meet again when it ends.
        position = _position(table)
        if position not in world.chances:
            chances = []
            for turn in self._horizons:
                self._play_until(table, turn)
                chances.append(chance(table, self._seat))
            self._work += RATING * len(chances)
            world.chances[position] = fmean(chances)
        return world.chances[position]

    def _play_until(self, table: Table, turn: int, shunned: frozenset[str] = frozenset()) -> None:
        while table.turn < turn and not table.outcome:
            moves = legal_moves(table)
            if shunned and table.to_move == self._seat:
                moves = [move for move in moves if move not in shunned]
            self._work += len(moves)
            ranks = priorities(table, moves)
            turns.play(table, *max(ranks, key=ranks.__getitem__).split(" "))


def _position(table: Table) -> Hashable:
    return table.outcome, *(
        (
            player.funds,
            player.popularity,
            len(player.order),
            *sorted(player.hand),
            *sorted((stage.id, stage.voice) for stage in player.stages.values()),
            *sorted(zone.card for zone in player.zones.values()),
        )
        for player in table.players
    )
