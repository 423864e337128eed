"""Plays the rival's side of a puzzle, and gives hints in it."""

import time
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from taisen.core.lessons import Advice
from taisen.play.days import day_of
from taisen.play.errors import NotNow
from taisen.server import lessons, limits
from taisen.server.api.bodies import Body
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.jobs.scheduler import Length
from taisen.server.store import streaks

router = APIRouter(tags=["learning"])


class Attempt(Body):
    moves: Annotated[list[str], Field(max_length=20)]
    """Both seats' moves since the puzzle's position."""


class Progress(BaseModel):
    moves: list[str]
    """The attempt's moves, and the rival's answer."""
    scenes: list[lessons.Scene]
    """The position after the attempt, and after each move of the answer."""
    streak: int | None
    """If these moves have solved the puzzle of the day, for how many days in a row the caller has done so."""


class PuzzleHint(BaseModel):
    move: str
    wins: bool
    """Whether the puzzle can still be won from here."""


@router.post("/api/puzzles/{name}/{number}")
async def play_puzzle(
    name: Id, number: int, attempt: Attempt, visitor: CurrentVisitor, request: Request
) -> Progress:
    """Play moves in a puzzle, and get the rival's best answer."""
    puzzle, moves = lessons.puzzle(name, number), attempt.moves
    seat, state = puzzle.after().to_move, puzzle.after(moves)
    scenes = [lessons.scene(state, seat)]
    while state.to_move not in (seat, None):
        moves = [*moves, (await _advise(visitor, request, name, number, moves)).move]
        state.play(moves[-1])
        scenes.append(lessons.scene(state, seat))
    solved = state.outcome is not None and state.outcome.winner == seat
    return Progress(
        moves=moves, scenes=scenes, streak=await _count_day(visitor, name, number) if solved else None
    )


@router.post("/api/puzzles/{name}/{number}/hint")
async def read_puzzle_hint(
    name: Id, number: int, attempt: Attempt, visitor: CurrentVisitor, request: Request
) -> PuzzleHint:
    """The best move after these."""
    if lessons.puzzle(name, number).after(attempt.moves).outcome:
        raise NotNow("The game is over.")
    move, wins = await _advise(visitor, request, name, number, attempt.moves)
    return PuzzleHint(move=move, wins=wins)


async def _count_day(visitor: Visitor, name: str, number: int) -> int | None:
    """Adds today to the caller's streak and returns its length, if the solved puzzle is today's."""
    today = day_of(time.time())
    if number != lessons.daily_puzzle(name, today):
        return None
    database, player = visitor.node.database, await visitor.acting_player()
    visitor.node.limits.count(limits.EDITS, player.id)
    await database.write(streaks.record, player.id, name, today)
    return await database.read(streaks.current, player.id, name, today)


async def _advise(visitor: Visitor, request: Request, name: str, number: int, moves: list[str]) -> Advice:
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.ANALYSES, player.id)
    async with node.workers.advice.job(Length.SHORT, request.is_disconnected, player.id) as job:
        return await job.run(lessons.advise, name, number, moves)
