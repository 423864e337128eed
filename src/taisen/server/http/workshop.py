"""The workshop's pages."""

from contextlib import suppress

from fastapi import APIRouter, Response

from taisen import catalog
from taisen.core import InvalidInput
from taisen.core.language import LANGUAGES
from taisen.server import workshop
from taisen.server.http.designs import inspected, list_designs
from taisen.server.http.pages import game_page, page
from taisen.server.http.visitor import Id, Visiting
from taisen.server.refusals import NotFound
from taisen.server.store import designs
from taisen.server.terms import NAME_LENGTH

router = APIRouter(include_in_schema=False)


@router.get("/workshop/{name}")
async def workshop_page(name: Id, visitor: Visiting, pack: str | None = None) -> Response:
    game = visitor.game(name, pack)
    return game_page(
        visitor,
        f"{name}/workshop.html",
        game,
        packs=game.packs(visitor.site.settings.packs, visitor.language),
        designs=[design for design in await list_designs(visitor) if design["game"] == name],
        name_length=NAME_LENGTH,
    )


@router.get("/d/{design_id}")
async def design_page(design_id: Id, visitor: Visiting) -> Response:
    """The editor for a design's owner, and the same without its tools for whoever has the link."""
    site = visitor.site
    design = await site.database.read(designs.find, design_id)
    owned = await site.database.read(designs.of_player, await visitor.player_id())
    kind, descriptions = catalog.find(design.game), {}
    with suppress(InvalidInput):  # it opens even without its pack, and says so among its faults
        game = workshop.game_for(design, site.settings)
        descriptions = {language: game.describe(language) for language in LANGUAGES}
    return page(
        visitor,
        f"{design.game}/design.html",
        design=inspected(design, visitor),
        mine=any(own.id == design_id for own in owned),
        descriptions=descriptions,
        packs=kind.packs(site.settings.packs, visitor.language),
        name_length=NAME_LENGTH,
    )


@router.get("/packs/{name}")
async def pack_page(name: Id, visitor: Visiting, pack: str | None = None) -> Response:
    game = visitor.game(name, pack)
    packs = game.packs(visitor.site.settings.packs, visitor.language)
    if not packs:
        raise NotFound("There is nothing at this address. Check the link.")
    return game_page(visitor, f"{name}/pack.html", game, packs=packs)
