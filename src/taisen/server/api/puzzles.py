"""Plays the rival's side of a puzzle, and gives hints in it."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from taisen.play.errors import NotNow
from taisen.server import lessons, limits
from taisen.server.api.bodies import Body
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.jobs.scheduler import Length

router = APIRouter(tags=["learning"])


class Attempt(Body):
    moves: Annotated[list[str], Field(max_length=20)]
    """Both seats' moves since the puzzle's position."""


class Progress(BaseModel):
    moves: list[str]
    """The attempt's moves, and the rival's answer."""
    scenes: list[lessons.Scene]
    """The position after the attempt, and after each move of the answer."""


class PuzzleHint(BaseModel):
    move: str


@router.post("/api/puzzles/{name}/{number}")
async def play_puzzle(
    name: Id, number: int, attempt: Attempt, visitor: CurrentVisitor, request: Request
) -> Progress:
    """Play moves in a puzzle, and get the rival's best answer."""
    puzzle, moves = lessons.puzzle(name, number), attempt.moves
    seat, state = puzzle.after().to_move, puzzle.after(moves)
    scenes = [lessons.scene(state, seat)]
    while state.to_move not in (seat, None):
        moves = [*moves, await _best_move(visitor, request, name, number, moves)]
        state.play(moves[-1])
        scenes.append(lessons.scene(state, seat))
    return Progress(moves=moves, scenes=scenes)


@router.post("/api/puzzles/{name}/{number}/hint")
async def read_puzzle_hint(
    name: Id, number: int, attempt: Attempt, visitor: CurrentVisitor, request: Request
) -> PuzzleHint:
    """The best move after these."""
    if lessons.puzzle(name, number).after(attempt.moves).outcome:
        raise NotNow("The game is over.")
    return PuzzleHint(move=await _best_move(visitor, request, name, number, attempt.moves))


async def _best_move(visitor: Visitor, request: Request, name: str, number: int, moves: list[str]) -> str:
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.ANALYSES, player.id)
    async with node.workers.advice.job(Length.SHORT, request.is_disconnected, player.id) as job:
        return await job.run(lessons.best_move, name, number, moves)
