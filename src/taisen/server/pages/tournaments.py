"""Serves the form for a new tournament, its own page, its projector page and its deck builder."""

from contextlib import suppress

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from taisen.core import InvalidInput
from taisen.play.rulesets import spec_of
from taisen.play.tournament.state import Tournament
from taisen.server.api.tournaments.bodies import MAX_ROUNDS
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.names import MAX_NAME_LENGTH
from taisen.server.pages.new_match import design_choices
from taisen.server.pages.responses import game_page, paced_game_page, page
from taisen.server.store.players import profiles

router = APIRouter(include_in_schema=False)


@router.get("/tournaments/new/{name}")
async def new_tournament(name: Id, visitor: CurrentVisitor, pack: str | None = None) -> Response:
    game = await visitor.game(name, pack)
    return await game_page(
        visitor,
        "tournament/new.html",
        game,
        packs=await visitor.packs(name, pack),
        name_length=MAX_NAME_LENGTH,
        max_rounds=MAX_ROUNDS,
        **await design_choices(visitor, game),
    )


@router.get("/t/{tournament_id}")
async def tournament_page(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    tournament, player = await _find(tournament_id, visitor), await visitor.player()
    choices: dict[str, object] = {"designs": [], "standard": False}
    if tournament.config.decks == "own":
        with suppress(InvalidInput):  # its rules are outdated, so nobody can join
            choices = await design_choices(visitor, tournament.game)
    return await _page(
        visitor,
        "tournament/lobby.html",
        tournament,
        organising=player is not None and player.id == tournament.organiser,
        own_name=player.name if player and not profiles.is_guest_name(player.name) else "",
        name_length=MAX_NAME_LENGTH,
        **choices,
    )


@router.get("/t/{tournament_id}/projector")
async def projector_page(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    return await _page(visitor, "tournament/projector.html", await _find(tournament_id, visitor))


@router.get("/t/{tournament_id}/deck")
async def deck_page(tournament_id: Id, visitor: CurrentVisitor) -> Response:
    """Lets a player build a deck from their stock. Anyone without one is sent to the tournament's page."""
    tournament = await _find(tournament_id, visitor)
    entrant = tournament.entrant_of(await visitor.player_id())
    if (
        entrant is None
        or entrant.stock is None
        or entrant.status != "active"
        or tournament.phase == "finished"
    ):
        return RedirectResponse(f"{visitor.node.settings.prefix}/t/{tournament_id}")
    return await _page(visitor, f"{tournament.game.name}/stock-builder.html", tournament, entrant=entrant)


async def _find(tournament_id: str, visitor: Visitor) -> Tournament:
    snapshot, _ = await visitor.node.tournaments.read(tournament_id)
    return snapshot.tournament


async def _page(visitor: Visitor, template: str, tournament: Tournament, **context: object) -> Response:
    """Renders a page. The results of a tournament whose rules are outdated are shown without its game."""
    try:
        game = tournament.game
    except InvalidInput:
        spec = spec_of(tournament.ruleset)
        return page(visitor, template, game=spec, description=None, tournament=tournament, **context)
    return await paced_game_page(visitor, template, game, tournament=tournament, **context)
