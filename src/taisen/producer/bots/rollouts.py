"""Rollouts: the greedy policy plays on for both seats, in a world where every secret has been guessed."""

from typing import Annotated

from taisen.producer.bots.jit import compiled
from taisen.producer.bots.network import Inputs, Network, chance_of
from taisen.producer.bots.policy import Options, choose_move, evaluate
from taisen.producer.engine.determinize import determinize
from taisen.producer.engine.moves import MAX_MOVES, MoveList
from taisen.producer.engine.queries import active_seat
from taisen.producer.engine.rng import Rng, simulate_move
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.structs import Float32, Int64, assign, new, record, rule


@record
class Results:
    moves: MoveList
    chances: Annotated[list[Float32], MAX_MOVES]
    """For each move, the chance of winning that its latest rollout gave."""
    work: Int64
    """The moves that those rollouts weighed."""


@compiled
def roll_out_moves(known: Table, network: Network, turns: int, rng: Rng, results: Results) -> None:
    """Guesses the secrets once, and rolls each move out through that many of the seat's turns.

    All moves meet the same secrets and the same shuffles, so most of the luck cancels between them.
    """
    world = Table(new(Position), known.pack, known.log)
    table = Table(new(Position), known.pack, known.log)
    shuffles = new(Rng)
    assign(world.position, known.position)
    determinize(world, rng)
    results.work = 0
    for index in range(results.moves.size):
        assign(table.position, world.position)
        assign(shuffles, rng)
        results.chances[index] = _roll_out(
            table, results.moves.items[index], network, turns, shuffles, results
        )


@rule
def _roll_out(table: Table, move: int, network: Network, turns: int, rng: Rng, results: Results) -> float:
    """Returns the mean of the mover's chances after each of those turns.

    An early chance holds more of the network's error and a late one more luck, so their mean beats either.
    """
    position, options, total = table.position, new(Options), 0.0
    seat = position.to_move
    horizon = position.turn + (1 if active_seat(position) == seat else 2)
    simulate_move(table, move, rng)
    results.work += 1
    for _ in range(turns):
        while position.phase != Phase.OVER and position.turn < horizon:
            simulate_move(table, choose_move(table, network, 0.0, rng, options), rng)
            results.work += options.moves.size
        total += chance_of(evaluate(table, seat, network, new(Inputs)))
        horizon += 2
    return total / turns
