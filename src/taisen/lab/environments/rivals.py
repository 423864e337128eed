"""The levels that play the other seat of a vector environment."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from taisen import catalog
from taisen.core import Bot
from taisen.core.adapters.encoding import NO_ACTION, Batch
from taisen.lab.environments.learning_task import LearningTask

HINTS_PER_MOVE = 1 / 40
"""A searching rival's default budget, as a share of a hint's. It takes about 10 ms."""


class Rival:
    """One of the game's levels, which chooses in many games at once."""

    def __init__(self, task: LearningTask, level: str, work: int | None) -> None:
        game = self._game = task.game
        self._level = game.level(level)
        self.is_compiled = level in task.encoding.compiled_levels
        """If so, its chance comes from the batch, and threads may share it."""
        self._work = round(catalog.find(game.name).hint_work(game) * HINTS_PER_MOVE) if work is None else work
        self._actions = {move: action for action, move in enumerate(task.encoding.moves)}
        self.seed(0)

    def seed(self, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._bot: Bot[Any] = self._game.bot(self._level, seed=seed, work=self._work)

    def choose(self, batch: Batch, chosen: NDArray[np.bool_]) -> NDArray[np.int64]:
        """Returns its actions in the chosen games, and `NO_ACTION` for the others."""
        if self.is_compiled:
            return batch.choose(self._level, chosen)
        actions = np.full(len(chosen), NO_ACTION)
        if self._level == "random":
            actions[chosen] = random_actions(batch.masks[chosen], self._rng)
        else:
            for row in np.flatnonzero(chosen).tolist():
                state = batch.state(row)
                actions[row] = self._actions[self._bot.choose(state.view(state.to_move))]
        return actions


def random_actions(masks: NDArray[np.int8], rng: np.random.Generator) -> NDArray[np.int64]:
    """Draws one of the allowed actions for each mask."""
    games, actions = masks.shape
    allowed = np.flatnonzero(masks.view(bool))
    starts = np.searchsorted(allowed, np.arange(games + 1) * actions)
    drawn: NDArray[np.int64] = allowed[rng.integers(starts[:-1], starts[1:])] % actions
    return drawn
