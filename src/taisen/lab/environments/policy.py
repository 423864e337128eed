"""Seats a trained policy as a bot."""

from collections.abc import Callable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from taisen.core import Game, IllegalMove, InvalidInput, State
from taisen.lab.environments.learning_task import LearningTask

Policy = Callable[[NDArray[Any], NDArray[np.int8]], SupportsIndex]
"""Returns an action for an observation and an action mask."""


class PolicyBot:
    def __init__(self, game: Game[Any], policy: Policy) -> None:
        self._task, self._policy = LearningTask(game), policy

    def choose(self, view: Any) -> str:
        state, encoding = self._state(view), self._task.encoding
        action = self._policy(encoding.observation(state, view["seat"]), encoding.mask(state))
        move = self._task.move(action)
        if move not in state.legal_moves():
            self._task.play(state, action)  # raises, with the reason why the move is illegal
        return move

    def _state(self, view: Any) -> State[Any]:
        """Returns a state with that view. An observation shows none of the secrets that it guesses."""
        try:
            state = self._task.game.sample(view, seed=0)
            if state.view(view["seat"]) == view:
                return state
        except IllegalMove:
            pass
        raise InvalidInput("This bot was made for a game with other options.")
