"""Scores many continuations of one position at once, one in each of the kernel's lanes.

A *score* is the mover's cells plus one, which leaves `NO_SCORE` for a placement that is out of the question.
"""

from typing import Any

import numpy as np

from taisen.territory.engine.intrinsics import compiled, inlined, internal, keep_rolled, plain, single_use
from taisen.territory.engine.kernel import (
    BLUE,
    BOTTOM,
    CELL,
    HELD,
    PIECE_STRIDE,
    TOP,
    Batch,
    IntArray,
    WordArray,
    grow_until_full,
    survey_pieces,
)
from taisen.territory.engine.simd import compress, count_bits, count_lanes, expand, vectors

NO_SCORE, TOP_SCORE = 0, 1023


@inlined
def margin_of(batch: Batch, score: int) -> int:
    """Returns the mover's margin for a score."""
    return 2 * (int(np.int64(score)) - 1) - batch.size


@inlined
def score_of(batch: Batch, margin: int) -> int:
    """Returns the highest score whose margin is at most that."""
    return (margin + batch.size) // 2 + 1


@inlined
def sign_of(batch: Batch, turn: int) -> int:
    """Returns 1 for a turn of Red's, and -1 for one of Blue's."""
    return -1 if batch.pieces[turn, 0] >> 10 & BLUE else 1


@internal
def set_first_pieces(batch: Batch, placed: IntArray) -> None:
    """Gives every lane the same first pieces."""
    for turn, placement in enumerate(placed):
        keep_rolled()
        vectors(batch.lane_pieces)[turn] = batch.pieces[turn, placement]
    survey_pieces(batch, plain(0), len(placed))


@inlined
def reset_scores(batch: Batch, placed: IntArray, start: int, stop: int, scores: WordArray) -> None:
    """Gives `TOP_SCORE` to the placements from `start` to `stop` whose cells are free."""
    for first in range(start, stop, batch.lane_pieces.shape[1]):
        keep_rolled()
        vectors(scores[first:])[0] = TOP_SCORE
    vectors(scores[stop:])[0] = NO_SCORE
    for placement in placed:
        for taken in range(start + placement % batch.size, stop, batch.size):
            keep_rolled()
            scores[taken] = NO_SCORE


@internal
def lower_scores(
    batch: Batch,
    placed: IntArray,
    start: int,
    stop: int,
    floor: int,
    scores: WordArray,
    replies: WordArray,
    best_replies: WordArray,
) -> int:
    """Grows the placements from `start` to `stop` that score above `floor`. Returns their number.

    Each is followed by its piece in `replies`, unless that array is empty. Where the result is below the
    placement's score, it replaces the score, and the reply goes into `best_replies`.
    """
    turn, lanes, queue = len(placed), batch.lane_pieces.shape[1], batch.queue
    count = 0
    for first in range(start, stop, lanes):
        keep_rolled()
        chosen = vectors(scores[first:])[0] > floor
        compress(vectors(queue[0, count:]), vectors(batch.pieces[turn, first:])[0], chosen)
        if len(replies):
            compress(vectors(queue[1, count:]), vectors(replies[first:])[0], chosen)
        count += count_lanes(chosen)
    if not count:
        return 0
    _score_queue(batch, placed, count, len(replies) > 0)
    count = 0
    for first in range(start, stop, lanes):
        keep_rolled()
        old = vectors(scores[first:])[0]
        new = expand(vectors(queue[0, count:]), old > floor, old)
        count += count_lanes(old > floor)
        lowered = old > new
        vectors(scores[first:])[0] = new & lowered | old & ~lowered
        if len(replies):
            best = vectors(best_replies[first:])
            best[0] = vectors(replies[first:])[0] & lowered | best[0] & ~lowered
    return count


