"""The pages of lessons and puzzles."""

from fastapi import APIRouter, Response

from taisen import catalog
from taisen.server import lessons
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.pages.responses import page

router = APIRouter(include_in_schema=False)


@router.get("/learn/{name}/{number}")
async def lesson_page(name: Id, number: int, visitor: CurrentVisitor) -> Response:
    lesson, count = lessons.lesson(name, number), len(lessons.lessons(name))
    return page(
        visitor,
        "lesson.html",
        game=lesson.game,
        description=lesson.game.describe(visitor.language),
        lesson=lesson,
        number=number,
        count=count,
        scenes=list(lessons.lesson_scenes(lesson, visitor.language)),
        next_url=number < count and f"learn/{name}/{number + 1}",
    )


@router.get("/puzzles/{name}")
async def puzzles_page(name: Id, visitor: CurrentVisitor) -> Response:
    lessons.puzzle(name, 1)  # a game without puzzles has no list of them
    return page(visitor, "puzzles.html", game=catalog.find(name), puzzles=lessons.puzzles(name))


@router.get("/puzzles/{name}/{number}")
async def puzzle_page(name: Id, number: int, visitor: CurrentVisitor) -> Response:
    puzzle, count = lessons.puzzle(name, number), len(lessons.puzzles(name))
    state = puzzle.after()
    return page(
        visitor,
        "puzzle.html",
        game=puzzle.game,
        description=puzzle.game.describe(visitor.language),
        puzzle=puzzle,
        number=number,
        first_scene=lessons.scene(state, state.to_move) | {"caption": puzzle.task.say(visitor.language)},
        next_url=f"puzzles/{name}/{number + 1}" if number < count else f"puzzles/{name}",
    )
