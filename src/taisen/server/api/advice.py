"""Hints, reviews and playing on. None of it is given while two people are playing each other online."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from taisen.play import commands, successors
from taisen.play.errors import Forbidden, NotNow
from taisen.play.match import Match
from taisen.server import limits
from taisen.server.api.bodies import Body, Created
from taisen.server.api.matches import finished_match, require_open
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.jobs import advice

router = APIRouter(prefix="/api/matches/{match_id}", tags=["learning"])


class Hint(BaseModel):
    n: int
    values: dict[str, float]
    """For each legal move, from 0 to 1."""


class Branching(Body):
    n: Annotated[int, Field(ge=0)]
    """How many of the match's moves to keep."""


@router.get("/hint")
async def read_hint(match_id: Id, visitor: CurrentVisitor) -> Hint:
    """What each of the caller's moves is worth."""
    match, seat = await _practice(match_id, visitor)
    if seat != match.to_move:
        raise NotNow("It is not your move.")
    visitor.node.limits.count(limits.ANALYSES, match.config.seats[seat].player or "")
    study = visitor.node.workers.study(
        advice.HINT_SECONDS, advice.hint, match.config.ruleset, match.state.view(seat)
    )
    return Hint(n=match.n, values=await study)


@router.get("/forecast")
async def read_forecast(match_id: Id, visitor: CurrentVisitor) -> dict[str, Any]:
    """The view that the caller would have if the game were ended now."""
    match, seat = await _practice(match_id, visitor)
    view: dict[str, Any] = match.spec.require(match.spec.forecast)(match.state.game, match.state.view(seat))
    return view


@router.get("/review")
async def read_review(match_id: Id, visitor: CurrentVisitor) -> list[advice.Judgement]:
    """Each real choice of a finished match beside the best one. With secrets, only the caller's own."""
    match, _ = await _settled(match_id, visitor)
    player, seats = await visitor.player_id(), [0, 1]
    if match.spec.has_secrets:
        commands.require_seat(match, player)
        seats = match.config.seats_of(player)
    visitor.node.limits.count(limits.ANALYSES, player or visitor.address)
    made = advice.choices(match, seats)
    return await visitor.node.workers.study(advice.REVIEW_SECONDS, advice.review, match.config.ruleset, made)


@router.post("/branches")
async def play_on(match_id: Id, branching: Branching, visitor: CurrentVisitor) -> Created:
    """A new match from a position of a finished one, against the computer unless that was at one screen."""
    node, player = visitor.node, await visitor.actor()
    match, seat = await _settled(match_id, visitor)
    require_open(match, seat)  # the new match has the same decks in the same order
    node.limits.count(limits.MATCHES, player.id)
    config = successors.branch(match, player.id, branching.n, node.clock.now())
    return Created(id=await node.rooms.create(config, match.state.moves[: branching.n]))


async def _practice(match_id: str, visitor: CurrentVisitor) -> tuple[Match, int]:
    player = await visitor.player_id()
    match = (await visitor.node.rooms.enter(match_id)).match
    if match.config.mode == "online":
        raise _no_help()
    return match, commands.require_seat(match, player)


async def _settled(match_id: str, visitor: CurrentVisitor) -> tuple[Match, int | None]:
    match, seat = await finished_match(match_id, visitor)
    second_leg = (
        match.config.successor if match.series_result is None and match.config.mode == "online" else None
    )
    if second_leg and (await visitor.node.rooms.enter(second_leg)).match.outcome is None:
        raise _no_help()
    return match, seat


def _no_help() -> Forbidden:
    return Forbidden("The computer gives no advice while two people are playing each other online.")
