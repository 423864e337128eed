"""Chooses the order in which a turn's placements are searched."""

import numpy as np

from taisen.territory.engine.intrinsics import internal, keep_rolled
from taisen.territory.engine.scoring import NO_SCORE
from taisen.territory.engine.search.context import (
    INFINITY,
    KILLER,
    OLDER_KILLER,
    Context,
    best_scored,
    made_legal,
    span,
)

RANKED_LEADS = 16
"""A turn that gets past so many leads will probably search them all, and that is fastest cell by cell."""


@internal
def remembered_moves(context: Context, turn: int) -> tuple[int, int, int]:
    """Returns the killer move, the counter move and the older killer move, each made legal."""
    killer, counter_move = context.memory[turn, KILLER], context.counter_moves[turn, context.line[turn - 1]]
    return (
        made_legal(context, turn, killer),
        made_legal(context, turn, killer if counter_move < 0 else counter_move),
        made_legal(context, turn, context.memory[turn, OLDER_KILLER]),
    )


@internal
def remember(context: Context, turn: int) -> None:
    """Notes that the line's placement at that turn is the best so far."""
    placement, memory = context.line[turn], context.memory[turn]
    context.counter_moves[turn, context.line[turn - 1]] = placement
    if memory[KILLER] != placement:
        memory[KILLER], memory[OLDER_KILLER] = placement, memory[KILLER]
    context.best_lines[turn, turn] = placement
    for later in range(turn + 1, context.horizon + 1):
        keep_rolled()
        context.best_lines[turn, later] = context.best_lines[turn + 1, later]


@internal
def drop_mirror_images(context: Context, turn: int) -> None:
    """Leaves one of each group of placements that a symmetry of the position makes equal."""
    size = context.batch.size
    for symmetry in range(len(context.symmetries)):
        images, kept = context.symmetries[symmetry], 0
        while kept < turn and images[context.line[kept] % size] == context.line[kept] % size:
            kept += 1
        for placement in range(3 * size if kept == turn else 0):
            keep_rolled()
            if images[placement % size] < placement % size:
                context.scores[turn, placement] = NO_SCORE


@internal
def pop_next(context: Context, turn: int, rank: int) -> int:
    """Removes the next of the turn's scored placements and returns it, or -1 if none is left."""
    scores, selective = context.scores[turn], context.width < INFINITY
    if selective or turn % 2 or rank < RANKED_LEADS:
        placement = best_scored(context, turn)
    else:
        placement, stop = span(context, turn)
        if rank > RANKED_LEADS:
            placement = context.line[turn]
        while placement < stop - 1 and scores[placement] == NO_SCORE:
            placement += 1
    if scores[placement] == NO_SCORE:
        return -1
    scores[placement] = NO_SCORE
    if selective:
        _demote_neighbours(context, turn, placement)
    return placement


@internal
def _demote_neighbours(context: Context, turn: int, placement: int) -> None:
    """Neighbours score alike, and would otherwise fill a narrow search with versions of one idea."""
    size, pieces, scores = context.batch.size, context.batch.pieces[turn], context.scores[turn]
    chosen, start = np.int64(pieces[placement]), placement // size * size
    for other in range(max(start, placement - 32), min(start + size, placement + 32)):
        keep_rolled()
        # Within one hand, pieces differ by 1 for a column and by 32 for a row.
        step = abs(np.int64(pieces[other]) - chosen)
        if scores[other] != NO_SCORE and (step == 1 or 31 <= step <= 33):
            scores[other] = max(1, np.int64(scores[other]) - size // 6)
