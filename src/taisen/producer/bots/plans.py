"""Plans the rest of a turn by a beam search over afterstates, so that it reads no secret."""

from typing import Annotated

from taisen.producer.bots.jit import compiled
from taisen.producer.bots.network import Inputs, Network
from taisen.producer.bots.policy import (
    Knowledge,
    Options,
    discourage_early_end,
    observe,
    play_afterstate,
    score_afterstates,
    score_move,
)
from taisen.producer.engine.listing import list_moves
from taisen.producer.engine.moves import Kind, kind_of
from taisen.producer.engine.pack import UNSEEN
from taisen.producer.engine.piles import contains
from taisen.producer.engine.queries import player_to_move
from taisen.producer.engine.table import Phase, Table
from taisen.producer.structs import Float32, Int32, assign, each, new, record, rule

MAX_PLAN_MOVES = 24
MAX_PLANS = 64
SAME_SCORE = 1e-5
"""Plans that score so alike make the same moves in another order, and differ only by rounding."""


@record
class Plan:
    score: Float32
    """Of the afterstate of its last move."""
    size: Int32
    items: Annotated[list[Int32], MAX_PLAN_MOVES]


@record
class Plans:
    """The best plans so far, best first."""

    size: Int32
    items: Annotated[list[Plan], MAX_PLANS]


@compiled
def plan_turn(table: Table, network: Network, first: Plan, width: int, finished: Plans) -> int:
    """Replaces `finished` with the best plans that begin as `first` does. Returns the moves weighed.

    `first` holds no move or one, and that move is given its score.
    """
    start, knowledge, options = new(Knowledge), new(Knowledge), new(Options)
    beam, next_beam, work = new(Plans), new(Plans), 0
    observe(table.position, start)
    if first.size:
        first.score = score_move(table, start, first.items[0], network, new(Inputs))
    finished.size = 0
    _insert(beam, first, width)
    while beam.size:
        next_beam.size = 0
        for plan in each(beam):
            assign(knowledge, start)
            known = Table(knowledge.position, table.pack, table.log)
            if plan.size and not _follow(known, start, plan, network):
                _insert(finished, plan, MAX_PLANS)
                continue
            list_moves(known if plan.size else table, options.moves)  # a first pick may be among the deck
            score_afterstates(table, knowledge, network, options)
            discourage_early_end(known, options)
            work += options.moves.size
            _extend(plan, options, contains(player_to_move(known).hand, UNSEEN), width, next_beam, finished)
        assign(beam, next_beam)
    return work


@rule
def _follow(table: Table, start: Knowledge, plan: Plan, network: Network) -> bool:
    """Makes the plan's moves, and says whether another can follow them."""
    for move in each(plan):
        play_afterstate(table, start, move, network)
    position = table.position
    is_own_move = position.phase == Phase.MAIN and position.to_move == start.position.to_move
    return is_own_move and position.turn == start.position.turn and plan.size < MAX_PLAN_MOVES


@rule
def _extend(plan: Plan, options: Options, has_drawn: bool, width: int, beam: Plans, finished: Plans) -> None:
    """A plan that has drawn a card leaves its `end` out, since that card may be worth playing."""
    longer = new(Plan)
    assign(longer, plan)
    for index in range(options.moves.size):
        move = options.moves.items[index]
        longer.items[plan.size], longer.score, longer.size = move, options.scores[index], plan.size + 1
        if kind_of(move) == Kind.END:
            longer.size -= has_drawn
            _insert(finished, longer, MAX_PLANS)
        else:
            _insert(beam, longer, width)


@rule
def _insert(plans: Plans, plan: Plan, limit: int) -> None:
    place = plans.size
    while place and plans.items[place - 1].score < plan.score - SAME_SCORE:
        place -= 1
    if place == limit or (place and plans.items[place - 1].score <= plan.score + SAME_SCORE):
        return
    plans.size = min(plans.size + 1, limit)
    for index in range(plans.size - 1, place, -1):
        assign(plans.items[index], plans.items[index - 1])
    assign(plans.items[place], plan)
