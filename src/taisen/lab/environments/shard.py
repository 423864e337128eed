"""The share of a vector environment's games that one thread steps."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from taisen.core import Game, InvalidInput
from taisen.core.adapters.encoding import NO_ACTION, NOBODY
from taisen.core.game import DeckChoice
from taisen.lab.environments.learning_task import LearningTask
from taisen.lab.environments.rivals import Rival

Flags = NDArray[np.bool_]
Integers = NDArray[np.int64]

MAX_DEALS = 100
"""How often a game is dealt before the learner is taken to have no chance of moving."""


class Dealing(NamedTuple):
    """How games begin."""

    decks: list[list[str]]
    """The decks of the two seats, or a pool of decks."""
    from_pool: bool
    shuffle: bool
    seat: int | None
    """The learner's seat against a rival, or `None` for a random one in each game."""

    @classmethod
    def of(
        cls,
        game: Game[Any],
        *,
        decks: Sequence[DeckChoice] | None,
        deck_pool: Sequence[DeckChoice] | None,
        shuffle: bool,
        seat: int | None,
    ) -> "Dealing":
        if seat not in (0, 1, None):
            raise InvalidInput("The learner's seat is 0, 1, or None for a random one.")
        pool: list[list[str]] = []
        if deck_pool is not None:
            if decks is not None or isinstance(deck_pool, str) or not deck_pool:
                raise InvalidInput("“deck_pool” is a list of decks, and takes the place of “decks”.")
            pool = [cards for choice in deck_pool if (cards := game.deck(choice, 0))]
        dealt = game.start(0, decks=pool[:1] * 2 or decks, shuffle=shuffle).record().get("decks")
        return cls(pool or dealt or [], bool(pool), shuffle, None if seat is None else int(seat))


class Shard:
    """Steps its games from one decision of the learner to the next.

    All chance comes from `rolls`, which hold a random number for each game. So it makes no difference how
    the games are shared out among threads.
    """

    def __init__(self, task: LearningTask, size: int, dealing: Dealing, rival: Rival | None) -> None:
        self._task, self._dealing, self._rival = task, dealing, rival
        self.batch = task.encoding.batch(size, dealing.decks, shuffle=dealing.shuffle)
        self.seats = np.zeros(size, np.int64)
        """The learner's seat. In self-play it is the seat to move, or the one that made the last move."""

    def start(self, chosen: Flags, rolls: Integers, seeds: Sequence[int] | None = None) -> None:
        """Deals the chosen games. With `seeds`, all games are dealt as `Game.start` deals them."""
        for attempt in range(MAX_DEALS):
            if not chosen.any():
                return
            self._deal(chosen, rolls + attempt, None if attempt else seeds)
            self._pass_turn()
            chosen = chosen & (self.batch.seats == NOBODY)
        raise InvalidInput("The rival ends every game before the learner can move.")

    def play(self, actions: Integers) -> tuple[NDArray[np.float64], Flags]:
        """Plays in the games that are not over. Returns the rewards, and which games have ended."""
        running = self.batch.seats != NOBODY
        self.batch.play(np.where(running, actions, NO_ACTION))
        self._pass_turn()
        ended = running & (self.batch.seats == NOBODY)
        rewards = self._task.reward(self.batch.results) * (1 - 2 * self.seats)
        return np.where(ended, rewards, 0.0), ended

    def _deal(self, chosen: Flags, rolls: Integers, seeds: Sequence[int] | None) -> None:
        dealing = self._dealing
        if dealing.from_pool:
            decks = np.stack([rolls >> 1, rolls >> 32], axis=1) % len(dealing.decks)
        else:
            decks = np.broadcast_to([0, 1], (len(rolls), 2))
        np.copyto(self.seats, rolls & 1 if dealing.seat is None else dealing.seat, where=chosen)
        self.batch.deal(chosen, decks, rolls)
        if seeds and dealing.decks:
            start, pairs = self._task.game.start, ([dealing.decks[deck] for deck in pair] for pair in decks)
            self.batch.follow(
                [
                    start(seed, decks=pair, shuffle=dealing.shuffle)
                    for seed, pair in zip(seeds, pairs, strict=True)
                ]
            )

    def _pass_turn(self) -> None:
        """Lets the rival make its moves. In self-play, the learner takes the seat to move."""
        batch = self.batch
        if self._rival:
            while (waiting := batch.seats == 1 - self.seats).any():
                batch.play(self._rival.choose(batch, waiting))
        else:
            np.copyto(self.seats, batch.seats, where=batch.seats != NOBODY)

    def observe(self, chosen: Flags, observations: NDArray[Any]) -> None:
        self.batch.observe(np.flatnonzero(chosen), self.seats, observations)
