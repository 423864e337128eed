"""One board's growth as text, generation by generation."""

import numpy as np
from numpy.typing import NDArray

from taisen.territory.engine.kernel import BLUE, HELD, NEXT, Batch, Numbers, grow, lay_out
from taisen.territory.engine.native import compiled, trailing_zeros
from taisen.territory.engine.scoring import line_up
from taisen.territory.rules.options import HANDS

Letters = NDArray[np.uint8]

MARKS = np.frombuffer((HANDS.ljust(BLUE) + HANDS.lower()).encode(), np.uint8)
"""The letter for each kind of piece."""


@compiled
def draw(batch: Batch, placed: Numbers, blank: Letters, boards: Letters) -> int:
    """Draw each generation over the `blank` field, into one of `boards`. Returns their number."""
    line_up(batch, placed)
    lay_out(batch, len(placed))
    drawn = 0
    while not drawn or grow(batch, len(placed)):
        for y in range(blank.shape[0]):
            for x in range(blank.shape[1]):
                boards[drawn, y, x] = blank[y, x]
            for number in range(len(placed)):
                cells = int(np.int64(batch.planes[HELD + NEXT * number + y + 1, 0]))
                while cells:
                    boards[drawn, y, trailing_zeros(cells)] = MARKS[batch.lineup[number, 0] >> 10 & 7]
                    cells &= cells - 1
        drawn += 1
    return drawn
