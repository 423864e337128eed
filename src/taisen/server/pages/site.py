"""The pages. None of them changes anything, so a link preview or a crawler does no harm."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from taisen import catalog
from taisen.core import Phrase
from taisen.server.http import assets
from taisen.server.http.rendering import json_response
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.pages.new_match import design_choices
from taisen.server.pages.responses import game_page, page
from taisen.server.store import matches, players, ratings

router = APIRouter(include_in_schema=False)
PAGE = 20


@router.get("/")
async def home(visitor: CurrentVisitor) -> Response:
    database, me = visitor.node.database, await visitor.player_id()
    running = await database.read(matches.of_player, me, False, PAGE) if me else []
    watchable = [match for match in await database.read(matches.listed, 8) if not match.config.seats_of(me)]
    return page(visitor, "home.html", me=me, running=running, watchable=watchable)


@router.get("/rules/{name}")
async def rules(name: Id, visitor: CurrentVisitor) -> Response:
    return page(visitor, "rules.html", game=catalog.find(name))


@router.get("/m/{match_id}")
async def match_page(match_id: Id, visitor: CurrentVisitor) -> Response:
    match = (await visitor.node.rooms.enter(match_id)).match
    choices = {} if match.started else await design_choices(visitor, match.config.game)
    return game_page(visitor, "match.html", match.config.game, match=match, **choices)


@router.get("/leaders")
async def leaders(visitor: CurrentVisitor) -> Response:
    boards = {
        name: await visitor.node.database.read(ratings.leaders, name, 50)
        for name, spec in catalog.GAMES.items()
        if spec.has_pages
    }
    return page(visitor, "leaders.html", boards=boards, me=await visitor.player_id())


@router.get("/players/{player_id}")
async def profile(
    player_id: Id, visitor: CurrentVisitor, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Response:
    database, mine = visitor.node.database, await visitor.player_id() == player_id
    # Only quick matches are public: listing the others would give their links away.
    history = await database.read(matches.of_player, player_id, True, PAGE + 1, skip, not mine)
    return page(
        visitor,
        "profile.html",
        player=await database.read(players.find, player_id),
        standings=await database.read(ratings.of_player, player_id),
        history=history[:PAGE],
        older=skip + PAGE if len(history) > PAGE else None,
        mine=mine,
    )


@router.get("/lan")
async def lan(visitor: CurrentVisitor) -> Response:
    return page(visitor, "lan.html")


@router.get("/manifest.json")
async def manifest(visitor: CurrentVisitor) -> Response:
    icons = [{"src": f"{assets.ADDRESS}/icon-{size}.png", "sizes": f"{size}x{size}"} for size in (192, 512)]
    name = Phrase("Taisen").say(visitor.language)
    look = {"display": "standalone", "background_color": "#f6eedd", "theme_color": "#f6eedd"}
    return json_response({"name": name, "start_url": ".", "icons": icons, **look})
