"""Growth on one field, in the package's own terms: placements in, boards and margins out."""

from collections.abc import Sequence

import numpy as np

from taisen.territory.engine import kernel, scoring
from taisen.territory.engine.kernel import Batch, Numbers
from taisen.territory.engine.lanes import blank_vectors
from taisen.territory.field import Field
from taisen.territory.rules import HANDS


class Growth:
    """Threads may share it: compiled code holds the interpreter's lock, and leaves nothing in the batch."""

    def __init__(self, field: Field, seats: Sequence[int], *, elder: bool) -> None:
        self._seats = seats
        self._size = len(field.cells)
        self._blank = np.array([list(row) for row in field.rows])
        self._columns = np.arange(self._blank.shape[1])
        # Narrow words give twice the lanes.
        word = np.uint16 if len(self._columns) <= 16 else np.uint32
        seat, hand = np.array(seats)[:, None, None], np.arange(len(HANDS))[:, None]
        kind, prey = seat << 2 | hand, (1 - seat) << 2 | (hand + 1) % len(HANDS)
        pieces = prey << 13 | kind << 10 | np.array([y + 1 << 5 | x for x, y in field.cells])
        self.batch = Batch(
            field=((self._blank == ".") << self._columns).sum(axis=1).astype(word),
            pieces=pieces.reshape(len(seats), -1).astype(np.uint16),
            lineup=blank_vectors(len(seats) + 1, word),
            planes=blank_vectors(kernel.HELD + kernel.NEXT * len(seats), word),
            notes=np.zeros((len(seats), 3), np.int64),
            elder=elder,
        )

    def boards(self, placed: Sequence[int]) -> list[list[str]]:
        """Every board from placed to full."""
        # This growth stops between generations, so it needs a batch that no other thread uses.
        shared, count = self.batch, len(placed)
        batch = shared._replace(
            lineup=shared.lineup.copy(), planes=shared.planes.copy(), notes=shared.notes.copy()
        )
        marks = [HANDS[placement // self._size] for placement in placed]
        marks = [mark.lower() if seat else mark for mark, seat in zip(marks, self._seats, strict=False)]
        held = batch.planes[kernel.HELD :, 0].reshape(-1, kernel.NEXT)[:count, 1 : len(self._blank) + 1]
        scoring.line_up(batch, np.array(placed, np.int64))
        kernel.lay_out(batch, count)
        generations = [held.copy()]
        while kernel.grow(batch, count):
            generations.append(held.copy())
        cells = np.array(generations)[..., None] >> self._columns & 1  # by generation, piece, row and column
        drawn = np.where(cells.any(axis=1), np.array(marks)[cells.argmax(axis=1)], self._blank)
        boards: list[list[str]] = drawn.view(f"U{len(self._columns)}")[..., 0].tolist()
        return boards

    def margin(self, placed: Sequence[int]) -> int:
        """Red's cells minus Blue's if growth began now."""
        return scoring.margin(self.batch, np.array(placed, np.int64))

    def survey(self, placed: Sequence[int], hands: Sequence[int]) -> tuple[Numbers, Numbers]:
        """Every placement of those hands, in rising order, and the margin if growth began right after it."""
        table = np.empty((2, len(hands) * self._size), np.int64)
        count = scoring.survey(self.batch, np.array(placed, np.int64), hands[0], len(hands), table)
        return table[0, :count], table[1, :count]
