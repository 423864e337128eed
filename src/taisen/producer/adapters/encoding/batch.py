"""Many games of Producer that move together."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from numpy.typing import NDArray

from taisen.core import State
from taisen.core.adapters.encoding import NO_ACTION, NOBODY, Batch
from taisen.producer.adapters.encoding.kernels import (
    DEAL,
    DEAL_SHUFFLED,
    RESUME,
    Flags,
    Games,
    Integers,
    Slot,
    advance,
    observe_games,
)
from taisen.producer.adapters.encoding.observation import Layout
from taisen.producer.codec.pack import compile_pack
from taisen.producer.engine.log import Log
from taisen.producer.engine.piles import Pile
from taisen.producer.engine.table import Phase
from taisen.producer.game import Producer
from taisen.producer.state import ProducerState
from taisen.producer.structs import assign, bytes_of, copy_of, dtype_of, new

if TYPE_CHECKING:
    from taisen.producer.bots.network import Network


class ProducerBatch(Batch):
    def __init__(
        self,
        game: Producer,
        layout: Layout,
        action_of_move: NDArray[np.int16],
        size: int,
        decks: Sequence[Sequence[str]],
        *,
        shuffle: bool,
    ) -> None:
        self._game, self._pack, self._layout = game, compile_pack(game.pack), layout
        self._deal = DEAL_SHUFFLED if shuffle else DEAL
        self._log = new(Log)  # even a silent log is written to, so threads that shared one would slow down
        self._followed: Sequence[ProducerState] = ()
        self.seats = np.full(size, NOBODY)
        self.masks = np.zeros((size, int(action_of_move.max()) + 1), np.int8)
        self.results = np.zeros(size)
        piles = bytearray().join(bytes_of(self._pack.pile(reversed(deck))) for deck in decks)
        self._games = Games(
            slots=np.zeros(size, dtype_of(Slot)),
            seats=self.seats,
            masks=self.masks,
            results=self.results,
            decks=np.frombuffer(piles, dtype_of(Pile)),
            action_of_move=action_of_move,
        )
        self._slots: Sequence[Slot] = (cast(Any, Slot) * size).from_buffer(self._games.slots)

    def deal(self, chosen: Flags, decks: Integers, seeds: Integers) -> None:
        slots, rows = self._games.slots, np.flatnonzero(chosen)
        slots["decks"][rows], slots["rng"]["state"][rows] = decks[rows], seeds[rows]
        self.play(np.where(chosen, self._deal, NO_ACTION))

    def follow(self, states: Sequence[State[Any]]) -> None:
        self._followed = cast(Sequence[ProducerState], states)
        for slot, state in zip(self._slots, self._followed, strict=True):
            assign(slot.position, state.position)
            slot.asks_for_shuffles = True
        self.play(np.full(len(states), RESUME))

    def play(self, actions: Integers) -> None:
        if advance(self._games, self._pack.tables, self._log, actions):
            waiting = self._games.slots["position"]["phase"] == Phase.SHUFFLE
            for row in np.flatnonzero(waiting).tolist():
                position = self._slots[row].position
                self._followed[row].shuffle(position.players[position.to_move].deck)
            self.play(np.where(waiting, RESUME, NO_ACTION))

    def observe(self, rows: Integers, seats: Integers, observations: NDArray[np.float32]) -> None:
        observe_games(self._games, self._layout, rows, seats, observations)

    def state(self, row: int) -> ProducerState:
        slot = self._slots[row]
        return ProducerState.resumed(self._game, self._pack, copy_of(slot.position), slot.rng.state)

    def choose(self, level: str, chosen: Flags) -> Integers:
        # Self-play has no need to compile the bots.
        from taisen.producer.adapters.encoding.rival import choose_actions
        from taisen.producer.bots.levels import OVERSIGHTS

        actions = np.empty(len(chosen), np.int64)
        choose_actions(
            self._games, self._pack.tables, self._log, self._network, OVERSIGHTS[level], chosen, actions
        )
        return actions

    @cached_property
    def _network(self) -> "Network":
        from taisen.producer.bots.storage import network_for

        return network_for(self._pack)
