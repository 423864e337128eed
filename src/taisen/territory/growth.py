"""Growth on one field, in the package's own terms: placements in, boards and margins out."""

from collections.abc import Sequence

import numpy as np

from taisen.territory import kernel
from taisen.territory.field import Field
from taisen.territory.kernel import Numbers
from taisen.territory.rules import HANDS

_MARKS = np.array([*HANDS, *HANDS.lower()])


class Growth:
    def __init__(self, field: Field, seats: Sequence[int], *, elder: bool) -> None:
        self._elder = elder
        self._size = len(field.cells)
        self._blank = np.array([list(row) for row in field.rows])
        self._columns = np.arange(self._blank.shape[1])
        self._rows = ((self._blank == ".") << self._columns).sum(axis=1).astype(np.uint32)
        spots = np.array([y << 5 | x for x, y in field.cells], np.int64)
        by_seat = (np.arange(kernel.KINDS)[:, None] << 10 | spots).reshape(2, -1)
        self._pieces = by_seat[list(seats)]
        """The kernel's piece for each turn and placement."""

    def boards(self, placed: Sequence[int]) -> list[list[str]]:
        """Every board from placed to full."""
        planes = np.array(kernel.generations(self._rows, self._elder, self._placed(placed)))
        held = planes[..., None] >> self._columns & 1  # by generation, kind, row and column
        marks = np.where(held.any(axis=1), _MARKS[held.argmax(axis=1)], self._blank)
        boards: list[list[str]] = marks.view(f"U{len(self._columns)}")[..., 0].tolist()
        return boards

    def candidates(self, placed: Sequence[int], hands: Sequence[int]) -> Numbers:
        """Every placement of those hands on an empty cell, in rising order."""
        free = np.zeros((len(HANDS), self._size), np.bool_)
        free[hands[0] : hands[-1] + 1] = True
        free[:, [placement % self._size for placement in placed]] = False
        return free.ravel().nonzero()[0]

    def margins(self, placed: Sequence[int], candidates: Numbers) -> Numbers:
        """Red's cells minus Blue's if growth began right after each candidate placement."""
        tails = self._pieces[len(placed)][candidates].reshape(-1, 1)
        return 2 * kernel.red_cells(self._rows, self._elder, self._placed(placed), tails) - self._size

    def _placed(self, placed: Sequence[int]) -> Numbers:
        return np.array([self._pieces.item(turn) for turn in enumerate(placed)], np.int64)
