"""The routes with which the organiser runs a tournament. Each answers with the tournament's new state."""

from typing import Annotated

from fastapi import APIRouter, Path, Response

from taisen.play.tournament import organiser, rounds
from taisen.play.tournament.state import Tournament
from taisen.server import limits
from taisen.server.api.tournaments.bodies import Correction, TournamentState
from taisen.server.api.tournaments.routes import describe
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.runtime.tournaments import Decision

router = APIRouter(prefix="/api/tournaments/{tournament_id}", tags=["tournaments"])
Number = Annotated[int, Path(ge=1)]


@router.post("/start", response_model=TournamentState)
async def start_tournament(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """Pairs the first round or, with random stocks, begins the time to build."""
    return await _run(tournament_id, visitor, organiser.start)


@router.post("/pause", response_model=TournamentState)
async def pause_tournament(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """Holds the next round back. Running matches go on."""
    return await _run(tournament_id, visitor, organiser.pause)


@router.post("/resume", response_model=TournamentState)
async def resume_tournament(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    return await _run(tournament_id, visitor, organiser.resume)


@router.post("/skip-break", response_model=TournamentState)
async def skip_break(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """Between rounds, begins the next one at once."""
    return await _run(tournament_id, visitor, organiser.skip_break)


@router.post("/end", response_model=TournamentState)
async def end_tournament(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """Ends the tournament at once. Running matches are stopped, and count for nobody."""
    return await _run(tournament_id, visitor, lambda tournament, now: rounds.finish(tournament))


@router.delete("/players/{player_id}", response_model=TournamentState)
async def remove_player(tournament_id: Id, player_id: Id, visitor: CurrentVisitor) -> Response:
    """Takes a player out of the standings for good. They forfeit a running match."""
    return await _run(tournament_id, visitor, lambda tournament, now: organiser.remove(tournament, player_id))


@router.put("/rounds/{number}/boards/{board}", response_model=TournamentState)
async def set_result(
    tournament_id: Id, number: Number, board: Number, correction: Correction, visitor: CurrentVisitor
) -> Response:
    """Corrects a result, also after the end. A match that is still running is stopped."""
    return await _run(
        tournament_id,
        visitor,
        lambda tournament, now: organiser.set_result(tournament, number, board, correction.result),
    )


async def _run(tournament_id: str, visitor: Visitor, command: Decision) -> Response:
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.EDITS, player.id)

    def checked(tournament: Tournament, now: float) -> Tournament:
        organiser.require_organiser(tournament, player.id)
        return command(tournament, now)

    await node.tournaments.change(tournament_id, checked)
    await node.tournaments.advance(tournament_id)
    return await describe(tournament_id, visitor)
