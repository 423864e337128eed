"""The pages of lessons and puzzles."""

import time

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from taisen import catalog
from taisen.play.days import day_of
from taisen.server import lessons
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.pages.responses import game_page, page
from taisen.server.pages.study import study_link
from taisen.server.store import streaks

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
    today, player = day_of(time.time()), await visitor.player_id()
    daily = lessons.daily_puzzle(name, today)
    return page(
        visitor,
        "puzzles.html",
        game=catalog.find(name),
        levels=lessons.puzzles_by_level(name),
        daily=daily,
        daily_level=lessons.puzzle(name, daily).level,
        streak=await visitor.node.database.read(streaks.current, player, name, today) if player else 0,
    )


@router.get("/puzzles/{name}/daily")
async def daily_puzzle_page(name: Id, visitor: CurrentVisitor) -> Response:
    number = lessons.daily_puzzle(name, day_of(time.time()))
    return RedirectResponse(f"{visitor.node.settings.prefix}/puzzles/{name}/{number}")


@router.get("/puzzles/{name}/{number}")
async def puzzle_page(name: Id, number: int, visitor: CurrentVisitor) -> Response:
    puzzle, following = lessons.puzzle(name, number), lessons.next_puzzle(name, number)
    state, study = puzzle.after(), catalog.find(name).study
    return await game_page(
        visitor,
        "puzzle.html",
        state.game,
        puzzle=puzzle,
        number=number,
        is_daily=number == lessons.daily_puzzle(name, day_of(time.time())),
        first_scene=lessons.scene(state, state.to_move) | {"caption": puzzle.task.say(visitor.language)},
        next_url=f"puzzles/{name}/{following}" if following else f"puzzles/{name}",
        study_url=study and study_link(state),
    )
