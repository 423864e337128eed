"""The types of a game's lessons, puzzles and strategy tips."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from taisen.core.game import Game
from taisen.core.state import State
from taisen.core.translation import Phrase


def position(game: Game[Any], moves: Sequence[str]) -> State[Any]:
    """Returns the state after these moves, in a game that deals nothing."""
    state = game.start(seed=0)
    for move in moves:
        state.play(move)
    return state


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
    new_game: Callable[[], Game[Any]]
    """A game is made only when it is needed, since there are many puzzles."""
    moves: Sequence[str]

    @property
    def game(self) -> Game[Any]:
        return self.new_game()

    def after(self, moves: Sequence[str] = ()) -> State[Any]:
        """Returns the puzzle's position, after any further moves."""
        return position(self.game, [*self.moves, *moves])


class Tip(NamedTuple):
    """A piece of strategy, shown by a better and a worse move in one position."""

    title: Phrase
    text: Phrase
    game: Game[Any]
    opening: Sequence[str]
    better: Sequence[str]
    """A best move after the opening, and perfect play from there to the end."""
    worse: Sequence[str]
    """A mistake in its place, and perfect play from there to the end."""

    def after(self, moves: Sequence[str] = ()) -> State[Any]:
        """Returns the position after the opening and any further moves."""
        return position(self.game, [*self.opening, *moves])


class Advice(NamedTuple):
    """A perfect move in a puzzle."""

    move: str
    wins: bool
    """Whether it wins against any defence. If not, no move does."""


class Teacher(ABC):
    """Supplies a game's lessons, puzzles and strategy guide."""

    @abstractmethod
    def lessons(self) -> Sequence[Lesson]:
        """Returns the lessons for a newcomer, in order."""

    def puzzles(self) -> Sequence[Puzzle]:
        """Returns the puzzles. Browsers remember them by their place in this list, so it may only grow."""
        return ()

    def tips(self) -> Sequence[Tip]:
        """Returns the strategy guide's tips, in order."""
        return ()

    def advise(self, state: State[Any]) -> Advice:
        """Returns a perfect move in a puzzle. It has no time limit, so a busy machine plays no worse."""
        raise NotImplementedError