@single_use
def _score_queue(batch: Batch, placed: IntArray, count: int, with_replies: bool) -> None:
    """Replaces the queue's pieces with their scores. A reply on a taken cell leads to `TOP_SCORE`."""
    set_first_pieces(batch, placed)
    lane_pieces, turn, queue = vectors(batch.lane_pieces), len(placed), batch.queue
    pieces = turn + 1 + with_replies
    for row in range(2):  # spare lanes repeat the last board, so that they keep no other lane waiting
        vectors(queue[row, count:])[0] = queue[row, count - 1]
    for first in range(0, count, batch.lane_pieces.shape[1]):
        piece = lane_pieces[turn] = vectors(queue[0, first:])[0]
        illegal = piece & 0
        if with_replies:
            reply = lane_pieces[turn + 1] = vectors(queue[1, first:])[0]
            for earlier in range(turn + 1):
                keep_rolled()
                illegal |= (lane_pieces[earlier] ^ reply) & CELL == 0
        grow_until_full(batch, turn, pieces)
        cells = lane_pieces[len(batch.lane_pieces) - 1]
        if batch.foresight and pieces % 2 == 0 and pieces < len(batch.pieces):
            cells = _with_threat(batch, pieces, cells)
        if sign_of(batch, turn) < 0:
            cells = batch.size - cells
        vectors(queue[0, first:])[0] = cells + 1 | illegal & TOP_SCORE


@inlined
def _larger(one: Any, other: Any) -> Any:
    return one & (one > other) | other & ~(one > other)


@inlined
def _with_threat(batch: Batch, count: int, cells: Any) -> Any:
    """Adds to Red's cells on the grown boards what the next round is likely to change.

    Both pieces of that round prey on one hand. Its leader picks the hand in which the rival holds the most
    cells more than the leader does, and gains a part of that difference.
    """
    planes, size, leader = vectors(batch.planes), batch.size, sign_of(batch, count)
    rock = scissors = paper = (cells & 0) + size  # lanes are unsigned, so the differences start at `size`
    for number in range(count):
        held = cells & 0
        for row in range(batch.piece_info[number, TOP], batch.piece_info[number, BOTTOM]):
            keep_rolled()
            held += count_bits(planes[HELD + PIECE_STRIDE * number + row])
        if sign_of(batch, number) == leader:
            held = 0 - held
        hand = vectors(batch.lane_pieces)[number] >> 10 & 3
        rock += held & (hand == 0)
        scissors += held & (hand == 1)
        paper += held & (hand == 2)
    gain = (_larger(_larger(rock, scissors), paper) * batch.foresight >> 4) - (size * batch.foresight >> 4)
    # The gain is at most the rival's cells, and a loss at most the leader's, so the sum stays on the field.
    return cells + gain if leader > 0 else cells - gain


@compiled
def list_margins(
    batch: Batch, placed: IntArray, start: int, stop: int, scores: WordArray, table: IntArray
) -> int:
    """Lists the span's legal placements in the table's first row, and Red's margins in its second."""
    reset_scores(batch, placed, start, stop, scores)
    lower_scores(batch, placed, start, stop, plain(NO_SCORE), scores, scores[:0], scores[:0])
    sign, count = sign_of(batch, len(placed)), 0
    for placement in range(start, stop):
        if scores[placement] != NO_SCORE:
            table[0, count], table[1, count] = placement, sign * margin_of(batch, scores[placement])
            count += 1
    return count


@internal
def _lane_margin(batch: Batch, lane: int) -> int:
    return 2 * int(np.int64(batch.lane_pieces[-1, lane])) - batch.size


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
        grow_until_full(batch, len(placed), len(placed) + len(lines))
        for lane in range(min(lanes, count - start)):
            margins[start + lane] = _lane_margin(batch, lane)


@compiled
def margin(batch: Batch, placed: IntArray) -> int:
    """Returns Red's cells minus Blue's if growth began now."""
    set_first_pieces(batch, placed)
    grow_until_full(batch, len(placed), len(placed))
    return _lane_margin(batch, 0)
