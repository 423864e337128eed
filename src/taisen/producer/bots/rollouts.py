"""Rollouts: the greedy policy plays on for both seats, in a world where every secret has been guessed."""

from typing import Annotated

from taisen.producer.bots.native import compiled
from taisen.producer.bots.network import Inputs, Network, chance_of
from taisen.producer.bots.policy import Options, choose_move, evaluate
from taisen.producer.engine.chance import Rng, simulate_move
from taisen.producer.engine.determinize import determinize
from taisen.producer.engine.moves import MAX_MOVES, MoveList
from taisen.producer.engine.queries import active_seat
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.native import Float32, Int64, assign, new, record


@record
class Results:
    moves: MoveList
    chances: Annotated[list[Float32], MAX_MOVES]
    """For each move, the chance of winning at the end of its latest rollout."""
    work: Int64
    """The moves that those rollouts weighed."""


@compiled
def roll_out_moves(known: Table, network: Network, turns: int, rng: Rng, results: Results) -> None:
    """Guesses the secrets once, and finds each move's chance after that many of the seat's turns.

    All moves meet the same secrets and the same shuffles, so most of the luck cancels between them.
    """
    seat = known.position.to_move
    world = Table(new(Position), known.pack, known.log)
    table = Table(new(Position), known.pack, known.log)
    options, shuffles = new(Options), new(Rng)
    assign(world.position, known.position)
    determinize(world, rng)
    horizon = known.position.turn + 2 * turns - (active_seat(known.position) == seat)
    results.work = 0
    for index in range(results.moves.size):
        assign(table.position, world.position)
        assign(shuffles, rng)
        simulate_move(table, results.moves.items[index], shuffles)
        results.work += 1
        while table.position.phase != Phase.OVER and table.position.turn < horizon:
            simulate_move(table, choose_move(table, network, 0.0, shuffles, options), shuffles)
            results.work += options.moves.size
        results.chances[index] = chance_of(evaluate(table, seat, network, new(Inputs)))
