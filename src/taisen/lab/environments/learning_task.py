"""What all kinds of environment share: a game, its encoding, and how its results are rewarded."""

from functools import lru_cache
from operator import index
from typing import Any, Literal, SupportsIndex, get_args

import numpy as np

from taisen import catalog
from taisen.core import Game, IllegalMove, InvalidInput, State
from taisen.core.adapters.encoding import Encoding

Reward = Literal["win", "margin"]


@lru_cache(maxsize=16)  # a simulation makes its bots anew for each game
def _encoding_of(game: Game[Any]) -> Encoding:
    spec = catalog.find(game.name)
    return spec.require(spec.encoding)(game)


class LearningTask:
    def __init__(self, game: Game[Any], reward: Reward = "win") -> None:
        self.game, self.encoding = game, _encoding_of(game)
        if reward not in get_args(Reward):
            raise InvalidInput("“reward” is “win” or “margin”.")
        self._by_margin = reward == "margin"
        if self._by_margin and not self.encoding.has_margin:
            raise InvalidInput("{game} is not won by a margin, so its reward is “win”.", game=game.title)

    def move(self, action: SupportsIndex | None) -> str:
        """Returns an action's move, or raises `IllegalMove` for what is no action."""
        moves = self.encoding.moves
        try:
            number = index(action)  # type: ignore[arg-type]
        except TypeError:
            number = -1
        if not 0 <= number < len(moves):
            raise IllegalMove("An action is a number from 0 to {last}.", last=len(moves) - 1)
        return moves[number]

    def play(self, state: State[Any], action: SupportsIndex | None) -> None:
        """Plays an action. One that the mask forbids raises `IllegalMove` and changes nothing."""
        move = self.move(action)
        try:
            state.play(move)
        except IllegalMove as error:
            raise IllegalMove(
                "The action {action}, “{move}”, is masked. {cause}",
                action=action,
                move=move,
                cause=error.reason,
            ) from None

    def reward(self, results: Any) -> Any:
        """Returns seat 0's reward for a result, or for an array of them."""
        return results if self._by_margin else np.sign(results)

    def returns(self, state: State[Any]) -> list[float]:
        """Returns each seat's reward for the game so far."""
        first = float(self.reward(self.encoding.result(state))) if state.outcome else 0.0
        return [first, 0.0 - first]
