"""The pages of lessons and puzzles, and the rival in a puzzle."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from taisen import catalog
from taisen.server import exercises, limits
from taisen.server.http.bodies import Body
from taisen.server.http.pages import page
from taisen.server.http.visitor import Id, Visiting, Visitor
from taisen.server.refusals import NotFound, NotNow

T = TypeVar("T")
router = APIRouter(tags=["learning"])
SECONDS = 5.0


class Attempt(Body):
    moves: Annotated[list[str], Field(max_length=20)]
    """Both seats' moves since the puzzle's position."""


class Progress(BaseModel):
    moves: list[str]
    """The attempt's moves, and the rival's answer."""
    scenes: list[exercises.Scene]
    """The position after the attempt, and after each move of the answer."""


class Key(BaseModel):
    move: str


@router.get("/learn/{name}/{number}", include_in_schema=False)
async def lesson_page(name: Id, number: int, visitor: Visiting) -> Response:
    course = exercises.lessons(name)
    lesson = _numbered(course, number)
    return page(
        visitor,
        "lesson.html",
        game=lesson.game,
        description=lesson.game.describe(visitor.language),
        lesson=lesson,
        number=number,
        count=len(course),
        scenes=list(exercises.script(lesson, visitor.language)),
        onward=number < len(course) and f"learn/{name}/{number + 1}",
    )


@router.get("/puzzles/{name}", include_in_schema=False)
async def puzzles_page(name: Id, visitor: Visiting) -> Response:
    ladder = exercises.puzzles(name)
    _numbered(ladder, 1)
    return page(visitor, "puzzles.html", game=catalog.find(name), puzzles=ladder)


@router.get("/puzzles/{name}/{number}", include_in_schema=False)
async def puzzle_page(name: Id, number: int, visitor: Visiting) -> Response:
    ladder = exercises.puzzles(name)
    puzzle = _numbered(ladder, number)
    state = puzzle.after()
    return page(
        visitor,
        "puzzle.html",
        game=puzzle.game,
        description=puzzle.game.describe(visitor.language),
        puzzle=puzzle,
        number=number,
        opening=exercises.scene(state, state.to_move) | {"line": puzzle.task.say(visitor.language)},
        onward=f"puzzles/{name}/{number + 1}" if number < len(ladder) else f"puzzles/{name}",
    )


@router.post("/api/puzzles/{name}/{number}")
async def try_puzzle(name: Id, number: int, attempt: Attempt, visitor: Visiting) -> Progress:
    """Play moves in a puzzle, and get the rival's best answer."""
    puzzle, moves = _numbered(exercises.puzzles(name), number), attempt.moves
    seat, state = puzzle.after().to_move, puzzle.after(moves)
    scenes = [exercises.scene(state, seat)]
    while state.to_move not in (seat, None):
        moves = [*moves, await _best_move(visitor, name, number, moves)]
        state.play(moves[-1])
        scenes.append(exercises.scene(state, seat))
    return Progress(moves=moves, scenes=scenes)


@router.post("/api/puzzles/{name}/{number}/hint")
async def hint_at_puzzle(name: Id, number: int, attempt: Attempt, visitor: Visiting) -> Key:
    """The best move after these."""
    if _numbered(exercises.puzzles(name), number).after(attempt.moves).outcome:
        raise NotNow("The game is over.")
    return Key(move=await _best_move(visitor, name, number, attempt.moves))


async def _best_move(visitor: Visitor, name: str, number: int, moves: list[str]) -> str:
    visitor.site.limits.count(limits.ANALYSES, (await visitor.actor()).id)
    return await visitor.site.thinkers.study(SECONDS, exercises.best_move, name, number - 1, moves)


def _numbered(series: Sequence[T], number: int) -> T:
    if not 1 <= number <= len(series):
        raise NotFound("There is no such lesson or puzzle. Check the link.")
    return series[number - 1]
