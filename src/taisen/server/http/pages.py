"""The pages. None of them changes anything, so a link preview or a crawler does no harm."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from taisen import catalog
from taisen.core import Game, Phrase
from taisen.core.language import LANGUAGES
from taisen.server import workshop
from taisen.server.http import assets
from taisen.server.http.matches import json_response
from taisen.server.http.rendering import render
from taisen.server.http.visitor import ID, LANGUAGE_COOKIE, TOKEN_COOKIE, Id, Visiting, Visitor
from taisen.server.store import designs, matches, players, ratings

router = APIRouter(include_in_schema=False)
PAGE = 20


def page(visitor: Visitor, template: str, /, **context: object) -> Response:
    response = render(visitor.connection, template, home=visitor.shareable_home, **context)
    visitor.set_cookie(response, TOKEN_COOKIE, visitor.cookie or players.new_token())
    if visitor.connection.query_params.get("lang") in LANGUAGES:
        visitor.set_cookie(response, LANGUAGE_COOKIE, visitor.language)
    return response


def game_page(visitor: Visitor, template: str, game: Game[Any], /, **context: object) -> Response:
    return page(visitor, template, game=game, description=game.describe(visitor.language), **context)


@router.get("/")
async def home(visitor: Visiting) -> Response:
    database, me = visitor.site.database, await visitor.player_id()
    running = await database.read(matches.of_player, me, False, PAGE) if me else []
    watchable = [match for match in await database.read(matches.listed, 8) if not match.terms.seats_of(me)]
    return page(visitor, "home.html", me=me, running=running, watchable=watchable)


@router.get("/new/{name}")
async def new_match(
    name: Id,
    visitor: Visiting,
    pack: str | None = None,
    design: Annotated[str | None, Query(pattern=ID)] = None,
) -> Response:
    game = visitor.game(name, pack)
    packs = game.packs(visitor.site.settings.packs, visitor.language)
    return game_page(visitor, f"{name}/new.html", game, packs=packs, **await _choices(visitor, game, design))


async def _choices(visitor: Visitor, game: Game[Any], shared: str | None = None) -> dict[str, object]:
    """What a page that starts a match offers, which may include a design that a link has brought."""
    site = visitor.site
    saved = await site.database.read(designs.of_player, await visitor.player_id())
    if shared and all(design.id != shared for design in saved):
        saved.insert(0, await site.database.read(designs.find, shared))
    return {
        "designs": [design for design in saved if workshop.suits(design, game, site.settings)],
        "standard": game.options == catalog.game(game.name).options,
    }


@router.get("/quick/{name}")
async def quick_match(name: Id, visitor: Visiting) -> Response:
    return page(visitor, "quick.html", game=catalog.find(name))


@router.get("/rules/{name}")
async def rules(name: Id, visitor: Visiting) -> Response:
    return page(visitor, "rules.html", game=catalog.find(name))


@router.get("/m/{match_id}")
async def match_page(match_id: Id, visitor: Visiting) -> Response:
    match = (await visitor.site.rooms.enter(match_id)).match
    choices = {} if match.started else await _choices(visitor, match.terms.game)
    return game_page(visitor, "match.html", match.terms.game, match=match, **choices)


@router.get("/leaders")
async def leaders(visitor: Visiting) -> Response:
    boards = {name: await visitor.site.database.read(ratings.leaders, name, 50) for name in catalog.GAMES}
    return page(visitor, "leaders.html", boards=boards, me=await visitor.player_id())


@router.get("/me")
async def my_page(visitor: Visiting) -> Response:
    player = await visitor.player()
    signed_in = bool(player and await visitor.site.database.read(players.sign_ins, player.id))
    return page(visitor, "me.html", player=player, signed_in=signed_in)


@router.get("/players/{player_id}")
async def profile(
    player_id: Id, visitor: Visiting, skip: Annotated[int, Query(ge=0, le=10**6)] = 0
) -> Response:
    database, mine = visitor.site.database, await visitor.player_id() == player_id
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


@router.get("/transfer/{secret}")
async def transfer(secret: Id, visitor: Visiting) -> Response:
    if owner := await visitor.site.database.read(players.by_key, "transfer", secret):
        return page(visitor, "transfer.html", owner=owner, secret=secret)
    raise players.expired_transfer()


@router.get("/lan")
async def lan(visitor: Visiting) -> Response:
    return page(visitor, "lan.html")


@router.get("/manifest.json")
async def manifest(visitor: Visiting) -> Response:
    icons = [{"src": f"{assets.ADDRESS}/icon-{size}.png", "sizes": f"{size}x{size}"} for size in (192, 512)]
    name = Phrase("Taisen").say(visitor.language)
    look = {"display": "standalone", "background_color": "#f6eedd", "theme_color": "#f6eedd"}
    return json_response({"name": name, "start_url": ".", "icons": icons, **look})
