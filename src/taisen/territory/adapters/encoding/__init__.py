"""Encodes Territory's views as planes of numbers, and its moves as actions, for learners."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from taisen.core import State
from taisen.core.adapters.encoding import Encoding
from taisen.territory.adapters.encoding.batch import TerritoryBatch, result_of
from taisen.territory.adapters.encoding.kernels import NUMBER, PLANES, tabulate, write_mask, write_observation
from taisen.territory.game import Territory
from taisen.territory.rules.options import GO
from taisen.territory.state import TerritoryState


class TerritoryEncoding(Encoding):
    has_margin = True

    def __init__(self, game: Territory) -> None:
        self._game, rules = game, game.engine.rules
        self._tables = tabulate(rules)
        self.moves, self.features = [*rules.moves, GO], list(PLANES)
        self.max_game_length = len(rules.seats)
        self.low = np.zeros((len(rules.field.rows), len(rules.field.rows[0]), len(PLANES)), np.int8)
        self.high = self.low + 1
        self.high[..., NUMBER] = len(rules.seats)
        # Both compile on their first call, which would otherwise be on a bot's clock.
        self.observation(start := game.start(), 0)
        self.mask(start)

    def observation(self, state: State[Any], seat: int) -> NDArray[np.int8]:
        observation = np.empty_like(self.low)
        write_observation(self._tables, _placed(state), seat, observation.ravel())
        return observation

    def mask(self, state: State[Any]) -> NDArray[np.int8]:
        mask = np.empty(len(self.moves), np.int8)
        write_mask(self._tables, _placed(state), mask)
        return mask

    def result(self, state: State[Any]) -> float:
        red, blue = state.scores
        return float(result_of(self._game.engine.rules, red - blue))

    def batch(self, size: int, decks: Sequence[Sequence[str]], *, shuffle: bool) -> TerritoryBatch:
        return TerritoryBatch(self._game, self._tables, size)


def _placed(state: State[Any]) -> NDArray[np.int64]:
    assert isinstance(state, TerritoryState)
    return np.array(state.placed, np.int64)
