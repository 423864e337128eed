"""Hints, reviews and playing on. None of it is given while two people are playing each other online."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from taisen.server import advice, commands, limits
from taisen.server.http.bodies import Body, Created
from taisen.server.http.matches import finished_match, require_open
from taisen.server.http.visitor import Id, Visiting
from taisen.server.match import Match
from taisen.server.refusals import Forbidden, NotNow
from taisen.server.terms import Seat, Terms

router = APIRouter(prefix="/api/matches/{match_id}", tags=["learning"])


class Hint(BaseModel):
    n: int
    values: dict[str, float]
    """For each legal move, from 0 to 1."""


class Branching(Body):
    n: Annotated[int, Field(ge=0)]
    """How many of the match's moves to keep."""


@router.get("/hint")
async def read_hint(match_id: Id, visitor: Visiting) -> Hint:
    """What each of the caller's moves is worth."""
    match, seat = await _practice(match_id, visitor)
    if seat != match.to_move:
        raise NotNow("It is not your move.")
    visitor.site.limits.count(limits.ANALYSES, match.terms.seats[seat].player or "")
    study = visitor.site.thinkers.study(
        advice.HINT_SECONDS, advice.hint, match.terms.ruleset, match.state.view(seat)
    )
    return Hint(n=match.n, values=await study)


@router.get("/forecast")
async def read_forecast(match_id: Id, visitor: Visiting) -> dict[str, Any]:
    """The view that the caller would have if the game were ended now."""
    match, seat = await _practice(match_id, visitor)
    view: dict[str, Any] = match.state.game.forecast(match.state.view(seat))
    return view


@router.get("/review")
async def read_review(match_id: Id, visitor: Visiting) -> list[advice.Judgement]:
    """Each real choice of a finished match beside the best one. With secrets, only the caller's own."""
    match, _ = await _settled(match_id, visitor)
    player, seats = await visitor.player_id(), [0, 1]
    if match.state.game.has_secrets:
        commands.require_seat(match, player)
        seats = match.terms.seats_of(player)
    visitor.site.limits.count(limits.ANALYSES, player or visitor.address)
    made = advice.choices(match, seats)
    return await visitor.site.thinkers.study(advice.REVIEW_SECONDS, advice.review, match.terms.ruleset, made)


@router.post("/branches")
async def play_on(match_id: Id, branching: Branching, visitor: Visiting) -> Created:
    """A new match from a position of a finished one, against the computer unless that was at one screen."""
    site, player = visitor.site, await visitor.actor()
    match, seat = await _settled(match_id, visitor)
    require_open(match, seat)  # the new match has the same decks in the same order
    site.limits.count(limits.MATCHES, player.id)
    old = match.terms
    mine = old.seats_of(player.id) or [match.position(min(branching.n, len(match.movers))).to_move or 0]
    first, second = (
        Seat(player=player.id, deck=was.deck)
        if number in mine
        else Seat(bot=was.bot or "normal", deck=was.deck)
        for number, was in enumerate(old.seats)
    )
    terms = Terms(ruleset=old.ruleset, seed=old.seed, seats=(first, second), starts_at=site.clock.now())
    return Created(id=await site.rooms.create(terms, match.state.moves[: branching.n]))


async def _practice(match_id: str, visitor: Visiting) -> tuple[Match, int]:
    player = await visitor.player_id()
    match = (await visitor.site.rooms.enter(match_id)).match
    if match.terms.mode == "online":
        raise _no_help()
    return match, commands.require_seat(match, player)


async def _settled(match_id: str, visitor: Visiting) -> tuple[Match, int | None]:
    match, seat = await finished_match(match_id, visitor)
    second_leg = match.terms.next if match.verdict is None and match.terms.mode == "online" else None
    if second_leg and (await visitor.site.rooms.enter(second_leg)).match.outcome is None:
        raise _no_help()
    return match, seat


def _no_help() -> Forbidden:
    return Forbidden("The computer gives no advice while two people are playing each other online.")
