"""Serves the form for a new match, and the page that waits for a quick match."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from taisen import catalog
from taisen.core import Game
from taisen.server import workshop
from taisen.server.http.visitor import ID, CurrentVisitor, Id, Visitor
from taisen.server.pages.responses import game_page, page
from taisen.server.store import designs

router = APIRouter(include_in_schema=False)


@router.get("/new/{name}")
async def new_match(
    name: Id,
    visitor: CurrentVisitor,
    pack: str | None = None,
    design: Annotated[str | None, Query(pattern=ID)] = None,
) -> Response:
    game = await visitor.game(name, pack)
    packs = await visitor.packs(name, pack)
    return await game_page(
        visitor, f"{name}/new.html", game, packs=packs, **await design_choices(visitor, game, design)
    )


async def design_choices(visitor: Visitor, game: Game[Any], shared: str | None = None) -> dict[str, object]:
    """Lists the playable designs to choose from: the visitor's own, and the `shared` one from a link."""
    node = visitor.node
    saved = await node.database.read(designs.of_player, await visitor.player_id())
    if shared and all(design.id != shared for design in saved):
        saved.insert(0, await node.database.read(designs.find, shared))
    return {
        "designs": [design for design in saved if await workshop.is_playable(design, game, visitor.library)],
        "standard": game.options == catalog.game(game.name).options,
    }


@router.get("/quick/{name}")
async def quick_match(name: Id, visitor: CurrentVisitor) -> Response:
    return page(visitor, "quick.html", game=catalog.find(name))
