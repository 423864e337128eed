"""What a game gives a learner: lessons to follow and puzzles to solve."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from taisen.core.game import Game
from taisen.core.state import State
from taisen.core.translation import Phrase


class Step(NamedTuple):
    move: str
    line: Phrase | None = None
    """What the coach says before the move. Without one, the last line stands."""


class Lesson(NamedTuple):
    """A whole game, with both seats' moves written down. The learner has seat 0."""

    title: Phrase
    game: Game[Any]
    steps: Sequence[Step]
    finale: Phrase
    """What the coach says after the last move."""
    moral: Phrase
    """What the coach says beside the result."""
    decks: Sequence[Sequence[str]] | None = None

    def start(self) -> State[Any]:
        return self.game.start(seed=0, decks=self.decks, shuffle=False)


class Puzzle(NamedTuple):
    """A position that the seat to move wins against any defence."""

    level: int
    task: Phrase
    game: Game[Any]
    moves: Sequence[str]

    def after(self, moves: Sequence[str] = ()) -> State[Any]:
        state = self.game.start(seed=0)
        for move in (*self.moves, *moves):
            state.play(move)
        return state


class Teacher(ABC):
    @abstractmethod
    def lessons(self) -> Sequence[Lesson]:
        """A newcomer's first minutes, in order."""

    def puzzles(self) -> Sequence[Puzzle]:
        """The easiest first."""
        return ()

    def best_move(self, state: State[Any]) -> str:
        """Perfect play in one of `puzzles`. It has no time limit, so a busy machine plays no worse."""
        raise NotImplementedError
