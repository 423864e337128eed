"""Rollouts: every secret is guessed, a plan is carried out, and the greedy policy plays on for both seats."""

from typing import NamedTuple

from taisen.producer.bots.jit import compiled
from taisen.producer.bots.network import Inputs, Network, chance_of
from taisen.producer.bots.plans import Plan
from taisen.producer.bots.policy import Options, choose_move, evaluate
from taisen.producer.engine.determinize import determinize
from taisen.producer.engine.legality import why_not
from taisen.producer.engine.moves import Kind, kind_of
from taisen.producer.engine.queries import active_seat
from taisen.producer.engine.rng import Rng, simulate_move
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.structs import assign, new


class Rollout(NamedTuple):
    chance: float
    work: int
    """The moves that it weighed."""


@compiled
def roll_out(known: Table, network: Network, plan: Plan, turns: int, rng: Rng) -> Rollout:
    """Returns the mean of the seat's chances after each of that many of its coming turns.

    An early chance holds more of the network's error and a late one more luck, so their mean beats either.
    The present turn does not count, since its chance would soften a loss to the rival's reply.
    """
    position, options = new(Position), new(Options)
    assign(position, known.position)
    table, seat = Table(position, known.pack, known.log), position.to_move
    determinize(table, rng)
    horizon = position.turn + (3 if active_seat(position) == seat else 2)
    simulate_move(table, plan.items[0], rng)
    total, work, step = 0.0, 1, 1
    for _ in range(turns):
        while position.phase != Phase.OVER and position.turn < horizon:
            is_planned = (
                step < plan.size and position.phase == Phase.MAIN and position.turn == known.position.turn
            )
            if is_planned and not why_not(table, plan.items[step]):
                move = plan.items[step]
                step += 1
                work += 1
            else:
                move = choose_move(table, network, 0.0, rng, options)
                work += options.moves.size
                if is_planned or (position.to_move != seat and kind_of(move) == Kind.HAPPEN):
                    step = plan.size  # the plan did not foresee this
            simulate_move(table, move, rng)
        total += chance_of(evaluate(table, seat, network, new(Inputs)))
        horizon += 2
    return Rollout(total / turns, work)
