"""Grows a batch of boards at once, one in each vector lane.

A *plane* is a set of cells on every board of the batch: a vector for each row, with a bit for each column.
Rows count from 1, since a blank row above and below spares the edges any special case.

A *piece* is 16 bits, `prey << 13 | kind << 10 | row << 5 | column`, where `kind` is `seat << 2 | hand` and
`prey` is the kind that it beats.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from taisen.territory.engine.intrinsics import compiled, leading_zeros, trailing_zeros
from taisen.territory.engine.simd import any_lane, count_bits, vectors
from taisen.territory.rules.field import MAX_SIDE

WordArray = NDArray[np.uint16 | np.uint32]
IntArray = NDArray[np.int64]

BLUE = 1 << 2
ROWS = MAX_SIDE + 2
# The first plane is the empty cells. Then each piece has two: the cells that it holds, and those it reaches.
EMPTY, HELD, REACH, PIECE_STRIDE = 0, ROWS, 2 * ROWS, 2 * ROWS
# The columns of `Batch.piece_info`.
TOP, BOTTOM, VICTIMS = range(3)


class Batch(NamedTuple):
    field: WordArray
    """The cells of each row."""
    pieces: NDArray[np.uint16]
    """The piece for each turn and placement."""
    lane_pieces: WordArray
    """The piece for each turn and lane. One more row takes each lane's result."""
    planes: WordArray
    piece_info: IntArray
    """For each piece, the rows that it may have reached, and a bit for each piece that it may take from."""
    elder: bool


@compiled
def _takes(batch: Batch, grower: int, holder: int) -> Any:
    """Returns the lanes in which one piece takes cells from another."""
    lane_pieces = vectors(batch.lane_pieces)
    kind = lane_pieces[holder] >> 10 & 7
    takes = lane_pieces[grower] >> 13 == kind
    if batch.elder and grower < holder:
        takes |= lane_pieces[grower] >> 10 & 7 == kind ^ BLUE
    return takes


@compiled
def place_pieces(batch: Batch, count: int) -> None:
    """Puts each lane's first `count` pieces on empty fields."""
    planes, piece_info = vectors(batch.planes), batch.piece_info
    for row, cells in enumerate(batch.field, 1):
        planes[EMPTY + row] = cells
    for number in range(count):
        piece, rows, victims = vectors(batch.lane_pieces)[number], 0, 0
        for row in range(1, len(batch.field) + 1):
            here = piece >> 5 & 31 == row
            cell = here & 1 << (piece & 31)
            planes[HELD + PIECE_STRIDE * number + row] = cell
            planes[EMPTY + row] &= ~cell
            rows |= any_lane(here) << row
        for other in range(count):
            victims |= any_lane(_takes(batch, number, other)) << other
        piece_info[number, TOP] = trailing_zeros(rows)
        piece_info[number, BOTTOM] = 64 - leading_zeros(rows)
        piece_info[number, VICTIMS] = victims


@compiled
def grow(batch: Batch, count: int) -> bool:
    """Runs one generation on the boards that are not full. Returns False if all of them are."""
    planes = vectors(batch.planes)
    gaps = planes[EMPTY]
    for row in range(1, len(batch.field) + 1):
        gaps |= planes[EMPTY + row]
    if not any_lane(gaps):
        return False
    # The rules mix spreading and capturing, but an empty cell always goes to the first piece that reaches
    # it, and only later pieces can take it from there. So all spreading may come first.
    for number in range(count):
        _spread(batch, number, gaps != 0)
    for number in range(count):
        victims = batch.piece_info[number, VICTIMS]
        while victims:
            _capture(batch, number, trailing_zeros(victims))
            victims &= victims - 1
    return True


@compiled
def _spread(batch: Batch, number: int, growing: Any) -> None:
    planes, piece_info, offset = vectors(batch.planes), batch.piece_info, PIECE_STRIDE * number
    top = piece_info[number, TOP] = max(piece_info[number, TOP] - 1, 1)
    bottom = piece_info[number, BOTTOM] = min(piece_info[number, BOTTOM], len(batch.field)) + 1
    above, current = planes[HELD + offset + top - 1], planes[HELD + offset + top]
    for row in range(top, bottom):
        below, empty = planes[HELD + offset + row + 1], planes[EMPTY + row]
        column = above | current | below
        reach = (above | below | column << 1 | column >> 1) & growing
        planes[REACH + offset + row] = reach
        planes[HELD + offset + row] = current | reach & empty
        planes[EMPTY + row] = empty & ~reach
        above, current = current, below


@compiled
def _capture(batch: Batch, grower: int, holder: int) -> None:
    planes, piece_info, takes = vectors(batch.planes), batch.piece_info, _takes(batch, grower, holder)
    top = max(piece_info[grower, TOP], piece_info[holder, TOP])
    for row in range(top, min(piece_info[grower, BOTTOM], piece_info[holder, BOTTOM])):
        held = planes[HELD + PIECE_STRIDE * holder + row]
        taken = planes[REACH + PIECE_STRIDE * grower + row] & held & takes
        planes[HELD + PIECE_STRIDE * holder + row] = held ^ taken
        planes[HELD + PIECE_STRIDE * grower + row] |= taken


@compiled
def grow_until_full(batch: Batch, count: int) -> None:
    """Grows each lane's first `count` pieces, and puts Red's cell count in `lane_pieces`' last row."""
    place_pieces(batch, count)
    while grow(batch, count):
        pass
    planes = vectors(batch.planes)
    cells = planes[EMPTY]
    for number in range(count):
        if not batch.lane_pieces[number, 0] >> 10 & BLUE:
            for row in range(batch.piece_info[number, TOP], batch.piece_info[number, BOTTOM]):
                cells += count_bits(planes[HELD + PIECE_STRIDE * number + row])
    vectors(batch.lane_pieces)[len(batch.lane_pieces) - 1] = cells
