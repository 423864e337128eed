"""Draws one board's growth as text, generation by generation."""

import numpy as np
from numpy.typing import NDArray

from taisen.territory.engine.intrinsics import compiled, keep_rolled, trailing_zeros
from taisen.territory.engine.kernel import BLUE, HELD, PIECE_STRIDE, Batch, IntArray, grow, place_pieces
from taisen.territory.engine.scoring import set_first_pieces
from taisen.territory.rules.options import HANDS

ByteArray = NDArray[np.uint8]

MARKS = np.frombuffer((HANDS.ljust(BLUE) + HANDS.lower()).encode(), np.uint8)
"""The letter for each kind of piece."""


@compiled
def draw_generations(batch: Batch, placed: IntArray, blank: ByteArray, boards: ByteArray) -> int:
    """Draws each generation over the `blank` field, into one of `boards`. Returns their number."""
    set_first_pieces(batch, placed)
    place_pieces(batch, len(placed))
    drawn = 0
    while not drawn or grow(batch, len(placed)):
        for y in range(blank.shape[0]):
            for x in range(blank.shape[1]):
                keep_rolled()
                boards[drawn, y, x] = blank[y, x]
            for number in range(len(placed)):
                cells = int(np.int64(batch.planes[HELD + PIECE_STRIDE * number + y + 1, 0]))
                while cells:
                    boards[drawn, y, trailing_zeros(cells)] = MARKS[batch.lane_pieces[number, 0] >> 10 & 7]
                    cells &= cells - 1
        drawn += 1
    return drawn
