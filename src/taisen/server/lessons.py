"""Turns lessons and puzzles into scenes for a page to show. Unlike matches, they are never stored."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from itertools import chain
from typing import Any, NotRequired, TypeVar

from typing_extensions import TypedDict

from taisen import catalog
from taisen.core import Event, Phrase, State
from taisen.core.lessons import Advice, Lesson, Puzzle, Teacher, Tip
from taisen.core.rng import shuffled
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
    preview: NotRequired[dict[str, Any]]
    caption: NotRequired[str]
    """What the coach says from here on."""


@cache
def lessons(game: str) -> Sequence[Lesson]:
    return _teacher(game).lessons()


@cache
def puzzles(game: str) -> Sequence[Puzzle]:
    return _teacher(game).puzzles()


@cache
def tips(game: str) -> Sequence[Tip]:
    return _teacher(game).tips()


def lesson(game: str, number: int) -> Lesson:
    return _by_number(lessons(game), number)


def puzzle(game: str, number: int) -> Puzzle:
    return _by_number(puzzles(game), number)


@cache
def puzzles_by_level(game: str) -> dict[int, list[int]]:
    """Returns the numbers of each level's puzzles, easiest level first."""
    levels = [puzzle.level for puzzle in puzzles(game)]
    return {
        level: [number for number, own in enumerate(levels, 1) if own == level]
        for level in sorted(set(levels))
    }


def next_puzzle(game: str, number: int) -> int | None:
    """Returns the next puzzle of the same level, or else the first of the next level."""
    order = list(chain.from_iterable(puzzles_by_level(game).values()))
    return next(iter(order[order.index(number) + 1 :]), None)


def daily_puzzle(game: str, day: date) -> int:
    """Returns the number of that day's puzzle. None comes again until all have had their day."""
    puzzle(game, 1)  # a game without puzzles has none for any day
    order = _daily_order(game)
    return order[day.toordinal() % len(order)]


@cache
def _daily_order(game: str) -> list[int]:
    return shuffled(range(1, len(puzzles(game)) + 1), seed=0, label="daily puzzles")


def advise(game: str, number: int, moves: list[str]) -> Advice:
    """Returns a perfect move after these moves in a puzzle. It runs in a worker."""
    return _teacher(game).advise(puzzle(game, number).after(moves))


def scene(state: State[Any], seat: int | None) -> Scene:
    shown: Scene = {
        "n": len(state.moves),
        "seat": seat,
        "to_move": state.to_move,
        "view": state.view(seat),
        "log": state.events(seat),
        "legal": state.legal_moves() if seat == state.to_move else [],
        "why": {},
        "outcome": result(state.outcome),
    }
    if preview := catalog.find(state.game.name).preview:
        shown["preview"] = dict(preview(state.game, shown["view"]))
    return shown


def lesson_scenes(lesson: Lesson, language: str) -> Iterator[Scene]:
    """Yields the scene before each step, which offers only that step's move, and then the last scene."""
    state, not_yet = lesson.start(), Phrase("Not yet. Follow the arrow for now.").say(language)
    for move, caption in lesson.steps:
        shown = scene(state, 0)
        if state.to_move == 0:
            shown["why"] = {other: not_yet for other in shown["legal"] if other != move}
            shown["why"] |= {other: reason.say(language) for other, reason in state.hindrances().items()}
            shown["legal"] = [move]
        if caption:
            shown["caption"] = caption.say(language)
        yield shown
        state.play(move)
    yield scene(state, 0) | {"caption": lesson.final_caption.say(language)}


def _by_number(items: Sequence[T], number: int) -> T:
    """Returns the item with that number, counting from 1 as the addresses do."""
    if not 1 <= number <= len(items):
        raise NotFound("There is no such lesson or puzzle. Check the link.")
    return items[number - 1]


def _teacher(game: str) -> Teacher:
    spec = catalog.find(game)
    return spec.require(spec.teacher)
