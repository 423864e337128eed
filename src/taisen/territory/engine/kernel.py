"""Grows a batch of boards at once, one in each vector lane.

A *plane* is a set of cells on every board of the batch: a vector for each row, with a bit for each column.
Rows count from 1, since a blank row above and below spares the edges any special case.

A *piece* is 16 bits, `prey << 13 | kind << 10 | row << 5 | column`, where `kind` is `seat << 2 | hand` and
`prey` is the kind that it beats.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from taisen.territory.engine.intrinsics import inlined, internal, keep_rolled, trailing_zeros
from taisen.territory.engine.simd import any_lane, count_bits, highest_lane, lowest_lane, vectors
from taisen.territory.rules.field import MAX_SIDE

WordArray = NDArray[np.uint16 | np.uint32]
IntArray = NDArray[np.int64]

BLUE = 1 << 2
CELL = (1 << 10) - 1
"""The bits of a piece that hold its row and column."""
ROWS = MAX_SIDE + 2
# The first plane is the empty cells. Then each piece has two: the cells that it holds, and those it reaches.
EMPTY, HELD, REACH, PIECE_STRIDE = 0, ROWS, 2 * ROWS, 2 * ROWS
# The columns of `Batch.piece_info`.
FIRST_TOP, FIRST_BOTTOM, TOP, BOTTOM, VICTIMS = PIECE_COLUMNS = range(5)


class Batch(NamedTuple):
    field: WordArray
    """The cells of each row."""
    size: int
    """The number of cells."""
    pieces: WordArray
    """The piece for each turn and placement. Rows are padded, so that a vector can start anywhere."""
    lane_pieces: WordArray
    """The piece for each turn and lane. One more row takes each lane's result."""
    planes: WordArray
    piece_info: IntArray
    """For each piece, its first rows, the rows that it may have reached, and a bit for each victim."""
    queue: WordArray
    """A row of the pieces that wait for a lane, and a row of their replies."""
    elder: bool
    foresight: int
    """The weight, in sixteenths, that scores give to the next round's threat. With 0 they are plain cells."""


@inlined
def _takes(batch: Batch, grower: int, holder: int) -> Any:
    """Returns the lanes in which one piece takes cells from another."""
    lane_pieces = vectors(batch.lane_pieces)
    kind = lane_pieces[holder] >> 10 & 7
    takes = lane_pieces[grower] >> 13 == kind
    if batch.elder and grower < holder:
        takes |= lane_pieces[grower] >> 10 & 7 == kind ^ BLUE
    return takes


@inlined
def survey_pieces(batch: Batch, known: int, count: int) -> None:
    """Notes the rows and victims of the first `count` pieces. The first `known` have not changed."""
    piece_info = batch.piece_info
    for number in range(known, count):
        rows = vectors(batch.lane_pieces)[number] >> 5 & 31
        piece_info[number, FIRST_TOP] = lowest_lane(rows)
        piece_info[number, FIRST_BOTTOM] = highest_lane(rows) + 1
        victims = 0
        for other in range(number):
            keep_rolled()
            victims |= any_lane(_takes(batch, number, other)) << other
            earlier_victims = piece_info[other, VICTIMS] & (1 << number) - 1
            piece_info[other, VICTIMS] = earlier_victims | any_lane(_takes(batch, other, number)) << number
        piece_info[number, VICTIMS] = victims


@inlined
def place_pieces(batch: Batch, count: int) -> None:
    """Puts each lane's first `count` pieces, which have been surveyed, on empty fields."""
    planes, piece_info = vectors(batch.planes), batch.piece_info
    for row, cells in enumerate(batch.field, 1):
        keep_rolled()
        planes[EMPTY + row] = cells
    for number in range(count):
        piece, held = vectors(batch.lane_pieces)[number], HELD + PIECE_STRIDE * number
        top = piece_info[number, TOP] = piece_info[number, FIRST_TOP]
        bottom = piece_info[number, BOTTOM] = piece_info[number, FIRST_BOTTOM]
        for row in range(1, len(batch.field) + 1):
            keep_rolled()
            planes[held + row] = 0
        for row in range(top, bottom):
            keep_rolled()
            planes[held + row] = cell = (piece >> 5 & 31 == row) & 1 << (piece & 31)
            planes[EMPTY + row] &= ~cell


@inlined
def grow(batch: Batch, count: int) -> bool:
    """Runs one generation on the boards that are not full. Returns False if all of them are."""
    planes = vectors(batch.planes)
    gaps = planes[EMPTY]
    for row in range(1, len(batch.field) + 1):
        keep_rolled()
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


@inlined
def _spread(batch: Batch, number: int, growing: Any) -> None:
    planes, piece_info, offset = vectors(batch.planes), batch.piece_info, PIECE_STRIDE * number
    top = piece_info[number, TOP] = max(piece_info[number, TOP] - 1, 1)
    bottom = piece_info[number, BOTTOM] = min(piece_info[number, BOTTOM], len(batch.field)) + 1
    above, current = planes[HELD + offset + top - 1], planes[HELD + offset + top]
    for row in range(top, bottom):
        keep_rolled()
        below, empty = planes[HELD + offset + row + 1], planes[EMPTY + row]
        column = above | current | below
        reach = (above | below | column << 1 | column >> 1) & growing
        planes[REACH + offset + row] = reach
        planes[HELD + offset + row] = current | reach & empty
        planes[EMPTY + row] = empty & ~reach
        above, current = current, below


@inlined
def _capture(batch: Batch, grower: int, holder: int) -> None:
    planes, piece_info, takes = vectors(batch.planes), batch.piece_info, _takes(batch, grower, holder)
    top = max(piece_info[grower, TOP], piece_info[holder, TOP])
    for row in range(top, min(piece_info[grower, BOTTOM], piece_info[holder, BOTTOM])):
        keep_rolled()
        held = planes[HELD + PIECE_STRIDE * holder + row]
        taken = planes[REACH + PIECE_STRIDE * grower + row] & held & takes
        planes[HELD + PIECE_STRIDE * holder + row] = held ^ taken
        planes[HELD + PIECE_STRIDE * grower + row] |= taken


@internal
def grow_until_full(batch: Batch, known: int, count: int) -> None:
    """Grows each lane's first `count` pieces, and puts Red's cell count in `lane_pieces`' last row.

    The first `known` pieces have been surveyed.
    """
    survey_pieces(batch, known, count)
    place_pieces(batch, count)
    while grow(batch, count):
        pass
    planes = vectors(batch.planes)
    cells = planes[EMPTY]
    for number in range(count):
        if not batch.lane_pieces[number, 0] >> 10 & BLUE:
            for row in range(batch.piece_info[number, TOP], batch.piece_info[number, BOTTOM]):
                keep_rolled()
                cells += count_bits(planes[HELD + PIECE_STRIDE * number + row])
    vectors(batch.lane_pieces)[len(batch.lane_pieces) - 1] = cells
