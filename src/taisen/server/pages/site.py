"""The home page, match pages and lists. No page changes anything, so a link preview does no harm."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from taisen import catalog
from taisen.core import Phrase
from taisen.server.api.matches import stored_match
from taisen.server.errors import Outdated, no_such_address
from taisen.server.http import assets
from taisen.server.http.rendering import json_response
from taisen.server.http.startup import starting_page
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.pages.account import recovery_prompt
from taisen.server.pages.new_match import design_choices
from taisen.server.pages.responses import game_page, paced_game_page, page
from taisen.server.store import bot_listings, players, ratings
from taisen.server.store.matches import lists
from taisen.server.store.solo import progress
from taisen.server.store.tournaments import reading as tournaments

router = APIRouter(include_in_schema=False)
HISTORY_PAGE = 20
MAX_WATCHABLE = 8
MAX_LEADERS = 50


@router.get("/")
async def home(visitor: CurrentVisitor) -> Response:
    database, me = visitor.node.database, await visitor.player_id()
    if not visitor.node.ready:  # lists of matches need the engines, but a newcomer has no match yet
        if me:
            return starting_page(visitor.connection)
        return page(
            visitor,
            "home.html",
            starting=True,
            played=[],
            unfinished=[],
            tournaments=[],
            watchable=[],
            bots=[],
            recovery_prompt=None,
        )
    watchable = await database.read(lists.watchable, MAX_WATCHABLE)
    return page(
        visitor,
        "home.html",
        starting=False,
        played=await database.read(lists.games_played, me) if me else [],
        unfinished=await database.read(lists.unfinished, me) if me else [],
        tournaments=await database.read(tournaments.of_player, me, True) if me else [],
        watchable=[match for match in watchable if not match.config.seats_of(me)],
        bots=await _online_bots(visitor),
        recovery_prompt=await recovery_prompt(visitor),
    )


@router.get("/rules/{name}")
async def rules(name: Id, visitor: CurrentVisitor) -> Response:
    return page(visitor, "rules.html", game=catalog.find(name))


@router.get("/m/{match_id}")
async def match_page(match_id: Id, visitor: CurrentVisitor) -> Response:
    try:
        match = (await visitor.node.rooms.enter(match_id)).match
    except Outdated:
        return await _outdated_match_page(match_id, visitor)
    choices = {} if match.started else await design_choices(visitor, match.config.game)
    respond = paced_game_page if match.config.series.tournament else game_page
    return await respond(visitor, "match.html", match.config.game, match=match, **choices)


async def _outdated_match_page(match_id: str, visitor: Visitor) -> Response:
    stored = await stored_match(match_id, visitor)
    has_record = stored.is_open_to(await visitor.player_id())
    return page(visitor, "outdated-match.html", stored=stored, has_record=has_record)


@router.get("/leaders")
async def leaders(visitor: CurrentVisitor) -> Response:
    boards = {
        name: await visitor.node.database.read(ratings.leaders, name, MAX_LEADERS)
        for name, spec in catalog.GAMES.items()
        if spec.has_pages
    }
    return page(visitor, "leaders.html", boards=boards, me=await visitor.player_id())


@router.get("/bots")
async def bots(visitor: CurrentVisitor) -> Response:
    return page(visitor, "bots.html", bots=await _online_bots(visitor))


async def _online_bots(visitor: Visitor) -> list[bot_listings.Listing]:
    return await visitor.node.database.read(bot_listings.online, visitor.node.clock.now())


@router.get("/players/{player_id}")
async def profile(
    player_id: Id, visitor: CurrentVisitor, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Response:
    database, mine = visitor.node.database, await visitor.player_id() == player_id
    # Only quick matches are public: listing the others would give their links away.
    history = await database.read(lists.history, player_id, HISTORY_PAGE + 1, skip, not mine)
    return page(
        visitor,
        "profile.html",
        player=await database.read(players.find, player_id),
        standings=await database.read(ratings.of_player, player_id),
        history=history[:HISTORY_PAGE],
        older=skip + HISTORY_PAGE if len(history) > HISTORY_PAGE else None,
        mine=mine,
        solo=await database.read(progress.of_player, player_id),
        tournaments=await database.read(tournaments.of_player, player_id, False, HISTORY_PAGE)
        if mine and not skip
        else [],
    )


@router.get("/lan")
async def lan(visitor: CurrentVisitor) -> Response:
    if not visitor.node.settings.share:
        return page(visitor, "lan.html")
    if not visitor.is_host:
        raise no_such_address()
    return page(visitor, "shared.html")


@router.get("/manifest.json")
async def manifest(visitor: CurrentVisitor) -> Response:
    icons = [{"src": f"{assets.ADDRESS}/icon-{size}.png", "sizes": f"{size}x{size}"} for size in (192, 512)]
    name = Phrase("Taisen").say(visitor.language)
    look = {"display": "standalone", "background_color": "#f6eedd", "theme_color": "#f6eedd"}
    return json_response({"name": name, "start_url": ".", "icons": icons, **look})
