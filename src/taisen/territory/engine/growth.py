"""Wraps the growth kernel for Python: it takes placements, and returns boards and margins."""

from collections.abc import Sequence

import numpy as np

from taisen.territory.engine import kernel, scoring
from taisen.territory.engine.growth_text import draw_generations
from taisen.territory.engine.kernel import Batch, IntArray
from taisen.territory.engine.simd import blank_vectors
from taisen.territory.rules.field import Field
from taisen.territory.rules.options import HANDS


class Growth:
    """Grows pieces on one field.

    Threads may share it: its methods hold the interpreter's lock, and leave nothing in the batch.
    """

    def __init__(self, field: Field, seats: Sequence[int], *, elder: bool) -> None:
        self._size = len(field.cells)
        self._blank = np.array([list(f"{row}\n".encode()) for row in field.rows], np.uint8)
        # Narrow words give twice the lanes.
        word = np.uint16 if len(field.rows[0]) <= 16 else np.uint32
        seat, hand = np.array(seats)[:, None, None], np.arange(len(HANDS))[:, None]
        kind, prey = seat << 2 | hand, (1 - seat) << 2 | (hand + 1) % len(HANDS)
        pieces = prey << 13 | kind << 10 | np.array([y + 1 << 5 | x for x, y in field.cells])
        lane_pieces = blank_vectors(len(seats) + 1, word)
        lanes = lane_pieces.shape[1]
        self.batch = Batch(
            field=((self._blank == ord(".")) << np.arange(self._blank.shape[1])).sum(axis=1).astype(word),
            size=self._size,
            pieces=np.pad(pieces.reshape(len(seats), -1), [(0, 0), (0, lanes)], "edge").astype(word),
            lane_pieces=lane_pieces,
            planes=blank_vectors(kernel.HELD + kernel.PIECE_STRIDE * len(seats), word),
            piece_info=np.zeros((len(seats), len(kernel.PIECE_COLUMNS)), np.int64),
            queue=np.zeros((2, len(HANDS) * self._size + lanes), word),
            elder=elder,
            foresight=0,
        )
        self._scores = np.zeros_like(self.batch.pieces[0])

    def copy_batch(self) -> Batch:
        """Returns a batch with working memory of its own, for code that other threads may interrupt."""
        batch, word = self.batch, self.batch.field.dtype.type
        return batch._replace(
            lane_pieces=blank_vectors(len(batch.lane_pieces), word),
            planes=blank_vectors(len(batch.planes), word),
            piece_info=batch.piece_info.copy(),
            queue=batch.queue.copy(),
        )

    def boards(self, placed: Sequence[int]) -> list[list[str]]:
        """Returns every board from placed to full."""
        boards = np.empty((self._size, *self._blank.shape), np.uint8)  # each generation fills a cell or more
        count = draw_generations(self.batch, np.array(placed, np.int64), self._blank, boards)
        return [board.tobytes().decode().split() for board in boards[:count]]

    def margin(self, placed: Sequence[int]) -> int:
        """Returns Red's cells minus Blue's if growth began now."""
        return scoring.margin(self.batch, np.array(placed, np.int64))

    def score_placements(self, placed: Sequence[int], hands: Sequence[int]) -> tuple[IntArray, IntArray]:
        """Returns the placements of those hands in rising order, and Red's margin if growth followed each."""
        table = np.empty((2, len(hands) * self._size), np.int64)
        start, stop = hands[0] * self._size, (hands[-1] + 1) * self._size
        count = scoring.list_margins(self.batch, np.array(placed, np.int64), start, stop, self._scores, table)
        return table[0, :count], table[1, :count]
