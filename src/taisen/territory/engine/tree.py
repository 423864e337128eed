"""What the compiled search keeps while it works, and the steps that all its turns share."""

from typing import NamedTuple

from taisen.territory.engine.kernel import Batch, Numbers
from taisen.territory.engine.meter import Meter, spend
from taisen.territory.engine.native import compiled
from taisen.territory.engine.scoring import field_size, survey

BEYOND = 1_000
"""More than any margin."""


class Tree(NamedTuple):
    batch: Batch
    meter: Meter
    signs: Numbers
    """For each turn, 1 if it is Red's and -1 if it is Blue's."""
    line: Numbers
    """For each turn, the placement that is being tried."""
    hunches: Numbers
    """For each turn, the placement that last proved best."""
    surveys: Numbers
    """For each turn, its placements and their margins."""
    answers: Numbers
    """For each lead, the reply that last refuted it, or else the lead itself."""
    sieve: Numbers
    """The last round's working space."""
    same_hands: bool
    early_go: bool
    horizon: int
    """The number of pieces at which growth begins."""


@compiled
def _hands(tree: Tree, turn: int) -> tuple[int, int]:
    """The first hand that the turn's piece may show, and the number of hands."""
    return (tree.line[turn - 1] // field_size(tree.batch), 1) if tree.same_hands and turn % 2 else (0, 3)


@compiled
def hunch(tree: Tree, turn: int) -> int:
    """The turn's hunch, made legal in this line."""
    size = field_size(tree.batch)
    hand, cell = divmod(int(tree.hunches[turn]), size)
    checked = 0
    while checked < turn:
        cell, checked = ((cell + 1) % size, 0) if tree.line[checked] % size == cell else (cell, checked + 1)
    first, hands = _hands(tree, turn)
    return (first + hand % hands) * size + cell


@compiled
def survey_turn(tree: Tree, turn: int) -> int:
    """Grow each of the turn's placements, and return their number."""
    first, hands = _hands(tree, turn)
    count = survey(tree.batch, tree.line[:turn], first, hands, tree.surveys[turn])
    spend(tree.meter, count)
    return count


@compiled
def pop_best(tree: Tree, turn: int, count: int) -> tuple[int, int]:
    """Strike the best placement from the turn's survey, and return it with the mover's margin."""
    sign, margins, top, most = tree.signs[turn], tree.surveys[turn, 1], 0, -BEYOND
    for index in range(count):
        if sign * margins[index] > most:
            top, most = index, sign * margins[index]
    margins[top] = -sign * BEYOND
    return tree.surveys[turn, 0, top], most
