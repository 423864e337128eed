"""Many games of Territory that move together."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from taisen.core import State
from taisen.core.adapters.encoding import NO_ACTION, NOBODY, Batch
from taisen.territory.adapters.encoding.kernels import (
    RESTART,
    Games,
    Integers,
    Tables,
    observe_games,
    place_pieces,
)
from taisen.territory.engine.lazy import Engine
from taisen.territory.engine.scoring import score_lines
from taisen.territory.game import Territory
from taisen.territory.rules.options import Rules


def result_of(rules: Rules, margins: int | Integers) -> Any:
    """Turns Red's cells minus Blue's into Red's lead after komi, as a share of the largest lead there is."""
    komi = rules.options.komi
    return (margins - komi) / (rules.size + abs(komi))


class TerritoryBatch(Batch):
    def __init__(self, game: Territory, tables: Tables, size: int) -> None:
        self._start, self._rules, self._tables = game.start(), game.engine.rules, tables
        self._growth = Engine(self._rules).growth  # its working memory is not shared with another thread
        self.seats = np.full(size, NOBODY)
        self.masks = np.zeros((size, len(self._rules.moves) + 1), np.int8)
        self.results = np.zeros(size)
        placed = np.zeros((size, len(tables.seats)), np.int64)
        self._games = Games(placed, np.zeros(size, np.int64), self.seats, self.masks)

    def deal(self, chosen: NDArray[np.bool_], decks: Integers, seeds: Integers) -> None:
        place_pieces(self._tables, self._games, np.where(chosen, RESTART, NO_ACTION))

    def follow(self, states: Sequence[State[Any]]) -> None:
        """Does nothing, since all games begin alike."""

    def play(self, actions: Integers) -> None:
        place_pieces(self._tables, self._games, actions)
        ended = np.flatnonzero((self.seats == NOBODY) & (actions != NO_ACTION))
        counts = self._games.counts[ended]
        for count in set(counts.tolist()):  # boards that grow side by side need equally many pieces
            self._grow(ended[counts == count], count)

    def observe(self, rows: Integers, seats: Integers, observations: NDArray[np.int8]) -> None:
        flat = observations.reshape(len(rows), self._tables.blanks.shape[1])
        observe_games(self._tables, self._games, rows, seats, flat)

    def state(self, row: int) -> State[Any]:
        state = self._start.copy()
        for placement in self._games.placed[row, : self._games.counts[row]].tolist():
            state.play(self._rules.moves[placement])
        return state

    def _grow(self, rows: Integers, count: int) -> None:
        lines, margins = np.ascontiguousarray(self._games.placed[rows, :count].T), np.empty_like(rows)
        score_lines(self._growth.batch, np.empty(0, np.int64), lines, len(rows), margins)
        self.results[rows] = result_of(self._rules, margins)
