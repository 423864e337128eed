"""Hints, forecasts and reviews."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from taisen.play import commands, next_match
from taisen.play.errors import Forbidden, NotNow
from taisen.play.match import Match
from taisen.server import limits
from taisen.server.api.bodies import Body, Created
from taisen.server.api.fair_play import require_no_strict_series
from taisen.server.api.matches import finished_match, require_open
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.jobs import hints, reviews
from taisen.server.jobs.scheduler import Length
from taisen.server.store import reviews as stored_reviews

router = APIRouter(prefix="/api/matches/{match_id}", tags=["learning"])


class Hint(BaseModel):
    n: int
    values: dict[str, float]
    """For each legal move, from 0 to 1."""
    reason: str | None
    """Why the first move with the highest value is good, in a game that can say."""


class Branching(Body):
    n: Annotated[int, Field(ge=0)]
    """How many of the match's moves to keep."""


@router.get("/hint")
async def read_hint(match_id: Id, visitor: CurrentVisitor, request: Request) -> Hint:
    """What each of the caller's moves is worth."""
    match, seat = await _practice_match(match_id, visitor)
    if seat != match.to_move:
        raise NotNow("It is not your move.")
    node, player = visitor.node, await visitor.require_player()
    node.limits.count(limits.ANALYSES, player.id)
    async with node.workers.advice.job(Length.SHORT, request.is_disconnected, player.id) as job:
        values = await hints.hint(job, match)
        return Hint(n=match.n, values=values, reason=await hints.reason(job, match, values, visitor.language))


@router.get("/forecast")
async def read_forecast(match_id: Id, visitor: CurrentVisitor) -> dict[str, Any]:
    """The view that the caller would have if the game were ended now."""
    match, seat = await _practice_match(match_id, visitor)
    view: dict[str, Any] = match.spec.require(match.spec.forecast)(match.state.game, match.state.view(seat))
    return view


@router.get("/review")
async def read_review(match_id: Id, visitor: CurrentVisitor, request: Request) -> list[reviews.ReviewedMove]:
    """Each real choice of a finished match beside the best one. With secrets, only the caller's own."""
    match, _ = await reviewable_match(match_id, visitor)
    player, seats = await visitor.player_id(), [0, 1]
    if match.spec.has_secrets:
        commands.require_seat(match, player)
        seats = match.config.seats_of(player)
    moves = [move for seat in seats for move in await _review_seat(match, seat, visitor, request)]
    return sorted(moves, key=lambda move: move["n"])


async def _review_seat(
    match: Match, seat: int, visitor: CurrentVisitor, request: Request
) -> list[reviews.ReviewedMove]:
    """Returns the stored review of one seat's moves, making it first if there is none."""
    node, key = visitor.node, (match.config.id, match.n, seat)
    if (moves := await node.database.read(stored_reviews.load, *key)) is not None:
        return moves
    reader = await visitor.player_id() or visitor.address
    node.limits.count(limits.ANALYSES, reader)
    # The match owns the job too, so that all who ask at once wait for the same review.
    async with node.workers.advice.job(Length.LONG, request.is_disconnected, reader, match.config.id) as job:
        if (moves := await node.database.read(stored_reviews.load, *key)) is None:
            moves = await reviews.review(job, match, seat)
            await node.database.write(stored_reviews.save, *key, moves)
    return moves


@router.post("/branches")
async def play_on(match_id: Id, branching: Branching, visitor: CurrentVisitor) -> Created:
    """A new match from a position of a finished one, against the computer unless that was at one screen."""
    node, player = visitor.node, await visitor.acting_player()
    match, seat = await reviewable_match(match_id, visitor)
    require_open(match, seat)  # the new match has the same decks in the same order
    node.limits.count(limits.MATCHES, player.id)
    config = next_match.branch(match, player.id, branching.n, node.clock.now())
    return Created(id=await node.rooms.create(config, match.state.moves[: branching.n]))


async def _practice_match(match_id: str, visitor: CurrentVisitor) -> tuple[Match, int]:
    """Returns a match in which the caller may have advice, and the caller's seat."""
    player = await visitor.player_id()
    match = (await visitor.node.rooms.enter(match_id)).match
    if match.config.mode == "online":
        raise _no_advice_online()
    if not match.config.series.kind.hints:
        raise Forbidden("The ranked run has no hints. A practice run has them.")
    await require_no_strict_series(visitor.node, player)
    return match, commands.require_seat(match, player)


async def reviewable_match(match_id: str, visitor: CurrentVisitor) -> tuple[Match, int | None]:
    """Returns a finished match with no second leg under way between two people, and the caller's seat."""
    match, seat = await finished_match(match_id, visitor)
    second_leg = (
        match.config.successor if match.series_result is None and match.config.mode == "online" else None
    )
    if second_leg and (await visitor.node.rooms.enter(second_leg)).match.outcome is None:
        raise _no_advice_online()
    await require_no_strict_series(visitor.node, await visitor.player_id())
    return match, seat


def _no_advice_online() -> Forbidden:
    return Forbidden("The computer gives no advice while two people are playing each other online.")
