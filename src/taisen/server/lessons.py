"""Lessons and puzzles, as scenes for a table. They are no matches: nothing of them is stored."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NotRequired, TypeVar

from typing_extensions import TypedDict

from taisen import catalog
from taisen.core import Event, Phrase, State
from taisen.core.lessons import Lesson, Puzzle, Teacher
from taisen.server.errors import NotFound
from taisen.server.messages import Result, result

T = TypeVar("T")


class Scene(TypedDict):
    """A position as the learner sees it, with every event so far."""

    n: int
    seat: int | None
    to_move: int | None
    view: dict[str, Any]
    log: list[Event]
    legal: list[str]
    why: dict[str, str]
    outcome: Result | None
    line: NotRequired[str]
    """What the coach says from here on."""


@cache
def lessons(game: str) -> Sequence[Lesson]:
    return _teacher(game).lessons()


@cache
def puzzles(game: str) -> Sequence[Puzzle]:
    return _teacher(game).puzzles()


def best_move(game: str, index: int, moves: list[str]) -> str:
    """Perfect play after these moves in a puzzle. It runs in a worker."""
    return _teacher(game).best_move(puzzles(game)[index].after(moves))


def scene(state: State[Any], seat: int | None) -> Scene:
    return {
        "n": len(state.moves),
        "seat": seat,
        "to_move": state.to_move,
        "view": state.view(seat),
        "log": state.events(seat),
        "legal": state.legal_moves() if seat == state.to_move else [],
        "why": {},
        "outcome": result(state.outcome),
    }


def script(lesson: Lesson, language: str) -> Iterator[Scene]:
    """The scene before each step, offering only that step's move, and the last."""
    state, later = lesson.start(), Phrase("Not yet. Follow the arrow for now.").say(language)
    for move, line in lesson.steps:
        shown = scene(state, 0)
        if state.to_move == 0:
            shown["why"] = {other: later for other in shown["legal"] if other != move}
            shown["why"] |= {other: reason.say(language) for other, reason in state.hindrances().items()}
            shown["legal"] = [move]
        if line:
            shown["line"] = line.say(language)
        yield shown
        state.play(move)
    yield scene(state, 0) | {"line": lesson.finale.say(language)}


def numbered(series: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(series):
        raise NotFound("There is no such lesson or puzzle. Check the link.")
    return series[number - 1]


def _teacher(game: str) -> Teacher:
    spec = catalog.find(game)
    return spec.require(spec.teacher)
