"""Scores many continuations of one position at once, one in each of the kernel's lanes."""

import numpy as np

from taisen.territory.engine.intrinsics import compiled
from taisen.territory.engine.kernel import Batch, IntArray, grow_until_full
from taisen.territory.engine.simd import vectors


@compiled
def field_size(batch: Batch) -> int:
    return int(batch.pieces.shape[1]) // 3


@compiled
def set_first_pieces(batch: Batch, placed: IntArray) -> None:
    """Gives every lane the same first pieces."""
    for turn, placement in enumerate(placed):
        vectors(batch.lane_pieces)[turn] = batch.pieces[turn, placement]


@compiled
def _lane_margin(batch: Batch, lane: int) -> int:
    return 2 * int(np.int64(batch.lane_pieces[-1, lane])) - field_size(batch)


@compiled
def score_lines(batch: Batch, placed: IntArray, lines: IntArray, count: int, margins: IntArray) -> None:
    """Fills `margins` with Red's margin after `placed` and each of the first `count` columns of `lines`."""
    set_first_pieces(batch, placed)
    lane_pieces, lanes = batch.lane_pieces, batch.lane_pieces.shape[1]
    for start in range(0, count, lanes):
        for step in range(len(lines)):
            turn = len(placed) + step
            for lane in range(lanes):
                # Spare lanes repeat the last board, so that they keep no other lane waiting.
                placement = lines[step, min(start + lane, count - 1)]
                lane_pieces[turn, lane] = batch.pieces[turn, np.uint64(placement)]
        grow_until_full(batch, len(placed) + len(lines))
        for lane in range(min(lanes, count - start)):
            margins[start + lane] = _lane_margin(batch, lane)


@compiled
def list_placements(
    size: int, placed: IntArray, first_hand: int, hand_count: int, placements: IntArray
) -> int:
    """Lists, in rising order, each free cell with each of the given hands. Returns their number."""
    # The list first flags the free cells, and then overwrites each flag only after it has been read.
    placements[:size] = 1
    for placement in placed:
        placements[placement % size] = 0
    free = 0
    for cell in range(size):
        is_free, placements[free] = placements[cell], first_hand * size + cell
        free += is_free
    for index in range(free, hand_count * free):
        placements[index] = placements[index - free] + size
    return hand_count * free


@compiled
def score_placements(
    batch: Batch, placed: IntArray, first_hand: int, hand_count: int, table: IntArray
) -> int:
    """Lists the next placements in the table's first row, and Red's margin after each in its second."""
    count = list_placements(field_size(batch), placed, first_hand, hand_count, table[0])
    score_lines(batch, placed, table[:1], count, table[1])
    return count


@compiled
def margin(batch: Batch, placed: IntArray) -> int:
    """Returns Red's cells minus Blue's if growth began now."""
    set_first_pieces(batch, placed)
    grow_until_full(batch, len(placed))
    return _lane_margin(batch, 0)
