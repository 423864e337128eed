"""The compiled search's working memory, and the steps that all its turns share."""

from typing import NamedTuple

import numpy as np

from taisen.territory.engine.intrinsics import inlined, internal
from taisen.territory.engine.kernel import Batch, IntArray, WordArray
from taisen.territory.engine.scoring import NO_SCORE, lower_scores, reset_scores
from taisen.territory.engine.search.budget import WorkCounter, count_work

INFINITY = 10_000
"""More than any margin, and than any turn's number of placements."""
END = -1
"""Stands in a line where growth begins."""
# The columns of `Context.memory`: two killer moves, the last round's best lead and its reply, and for how
# many more searches that round is expected to end in a cutoff.
KILLER, OLDER_KILLER, BEST_LEAD, BEST_REPLY, CUTOFFS_EXPECTED = MEMORY_COLUMNS = range(5)


class Context(NamedTuple):
    batch: Batch
    counter: WorkCounter
    symmetries: IntArray
    """For each rotation or reflection that keeps the field, the image of every cell."""
    line: IntArray
    """For each turn, the placement that is being tried."""
    best_lines: IntArray
    """For each turn, the best line from there on."""
    memory: IntArray
    """For each turn, what its last searches found."""
    counter_moves: IntArray
    """For each turn and previous placement, the placement that last proved best after it, or -1."""
    scores: WordArray
    """For each turn, the scores that rank its placements."""
    refutations: WordArray
    """For each turn and lead, the reply that last held it lowest, as a piece. One more row is for trials."""
    same_hands: bool
    early_go: bool
    horizon: int
    """The number of pieces at which growth begins."""
    width: int
    """How many of its best-ranked placements a turn tries, short of the last round."""


@inlined
def span(context: Context, turn: int) -> tuple[int, int]:
    """Returns the start and the stop of the placements whose hands the turn's piece may show."""
    size = context.batch.size
    if context.same_hands and turn % 2:
        start = context.line[turn - 1] // size * size
        return start, start + size
    return 0, 3 * size


@internal
def made_legal(context: Context, turn: int, placement: int) -> int:
    """Returns the placement, with the next free cell and an allowed hand if it is illegal at that turn."""
    size = context.batch.size
    cell, checked = placement % size, 0
    while checked < turn:
        if context.line[checked] % size == cell:
            cell, checked = (cell + 1) % size, 0
        else:
            checked += 1
    start, stop = span(context, turn)
    return (placement // size * size if start <= placement < stop else start) + cell


@internal
def score_turn(context: Context, turn: int, replies: WordArray, floor: int) -> None:
    """Grows those of the turn's placements that score above `floor`, as `lower_scores` does.

    With a floor of `NO_SCORE`, all of them are scored anew.
    """
    start, stop = span(context, turn)
    batch, placed, scores = context.batch, context.line[:turn], context.scores[turn]
    if floor == NO_SCORE:
        reset_scores(batch, placed, start, stop, scores)
    count = lower_scores(batch, placed, start, stop, floor, scores, replies, context.refutations[turn])
    count_work(context.counter, count)


@internal
def best_scored(context: Context, turn: int) -> int:
    """Returns the first of the turn's placements with the highest score."""
    start, stop = span(context, turn)
    scores, best = context.scores[turn, start:stop], np.uint32(0)
    # With the index packed under the score this is a plain maximum, which LLVM can vectorise.
    for index in range(np.uint32(len(scores))):
        best = max(best, np.uint32(np.uint32(scores[index]) << 16 | 0xFFFF - index))
    return start + 0xFFFF - int(np.int64(best & 0xFFFF))
