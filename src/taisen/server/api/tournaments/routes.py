"""The routes that create, join and follow tournaments. Anyone who has a tournament's id may follow it."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from taisen.core import Game
from taisen.play.config import new_id
from taisen.play.rulesets import encode_ruleset
from taisen.play.tournament import entry
from taisen.play.tournament.config import MAX_PLAYERS, TournamentConfig
from taisen.play.tournament.state import Tournament
from taisen.server import limits
from taisen.server.api.bodies import Created, Joining, Ruleset
from taisen.server.api.tournaments import reports
from taisen.server.api.tournaments.bodies import (
    Estimate,
    LiveBoard,
    NewTournament,
    TournamentProgress,
    TournamentState,
)
from taisen.server.api.tournaments.results_csv import results_csv
from taisen.server.errors import NotFound, Outdated
from taisen.server.http.rendering import json_response
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.store.tournaments import reading, writing

router = APIRouter(prefix="/api", tags=["tournaments"])

MAX_BOARDS = 12
"""How many live boards one request returns."""


@router.post("/tournaments")
async def create_tournament(request: NewTournament, visitor: CurrentVisitor) -> Created:
    """Opens a tournament for entries. Its organiser plays only by joining it too."""
    organiser = await visitor.acting_player()
    visitor.node.limits.count(limits.TOURNAMENTS, organiser.id)
    game, config = await _configure(request, visitor)
    tournament = Tournament(
        id=new_id(), name=request.name, organiser=organiser.id, ruleset=encode_ruleset(game), config=config
    )
    await visitor.node.database.write(writing.create, tournament)
    return Created(id=tournament.id)


@router.post("/tournament-estimates")
async def estimate_tournament(
    request: NewTournament,
    visitor: CurrentVisitor,
    players: Annotated[int, Query(ge=2, le=MAX_PLAYERS["round-robin"])] = 6,
) -> Estimate:
    """How long such a tournament can take. Only a round robin depends on `players`. Nothing is stored."""
    _, config = await _configure(request, visitor)
    rounds = config.rounds_for(players)
    return Estimate(rounds=rounds, round_seconds=config.round_seconds, max_seconds=config.max_seconds(rounds))


async def _configure(request: NewTournament, visitor: Visitor) -> tuple[Game[Any], TournamentConfig]:
    game = await visitor.library.game(request.game, request.options)
    return game, TournamentConfig.create(
        game,
        request.format,
        rounds=request.rounds,
        clock=request.clock.clock() if request.clock else None,
        legs=request.legs,
        pause=request.pause,
        decks=request.decks,
        build=request.build,
        surprise=request.surprise,
    )


@router.get("/tournaments/{tournament_id}", response_model=TournamentState)
async def read_tournament(
    tournament_id: Id, visitor: CurrentVisitor, only_round: Annotated[int | None, Query(alias="round")] = None
) -> Response:
    """The standings, best first, and the pairings: all of them, or those of one `round`."""
    return await describe(tournament_id, visitor, only_round)


async def describe(tournament_id: str, visitor: Visitor, only_round: int | None = None) -> Response:
    node, player = visitor.node, await visitor.player_id()
    snapshot, match = await node.tournaments.read(tournament_id, player)
    progress = reports.progress(snapshot, match, node.clock.now())
    return json_response(reports.state(snapshot, progress, player, only_round))


@router.get("/tournaments/{tournament_id}/progress", response_model=TournamentProgress)
async def read_progress(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """The round, its time and the caller's match. It is cheap enough to ask for every second."""
    snapshot, match = await visitor.node.tournaments.read(tournament_id, await visitor.player_id())
    return json_response(reports.progress(snapshot, match, visitor.node.clock.now()))


@router.get("/tournaments/{tournament_id}/ruleset", response_model=Ruleset)
async def read_tournament_ruleset(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """The game, the version of its rules and every option, as in a record."""
    snapshot, _ = await visitor.node.tournaments.read(tournament_id)
    return Response(snapshot.tournament.ruleset, media_type="application/json")


@router.get("/tournaments/{tournament_id}/boards", response_model=list[LiveBoard])
async def read_boards(
    tournament_id: Id, visitor: CurrentVisitor, skip: Annotated[int, Query(ge=0)] = 0
) -> Response:
    """Up to twelve games of the latest round, from board `skip` + 1 on, as a spectator sees them."""
    node = visitor.node
    tournament = (await node.tournaments.read(tournament_id))[0].tournament
    games = {
        each.series: each for each in tournament.pairings if each.series and each.round == tournament.round
    }
    shown = list(games)[skip : skip + MAX_BOARDS]
    legs = await node.database.read(reading.latest_legs, shown)
    boards = []
    for series_id in filter(legs.__contains__, shown):
        with suppress(NotFound, Outdated):
            room = await node.rooms.enter(legs[series_id])
            boards.append(reports.live_board(games[series_id], room.match))
    return json_response(boards)


@router.get(
    "/tournaments/{tournament_id}/results.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {}}}},
)
async def download_results(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """The standings and every round, with headings in the caller's language."""
    snapshot, _ = await visitor.node.tournaments.read(tournament_id)
    return Response(
        results_csv(snapshot.tournament, snapshot.standings, visitor.language),
        media_type="text/csv",
        headers={"Content-Disposition": f'attachment; filename="tournament-{tournament_id}.csv"'},
    )


@router.post("/tournaments/{tournament_id}/join", response_model=TournamentState)
async def join_tournament(
    tournament_id: Id, visitor: CurrentVisitor, joining: Joining | None = None
) -> Response:
    """Enters the caller from the next round on, brings them back after a pause, or changes their deck."""
    player, deck = await visitor.acting_player(), joining.deck if joining else None
    visitor.node.limits.count(limits.EDITS, player.id)
    await visitor.node.tournaments.change(
        tournament_id, lambda tournament, now: entry.join(tournament, player.id, player.name, deck)
    )
    return await describe(tournament_id, visitor)


@router.post("/tournaments/{tournament_id}/leave", response_model=TournamentState)
async def leave_tournament(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """Takes the caller out of the rounds to come. They keep their points, and may join again."""
    player = await visitor.acting_player()
    visitor.node.limits.count(limits.EDITS, player.id)
    await visitor.node.tournaments.change(
        tournament_id, lambda tournament, now: entry.leave(tournament, player.id)
    )
    return await describe(tournament_id, visitor)
