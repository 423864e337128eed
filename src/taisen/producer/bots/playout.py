"""Playing a move out: the secrets are guessed, both seats go on as `normal` would, and the end is rated."""

from collections.abc import Hashable
from random import Random
from time import perf_counter
from typing import NamedTuple

from taisen.core import Budget
from taisen.producer import course
from taisen.producer.bots.odds import chance
from taisen.producer.bots.priority import priorities
from taisen.producer.guess import sampled_table
from taisen.producer.moves import legal_moves
from taisen.producer.pack import Pack
from taisen.producer.table import Table
from taisen.producer.view import View


class Plan(NamedTuple):
    move: str
    shunned: frozenset[str] = frozenset()
    """Moves that are left out for the rest of this turn."""


class Playouts:
    """The playouts from one view. Their unit of work is one move weighed."""

    def __init__(self, pack: Pack, view: View, dice: Random, budget: Budget, turns: int) -> None:
        """Each lasts until the seat to move has ended that many `turns`."""
        assert view["to_move"] is not None
        self._pack, self._view, self._dice, self._seat = pack, view, dice, view["to_move"]
        self._horizon = view["turn"] + 2 * turns - (view["active"] == self._seat)
        self._allowance, self._work = budget.work, 0
        self._deadline = perf_counter() + budget.seconds

    @property
    def spent(self) -> bool:
        return self._work >= self._allowance if self._allowance else perf_counter() >= self._deadline

    def world(self) -> "World":
        return World(sampled_table(self._pack, self._view, self._dice.getrandbits(64)), {})

    def play(self, plan: Plan, world: "World") -> float:
        """The seat's chance at the end of a playout."""
        table = world.table.copy()
        course.play(table, *plan.move.split(" "))
        self._play_until(table, world.table.turn + 1, plan.shunned)
        # Most plans only change the order of a turn's moves, and meet again when it ends.
        position = _position(table)
        if position not in world.chances:
            self._play_until(table, self._horizon, frozenset())
            world.chances[position] = chance(table, self._seat)
        return world.chances[position]

    def _play_until(self, table: Table, turn: int, shunned: frozenset[str]) -> None:
        self._work += 1
        while table.turn < turn and not table.outcome:
            moves = legal_moves(table)
            if shunned and table.to_move == self._seat:
                moves = [move for move in moves if move not in shunned]
            self._work += len(moves)
            ranks = priorities(table, moves)
            course.play(table, *max(ranks, key=ranks.__getitem__).split(" "))


class World(NamedTuple):
    """One guess at every secret. Plans are compared within a world, so that its luck cancels out."""

    table: Table
    chances: dict[Hashable, float]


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
