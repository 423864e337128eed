"""Encodes Territory's views as planes of numbers, and its moves as actions, for learners."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from taisen.core import State
from taisen.core.adapters.encoding import Encoding
from taisen.territory.game import Territory
from taisen.territory.rules.options import GO, HANDS
from taisen.territory.rules.view import View
from taisen.territory.state import TerritoryState

OWN, RIVAL, NUMBER, CELL, BLUE, PLANES = 0, 3, 6, 7, 8, 9
"""Planes: the viewer's three hands; the rival's; a piece's number; 1 on a cell; 1 if the viewer is Blue."""


class TerritoryEncoding(Encoding):
    def __init__(self, game: Territory) -> None:
        self._rules = rules = game.engine.rules
        self.moves = [*rules.moves, GO]
        cells = np.array([[mark == "." for mark in row] for row in rules.field.rows])
        self.low = np.zeros((*cells.shape, PLANES), np.int8)
        self.high = self.low + 1
        self.high[..., NUMBER] = len(rules.seats)
        blanks = self.low.copy(), self.low.copy()
        for seat, blank in enumerate(blanks):
            blank[..., CELL], blank[..., BLUE] = cells, seat
        self._blanks = [blank.tobytes() for blank in blanks]
        offsets = (np.flatnonzero(cells) * PLANES).tolist()
        self._hands_and_offsets = dict(zip(rules.moves, product(range(len(HANDS)), offsets), strict=True))

    def observation(self, view: View) -> NDArray[np.int8]:
        viewer, seats = view["seat"] or 0, self._rules.seats
        planes = bytearray(self._blanks[viewer])  # it sets single entries faster than NumPy does
        for turn, move in enumerate(view["pieces"]):
            hand, offset = self._hands_and_offsets[move]
            planes[offset + (OWN if seats[turn] == viewer else RIVAL) + hand] = 1
            planes[offset + NUMBER] = turn + 1
        return np.ndarray(self.low.shape, np.int8, planes)

    def mask(self, state: State[Any]) -> bytearray:
        # Spelling out hundreds of legal moves and looking each up would cost more than the rest of a step.
        assert isinstance(state, TerritoryState)
        rules, placed = self._rules, state.placed
        free = bytearray(b"\1" * rules.size)
        for placement in placed:
            free[placement % rules.size] = 0
        hands = rules.hands_after(placed)
        mask = bytearray().join(free if hand in hands else bytes(rules.size) for hand in range(len(HANDS)))
        mask.append(rules.may_go(len(placed)))
        return mask
