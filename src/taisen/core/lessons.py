"""The types of a game's lessons and puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from taisen.core.game import Game
from taisen.core.state import State
from taisen.core.translation import Phrase


class Step(NamedTuple):
    move: str
    caption: Phrase | None = None
    """What the coach says before the move. Without it, the coach's last words stay on show."""


class Lesson(NamedTuple):
    """A game to its end, with both seats' moves written down. The learner has seat 0."""

    title: Phrase
    game: Game[Any]
    steps: Sequence[Step]
    final_caption: Phrase
    """What the coach says after the last move."""
    conclusion: Phrase
    """What the coach says beside the result."""
    decks: Sequence[Sequence[str]] | None = None
    opening: Sequence[str] = ()
    """The moves that have been made when the learner joins the game."""

    def start(self) -> State[Any]:
        state = self.game.start(seed=0, decks=self.decks, shuffle=False)
        for move in self.opening:
            state.play(move)
        return state


class Puzzle(NamedTuple):
    """A position that the seat to move wins against any defence."""

    level: int
    task: Phrase
    game: Game[Any]
    moves: Sequence[str]

    def after(self, moves: Sequence[str] = ()) -> State[Any]:
        """Returns the puzzle's position, after any further moves."""
        state = self.game.start(seed=0)
        for move in (*self.moves, *moves):
            state.play(move)
        return state


class Teacher(ABC):
    """Supplies a game's lessons and puzzles."""

    @abstractmethod
    def lessons(self) -> Sequence[Lesson]:
        """Returns the lessons for a newcomer, in order."""

    def puzzles(self) -> Sequence[Puzzle]:
        """Returns the puzzles, easiest first."""
        return ()

    def best_move(self, state: State[Any]) -> str:
        """Returns a perfect move in a puzzle. It has no time limit, so a busy machine plays no worse."""
        raise NotImplementedError
