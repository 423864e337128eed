"""The one growth kernel: a batch of boards grows at once, one in each vector lane.

A *plane* is a set of cells on every board of the batch: a vector for each row, with a bit for each column.
Rows count from 1, since a blank row above and below spares the edges any special case.

A *piece* is 16 bits, `prey << 13 | kind << 10 | row << 5 | column`, where `kind` is `seat << 2 | hand` and
`prey` is the kind that it beats.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from taisen.territory.engine.lanes import any_lane, count_bits, vectors
from taisen.territory.engine.native import compiled, leading_zeros, trailing_zeros
from taisen.territory.rules.field import MAX_SIDE

Words = NDArray[np.uint16 | np.uint32]
Numbers = NDArray[np.int64]

BLUE = 1 << 2
ROWS = MAX_SIDE + 2
# The first plane is the empty cells. Then each piece has two: the cells that it holds, and those it reaches.
EMPTY, HELD, REACH, NEXT = 0, ROWS, 2 * ROWS, 2 * ROWS
TOP, BOTTOM, VICTIMS = range(3)


class Batch(NamedTuple):
    field: Words
    """The cells of each row."""
    pieces: NDArray[np.uint16]
    """The piece for each turn and placement."""
    lineup: Words
    """The piece for each turn and lane. One more row takes each lane's result."""
    planes: Words
    notes: Numbers
    """For each piece, the rows that it may have reached, and a bit for each piece that it may take from."""
    elder: bool


@compiled
def _takes(batch: Batch, grower: int, holder: int) -> Any:
    """The lanes in which one piece takes cells from another."""
    lineup = vectors(batch.lineup)
    kind = lineup[holder] >> 10 & 7
    takes = lineup[grower] >> 13 == kind
    if batch.elder and grower < holder:
        takes |= lineup[grower] >> 10 & 7 == kind ^ BLUE
    return takes


@compiled
def lay_out(batch: Batch, count: int) -> None:
    """Put the first `count` pieces of the lineup on empty fields."""
    planes, notes = vectors(batch.planes), batch.notes
    for row, cells in enumerate(batch.field, 1):
        planes[EMPTY + row] = cells
    for number in range(count):
        piece, rows, victims = vectors(batch.lineup)[number], 0, 0
        for row in range(1, len(batch.field) + 1):
            here = piece >> 5 & 31 == row
            cell = here & 1 << (piece & 31)
            planes[HELD + NEXT * number + row] = cell
            planes[EMPTY + row] &= ~cell
            rows |= any_lane(here) << row
        for other in range(count):
            victims |= any_lane(_takes(batch, number, other)) << other
        notes[number, TOP], notes[number, BOTTOM] = trailing_zeros(rows), 64 - leading_zeros(rows)
        notes[number, VICTIMS] = victims


@compiled
def grow(batch: Batch, count: int) -> bool:
    """Run one generation on the boards that are not full. False if all of them are."""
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
        victims = batch.notes[number, VICTIMS]
        while victims:
            _capture(batch, number, trailing_zeros(victims))
            victims &= victims - 1
    return True


@compiled
def _spread(batch: Batch, number: int, growing: Any) -> None:
    planes, notes, at = vectors(batch.planes), batch.notes, NEXT * number
    top = notes[number, TOP] = max(notes[number, TOP] - 1, 1)
    bottom = notes[number, BOTTOM] = min(notes[number, BOTTOM], len(batch.field)) + 1
    above, level = planes[HELD + at + top - 1], planes[HELD + at + top]
    for row in range(top, bottom):
        below, empty = planes[HELD + at + row + 1], planes[EMPTY + row]
        column = above | level | below
        reach = (above | below | column << 1 | column >> 1) & growing
        planes[REACH + at + row] = reach
        planes[HELD + at + row] = level | reach & empty
        planes[EMPTY + row] = empty & ~reach
        above, level = level, below


@compiled
def _capture(batch: Batch, grower: int, holder: int) -> None:
    planes, notes, takes = vectors(batch.planes), batch.notes, _takes(batch, grower, holder)
    top = max(notes[grower, TOP], notes[holder, TOP])
    for row in range(top, min(notes[grower, BOTTOM], notes[holder, BOTTOM])):
        held = planes[HELD + NEXT * holder + row]
        taken = planes[REACH + NEXT * grower + row] & held & takes
        planes[HELD + NEXT * holder + row] = held ^ taken
        planes[HELD + NEXT * grower + row] |= taken


@compiled
def fill(batch: Batch, count: int) -> None:
    """Grow the first `count` pieces of the lineup until full, and leave Red's cells in its last row."""
    lay_out(batch, count)
    while grow(batch, count):
        pass
    planes = vectors(batch.planes)
    cells = planes[EMPTY]
    for number in range(count):
        if not batch.lineup[number, 0] >> 10 & BLUE:
            for row in range(batch.notes[number, TOP], batch.notes[number, BOTTOM]):
                cells += count_bits(planes[HELD + NEXT * number + row])
    vectors(batch.lineup)[len(batch.lineup) - 1] = cells
