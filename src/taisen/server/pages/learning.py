"""The pages of lessons and puzzles."""

from fastapi import APIRouter, Response

from taisen import catalog
from taisen.server import lessons
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.lessons import numbered
from taisen.server.pages.responses import page

router = APIRouter(include_in_schema=False)


@router.get("/learn/{name}/{number}")
async def lesson_page(name: Id, number: int, visitor: CurrentVisitor) -> Response:
    course = lessons.lessons(name)
    lesson = numbered(course, number)
    return page(
        visitor,
        "lesson.html",
        game=lesson.game,
        description=lesson.game.describe(visitor.language),
        lesson=lesson,
        number=number,
        count=len(course),
        scenes=list(lessons.script(lesson, visitor.language)),
        onward=number < len(course) and f"learn/{name}/{number + 1}",
    )


@router.get("/puzzles/{name}")
async def puzzles_page(name: Id, visitor: CurrentVisitor) -> Response:
    ladder = lessons.puzzles(name)
    numbered(ladder, 1)
    return page(visitor, "puzzles.html", game=catalog.find(name), puzzles=ladder)


@router.get("/puzzles/{name}/{number}")
async def puzzle_page(name: Id, number: int, visitor: CurrentVisitor) -> Response:
    ladder = lessons.puzzles(name)
    puzzle = numbered(ladder, number)
    state = puzzle.after()
    return page(
        visitor,
        "puzzle.html",
        game=puzzle.game,
        description=puzzle.game.describe(visitor.language),
        puzzle=puzzle,
        number=number,
        opening=lessons.scene(state, state.to_move) | {"line": puzzle.task.say(visitor.language)},
        onward=f"puzzles/{name}/{number + 1}" if number < len(ladder) else f"puzzles/{name}",
    )
