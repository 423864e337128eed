"""Alpha-beta over the placing of pieces. It has no transposition table, as the order of pieces matters."""

from taisen.territory.engine.last_round import last_round
from taisen.territory.engine.native import compiled
from taisen.territory.engine.scoring import margin
from taisen.territory.engine.tree import Tree, hunch, pop_best, survey_turn


@compiled
def best(tree: Tree, turn: int, sign: int, low: int, high: int) -> int:
    """The margin for the seat of `sign` after the line's first `turn` pieces, with best play to the horizon.

    A result between `low` and `high` is exact. Any other only tells on which side the margin lies.
    """
    if sign != tree.signs[turn]:
        return -best(tree, turn, -sign, -high, -low)
    if turn + 1 == tree.horizon:
        return pop_best(tree, turn, survey_turn(tree, turn))[1]
    if tree.early_go and turn % 2 == 0:
        low = max(low, sign * margin(tree.batch, tree.line[:turn]))
        if low >= high:
            return low
    if turn + 2 == tree.horizon:
        return last_round(tree, turn, low, high)

    # The hunch often settles the matter, so the other placements are grown and ranked only after it.
    placement = first = hunch(tree, turn)
    count = rank = 0
    while True:
        if not rank or placement != first:
            tree.line[turn] = placement
            value = best(tree, turn + 1, sign, low, high)
            if value > low:
                low, tree.hunches[turn] = value, placement
        if low >= high:
            return low
        count = count or survey_turn(tree, turn)
        if rank == count:
            return low
        placement, _ = pop_best(tree, turn, count)
        rank += 1
