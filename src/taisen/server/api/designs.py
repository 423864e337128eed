"""Saving, reading, importing and testing decks and fields."""

from typing import Annotated, Any

import anyio.to_thread
from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from taisen import catalog
from taisen.core.files import decode
from taisen.play.config import new_id
from taisen.server import limits, workshop
from taisen.server.api.bodies import Body
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.names import Name
from taisen.server.store import designs
from taisen.server.store.designs import Design

router = APIRouter(prefix="/api", tags=["workshop"])

Word = Annotated[str, Field(max_length=40)]
Cards = Annotated[list[Word], Field(max_length=200)]
Options = Annotated[dict[Word, Annotated[str, Field(max_length=1_000)]], Field(max_length=4)]
FILE = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class Draft(Body):
    """A deck with `options.pack`, or `options.field`. It need not be playable yet."""

    game: str
    name: Name
    options: Options = Field(default_factory=dict)
    deck: Cards | None = None

    def design(self, design_id: str) -> Design:
        return Design(design_id, catalog.find(self.game).name, self.name, self.options, self.deck)


class Inspected(BaseModel):
    """A saved design, what is wrong with it today, and whatever else its game notes."""

    model_config = ConfigDict(extra="allow")
    id: str
    game: str
    name: str
    options: dict[str, str]
    deck: list[str] | None
    faults: list[str]


@router.get("/designs", response_model=list[Inspected])
async def list_designs(visitor: CurrentVisitor) -> list[dict[str, Any]]:
    """The caller's decks and fields, the last one saved first."""
    mine = await visitor.node.database.read(designs.of_player, await visitor.player_id())
    return [inspected(design, visitor) for design in mine]


@router.post("/designs", response_model=Inspected)
async def add_design(draft: Draft, visitor: CurrentVisitor) -> dict[str, Any]:
    design = draft.design(new_id())
    await visitor.node.database.write(designs.add, await _editor(visitor), design)
    return inspected(design, visitor)


@router.get("/designs/{design_id}", response_model=Inspected)
async def read_design(design_id: Id, visitor: CurrentVisitor) -> dict[str, Any]:
    """A design with its `faults`, for anyone who has its id. Nothing in it tells whose it is."""
    return inspected(await visitor.node.database.read(designs.find, design_id), visitor)


@router.put("/designs/{design_id}", response_model=Inspected)
async def save_design(design_id: Id, draft: Draft, visitor: CurrentVisitor) -> dict[str, Any]:
    design = draft.design(design_id)
    await visitor.node.database.write(designs.save, await _editor(visitor), design)
    return inspected(design, visitor)


@router.delete("/designs/{design_id}", status_code=204)
async def delete_design(design_id: Id, visitor: CurrentVisitor) -> None:
    await visitor.node.database.write(designs.remove, await _editor(visitor), design_id)


@router.post("/games/{name}/imports", openapi_extra=FILE)
async def import_design(
    name: Id, request: Request, visitor: CurrentVisitor, pack: str | None = None
) -> dict[str, Any]:
    """The `deck` or the `options` that a file spells, in any usual encoding. Nothing is saved."""
    visitor.node.limits.count(limits.EDITS, await visitor.player_id() or visitor.address)
    game, content = visitor.game(name, pack), await request.body()
    # Finding the nearest name for each of many wrong lines would keep every match waiting.
    return await anyio.to_thread.run_sync(lambda: workshop.read(game, decode(content)))


def inspected(design: Design, visitor: Visitor) -> dict[str, Any]:
    return workshop.inspect(design, visitor.node.settings, visitor.language)


async def _editor(visitor: Visitor) -> str:
    player = await visitor.actor()
    visitor.node.limits.count(limits.EDITS, player.id)
    return player.id
