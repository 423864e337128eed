"""The kernel's lanes filled with alternatives: many ways to go on from the same first pieces."""

import numpy as np

from taisen.territory.engine.kernel import Batch, Numbers, fill
from taisen.territory.engine.lanes import vectors
from taisen.territory.engine.native import compiled


@compiled
def field_size(batch: Batch) -> int:
    return int(batch.pieces.shape[1]) // 3


@compiled
def line_up(batch: Batch, placed: Numbers) -> None:
    """Give every lane the same first pieces."""
    for turn, placement in enumerate(placed):
        vectors(batch.lineup)[turn] = batch.pieces[turn, placement]


@compiled
def _lane_margin(batch: Batch, lane: int) -> int:
    return 2 * int(np.int64(batch.lineup[-1, lane])) - field_size(batch)


@compiled
def score(batch: Batch, placed: Numbers, tails: Numbers, count: int, margins: Numbers) -> None:
    """Red's margin after `placed` and then each of the first `count` columns of `tails`."""
    line_up(batch, placed)
    lineup, lanes = batch.lineup, batch.lineup.shape[1]
    for start in range(0, count, lanes):
        for step in range(len(tails)):
            turn = len(placed) + step
            for lane in range(lanes):
                # Spare lanes repeat the last board, so that they keep no other lane waiting.
                lineup[turn, lane] = batch.pieces[turn, np.uint64(tails[step, min(start + lane, count - 1)])]
        fill(batch, len(placed) + len(tails))
        for lane in range(min(lanes, count - start)):
            margins[start + lane] = _lane_margin(batch, lane)


@compiled
def list_placements(size: int, placed: Numbers, hand: int, hands: int, placements: Numbers) -> int:
    """List, in rising order, each free cell with `hands` hands from `hand` on. Returns their number."""
    # The list first flags the free cells, and then overwrites each flag only after it has been read.
    placements[:size] = 1
    for placement in placed:
        placements[placement % size] = 0
    free = 0
    for cell in range(size):
        is_free, placements[free] = placements[cell], hand * size + cell
        free += is_free
    for index in range(free, hands * free):
        placements[index] = placements[index - free] + size
    return hands * free


@compiled
def survey(batch: Batch, placed: Numbers, hand: int, hands: int, table: Numbers) -> int:
    """List the next placements in the table's first row, and Red's margin after each in its second."""
    count = list_placements(field_size(batch), placed, hand, hands, table[0])
    score(batch, placed, table[:1], count, table[1])
    return count


@compiled
def margin(batch: Batch, placed: Numbers) -> int:
    """Red's cells minus Blue's if growth began now."""
    line_up(batch, placed)
    fill(batch, len(placed))
    return _lane_margin(batch, 0)
