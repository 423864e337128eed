"""Serves the pages of the career and of the day's challenge. Their scripts get the rest from the API."""

from fastapi import APIRouter, Response
from fastapi.responses import RedirectResponse

from taisen.play.career.content import campaign, solo_game
from taisen.server.http.visitor import CurrentVisitor, Visitor
from taisen.server.pages.responses import game_page
from taisen.server.store.solo import careers

router = APIRouter(include_in_schema=False)


@router.get("/career")
async def career_page(visitor: CurrentVisitor) -> Response:
    """Shows the ladder or, to somebody who has not begun, the choice of a singer."""
    begun = await visitor.node.database.read(careers.find, await visitor.player_id())
    return await _page(visitor, "ladder") if begun else _redirect(visitor, "career/singer")


@router.get("/career/singer")
async def singer_page(visitor: CurrentVisitor) -> Response:
    career = await visitor.node.database.read(careers.load, await visitor.player_id())
    if career.games:
        return _redirect(visitor, "career")
    decks = {singer: start.deck for singer, start in campaign().starts.items()}
    return await _page(visitor, "singer", starting_decks=decks, chosen=career.singer)


@router.get("/career/deck")
async def career_deck_page(visitor: CurrentVisitor) -> Response:
    return await _page(visitor, "deck", mode="career")


@router.get("/challenge")
async def challenge_page(visitor: CurrentVisitor) -> Response:
    return await _page(visitor, "challenge", me=await visitor.player_id())


@router.get("/challenge/deck")
async def challenge_deck_page(visitor: CurrentVisitor) -> Response:
    return await _page(visitor, "deck", mode="challenge")


async def _page(visitor: Visitor, name: str, **context: object) -> Response:
    return await game_page(visitor, f"{solo_game().name}/career/{name}.html", solo_game(), **context)


def _redirect(visitor: Visitor, path: str) -> Response:
    """Keeps the query, which may choose the language."""
    return RedirectResponse(
        f"{visitor.node.settings.prefix}/{path}?{visitor.connection.url.query}".rstrip("?")
    )
