"""Serves the list of a player's designs, and their editors."""

from contextlib import suppress

from fastapi import APIRouter, Response

from taisen.core import InvalidInput
from taisen.core.translation import LANGUAGES
from taisen.server.api.designs import inspected, list_designs
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.names import MAX_NAME_LENGTH
from taisen.server.pages.account import recovery_prompt
from taisen.server.pages.responses import game_page, page
from taisen.server.store import designs

router = APIRouter(include_in_schema=False)


@router.get("/workshop/{name}")
async def workshop_page(name: Id, visitor: CurrentVisitor, pack: str | None = None) -> Response:
    game = await visitor.game(name, pack)
    own = [design for design in await list_designs(visitor) if design["game"] == name]
    # A deck may be built from a friend's pack, which is listed only when it is asked for.
    used = {str(design["options"].get("pack", "")) for design in own}
    pack_names = {each["id"]: each["name"] for id_ in used for each in await visitor.packs(name, id_)}
    return await game_page(
        visitor,
        f"{name}/workshop.html",
        game,
        packs=await visitor.packs(name, pack),
        pack_names=pack_names,
        designs=own,
        recovery_prompt=await recovery_prompt(visitor),
        name_length=MAX_NAME_LENGTH,
    )


@router.get("/d/{design_id}")
async def design_page(design_id: Id, visitor: CurrentVisitor) -> Response:
    """Shows a design in its editor. For anyone but its owner, the editor is read-only."""
    node = visitor.node
    design = await node.database.read(designs.find, design_id)
    owned = await node.database.read(designs.of_player, await visitor.player_id())
    descriptions = {}
    with suppress(InvalidInput):  # A deck opens even without its pack, which is then one of its faults.
        game = await visitor.library.game(design.game, design.options)
        descriptions = {language: await visitor.library.describe(game, language) for language in LANGUAGES}
    return page(
        visitor,
        f"{design.game}/design.html",
        design=await inspected(design, visitor),
        mine=any(own.id == design_id for own in owned),
        descriptions=descriptions,
        packs=await visitor.packs(design.game, str(design.options.get("pack", ""))),
        name_length=MAX_NAME_LENGTH,
    )
