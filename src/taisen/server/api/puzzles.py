"""The pages of lessons and puzzles, and the rival in a puzzle."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from taisen.play.errors import NotNow
from taisen.server import lessons, limits
from taisen.server.api.bodies import Body
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.lessons import numbered

router = APIRouter(tags=["learning"])
SECONDS = 5.0


class Attempt(Body):
    moves: Annotated[list[str], Field(max_length=20)]
    """Both seats' moves since the puzzle's position."""


class Progress(BaseModel):
    moves: list[str]
    """The attempt's moves, and the rival's answer."""
    scenes: list[lessons.Scene]
    """The position after the attempt, and after each move of the answer."""


class Key(BaseModel):
    move: str


@router.post("/api/puzzles/{name}/{number}")
async def try_puzzle(name: Id, number: int, attempt: Attempt, visitor: CurrentVisitor) -> Progress:
    """Play moves in a puzzle, and get the rival's best answer."""
    puzzle, moves = numbered(lessons.puzzles(name), number), attempt.moves
    seat, state = puzzle.after().to_move, puzzle.after(moves)
    scenes = [lessons.scene(state, seat)]
    while state.to_move not in (seat, None):
        moves = [*moves, await _best_move(visitor, name, number, moves)]
        state.play(moves[-1])
        scenes.append(lessons.scene(state, seat))
    return Progress(moves=moves, scenes=scenes)


@router.post("/api/puzzles/{name}/{number}/hint")
async def hint_at_puzzle(name: Id, number: int, attempt: Attempt, visitor: CurrentVisitor) -> Key:
    """The best move after these."""
    if numbered(lessons.puzzles(name), number).after(attempt.moves).outcome:
        raise NotNow("The game is over.")
    return Key(move=await _best_move(visitor, name, number, attempt.moves))


async def _best_move(visitor: Visitor, name: str, number: int, moves: list[str]) -> str:
    visitor.node.limits.count(limits.ANALYSES, (await visitor.actor()).id)
    return await visitor.node.workers.study(SECONDS, lessons.best_move, name, number - 1, moves)
