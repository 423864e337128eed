"""Serves the pages about packs of cards: a pack's cards, the card editor, and sheets to print."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from taisen import catalog
from taisen.server.api.packs.routes import PackId, list_packs, read_form, read_pack
from taisen.server.errors import no_such_address
from taisen.server.http.visitor import ID, CurrentVisitor, Id, Visitor
from taisen.server.pages.account import recovery_prompt
from taisen.server.pages.responses import game_page, page
from taisen.server.store import designs

router = APIRouter(include_in_schema=False)


@router.get("/packs/{name}")
async def pack_page(name: Id, visitor: CurrentVisitor, pack: str | None = None) -> Response:
    game = await visitor.game(name, pack)
    return await game_page(
        visitor, f"{name}/pack.html", game, packs=await _offered_packs(visitor, name, pack)
    )


@router.get("/workshop/{name}/packs")
async def pack_list_page(name: Id, visitor: CurrentVisitor) -> Response:
    built_in, *_ = await _offered_packs(visitor, name)
    return page(
        visitor,
        f"{name}/pack-list.html",
        catalog.find(name),
        built_in=built_in,
        own=[pack for pack in await list_packs(visitor) if pack["game"] == name],
        recovery_prompt=await recovery_prompt(visitor),
    )


@router.get("/p/{pack_id}")
async def pack_editor_page(pack_id: PackId, visitor: CurrentVisitor) -> Response:
    """Shows a pack in the card editor. For anyone but its owner, the editor is read-only."""
    pack = await read_pack(pack_id, visitor)
    editor = await read_form(pack["game"], visitor)
    return page(visitor, f"{pack['game']}/pack-editor.html", pack=pack, editor=editor)


@router.get("/print/{name}")
async def print_page(
    name: Id,
    visitor: CurrentVisitor,
    pack: str | None = None,
    design: Annotated[str | None, Query(pattern=ID)] = None,
) -> Response:
    """Lays out a pack's cards for printing, or those of the deck `design`."""
    if not catalog.find(name).packs:
        raise no_such_address()
    deck = await visitor.node.database.read(designs.find, design) if design else None
    return await game_page(visitor, f"{name}/print.html", await visitor.game(name, pack), design=deck)


async def _offered_packs(visitor: Visitor, game: str, shown: str | None = None) -> list[dict[str, Any]]:
    """Lists the packs to choose from. A game without any has none of these pages."""
    if packs := await visitor.packs(game, shown):
        return packs
    raise no_such_address()
