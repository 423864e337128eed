"""The compiled search's working memory, and the steps that all its turns share."""

from typing import NamedTuple

from taisen.territory.engine.budget import WorkCounter, count_work
from taisen.territory.engine.intrinsics import compiled
from taisen.territory.engine.kernel import Batch, IntArray
from taisen.territory.engine.scoring import field_size, score_placements

INFINITY = 1_000
"""More than any margin."""


class Context(NamedTuple):
    batch: Batch
    counter: WorkCounter
    signs: IntArray
    """For each turn, 1 if it is Red's and -1 if it is Blue's."""
    line: IntArray
    """For each turn, the placement that is being tried."""
    killer_moves: IntArray
    """For each turn, the placement that last proved best."""
    scored: IntArray
    """For each turn, a row of its placements and a row of their margins."""
    refutations: IntArray
    """For each lead, the reply that last refuted it, or else the lead itself."""
    candidates: IntArray
    """The leads of the last round that have not been refuted yet."""
    same_hands: bool
    early_go: bool
    horizon: int
    """The number of pieces at which growth begins."""


@compiled
def _allowed_hands(context: Context, turn: int) -> tuple[int, int]:
    """Returns the first hand that the turn's piece may show, and the number of hands."""
    if context.same_hands and turn % 2:
        return context.line[turn - 1] // field_size(context.batch), 1
    return 0, 3


@compiled
def killer_move(context: Context, turn: int) -> int:
    """Returns the turn's killer move, with the next free cell and an allowed hand if it is illegal here."""
    size = field_size(context.batch)
    hand, cell = divmod(int(context.killer_moves[turn]), size)
    checked = 0
    while checked < turn:
        if context.line[checked] % size == cell:
            cell, checked = (cell + 1) % size, 0
        else:
            checked += 1
    first_hand, hand_count = _allowed_hands(context, turn)
    return (first_hand + hand % hand_count) * size + cell


@compiled
def score_turn(context: Context, turn: int) -> int:
    """Grows each of the turn's placements into `scored`, and returns their number."""
    first_hand, hand_count = _allowed_hands(context, turn)
    count = score_placements(context.batch, context.line[:turn], first_hand, hand_count, context.scored[turn])
    count_work(context.counter, count)
    return count


@compiled
def pop_best(context: Context, turn: int, count: int) -> tuple[int, int]:
    """Removes the best of the turn's scored placements, and returns it with the mover's margin."""
    sign, margins = context.signs[turn], context.scored[turn, 1]
    best_index, best_margin = 0, -INFINITY
    for index in range(count):
        if sign * margins[index] > best_margin:
            best_index, best_margin = index, sign * margins[index]
    margins[best_index] = -sign * INFINITY
    return context.scored[turn, 0, best_index], best_margin
