"""Saving, reading, importing and testing decks and fields."""

from typing import Annotated, Any

import anyio.to_thread
from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from taisen import catalog
from taisen.core.text import decode
from taisen.server import limits, trials, workshop
from taisen.server.http.bodies import Body, Name
from taisen.server.http.matches import json_response
from taisen.server.http.visitor import Id, Visiting, Visitor
from taisen.server.store import designs
from taisen.server.store.designs import Design
from taisen.server.terms import new_id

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


class Testing(Body):
    game: str
    options: Options = Field(default_factory=dict)
    deck: Cards


class Inspected(BaseModel):
    """A saved design, what is wrong with it today, and whatever else its game notes."""

    model_config = ConfigDict(extra="allow")
    id: str
    game: str
    name: str
    options: dict[str, str]
    deck: list[str] | None
    faults: list[str]


class WinRate(BaseModel):
    """With its 95% interval. A draw counts half."""

    games: int
    rate: float
    low: float
    high: float


class Tested(BaseModel):
    overall: WinRate
    starters: dict[str, WinRate]


@router.get("/designs", response_model=list[Inspected])
async def list_designs(visitor: Visiting) -> list[dict[str, Any]]:
    """The caller's decks and fields, the last one saved first."""
    mine = await visitor.site.database.read(designs.of_player, await visitor.player_id())
    return [inspected(design, visitor) for design in mine]


@router.post("/designs", response_model=Inspected)
async def add_design(draft: Draft, visitor: Visiting) -> dict[str, Any]:
    design = draft.design(new_id())
    await visitor.site.database.write(designs.add, await _editor(visitor), design)
    return inspected(design, visitor)


@router.get("/designs/{design_id}", response_model=Inspected)
async def read_design(design_id: Id, visitor: Visiting) -> dict[str, Any]:
    """A design with its `faults`, for anyone who has its id. Nothing in it tells whose it is."""
    return inspected(await visitor.site.database.read(designs.find, design_id), visitor)


@router.put("/designs/{design_id}", response_model=Inspected)
async def save_design(design_id: Id, draft: Draft, visitor: Visiting) -> dict[str, Any]:
    design = draft.design(design_id)
    await visitor.site.database.write(designs.save, await _editor(visitor), design)
    return inspected(design, visitor)


@router.delete("/designs/{design_id}", status_code=204)
async def delete_design(design_id: Id, visitor: Visiting) -> None:
    await visitor.site.database.write(designs.remove, await _editor(visitor), design_id)


@router.post("/games/{name}/imports", openapi_extra=FILE)
async def import_design(
    name: Id, request: Request, visitor: Visiting, pack: str | None = None
) -> dict[str, Any]:
    """The `deck` or the `options` that a file spells, in any usual encoding. Nothing is saved."""
    visitor.site.limits.count(limits.EDITS, await visitor.player_id() or visitor.address)
    game, content = visitor.game(name, pack), await request.body()
    # Finding the nearest name for each of many wrong lines would keep every match waiting.
    return await anyio.to_thread.run_sync(lambda: game.read_design(decode(content)))


@router.post("/trials", response_model=Tested)
async def try_deck(testing: Testing, visitor: Visiting) -> Response:
    """A deck's win rates against the starter decks, after a few seconds of games between `normal` bots."""
    site, player = visitor.site, await visitor.actor()
    site.limits.count(limits.ANALYSES, player.id)
    game = catalog.find(testing.game).from_json(testing.options, site.settings.packs)
    trial = trials.trial_of(game, testing.deck)
    overall, starters = await site.thinkers.study(trials.SECONDS, trials.win_rates, trial)
    return json_response({"overall": overall, "starters": starters})


def inspected(design: Design, visitor: Visitor) -> dict[str, Any]:
    return workshop.inspect(design, visitor.site.settings, visitor.language)


async def _editor(visitor: Visitor) -> str:
    player = await visitor.actor()
    visitor.site.limits.count(limits.EDITS, player.id)
    return player.id
