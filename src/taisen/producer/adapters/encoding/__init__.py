"""Encodes Producer's views as vectors, and its moves as actions, for learners."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from taisen.core import State
from taisen.core.adapters.encoding import Batch, Encoding
from taisen.producer.adapters.encoding.actions import number_moves
from taisen.producer.adapters.encoding.observation import feature_names, layout_of, observe
from taisen.producer.codec.pack import compile_pack
from taisen.producer.game import Producer
from taisen.producer.state import ProducerState


class ProducerEncoding(Encoding):
    compiled_levels = ("easy", "normal")
    max_game_length = 1_000_000  # every game ends, but how soon depends on the pack

    def __init__(self, game: Producer) -> None:
        self._game, self._pack = game, compile_pack(game.pack)
        self._actions, self._action_of_move = number_moves(self._pack)
        self._layout = layout_of(self._pack)
        self.moves, self.features = list(self._actions), feature_names(self._pack)
        self.low = np.zeros(len(self.features), np.float32)
        self.high = self.low + 1

    def __reduce__(self) -> tuple[type[Self], tuple[Producer]]:
        return type(self), (self._game,)  # the tables are far larger than the pack that they come from

    def observation(self, state: State[Any], seat: int) -> NDArray[np.float32]:
        assert isinstance(state, ProducerState)
        observation = np.empty_like(self.low)
        observe(self._layout, state.position, seat, observation)
        return observation

    def mask(self, state: State[Any]) -> NDArray[np.int8]:
        mask = np.zeros(len(self.moves), np.int8)
        for move in state.legal_moves():
            mask[self._actions[move]] = 1
        return mask

    def batch(self, size: int, decks: Sequence[Sequence[str]], *, shuffle: bool) -> Batch:
        from taisen.producer.adapters.encoding.batch import ProducerBatch  # importing it compiles the rules

        return ProducerBatch(self._game, self._layout, self._action_of_move, size, decks, shuffle=shuffle)
