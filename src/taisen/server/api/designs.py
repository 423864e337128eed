"""Saves, reads and imports decks and fields."""

import hashlib
from typing import Annotated, Any

import anyio.to_thread
from fastapi import APIRouter, Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from taisen import catalog
from taisen.core import Phrase
from taisen.core.files import decode
from taisen.play.config import new_id
from taisen.server import limits, workshop
from taisen.server.api.bodies import Body
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.names import MAX_NAME_LENGTH, Name
from taisen.server.store import designs
from taisen.server.store.designs import Design

router = APIRouter(prefix="/api", tags=["workshop"])

Identifier = Annotated[str, Field(max_length=40)]
Cards = Annotated[list[Identifier], Field(max_length=200)]


def _check_numbers(options: dict[str, str | int]) -> dict[str, str | int]:
    for name, value in options.items():
        if isinstance(value, int) and name not in NUMERIC_OPTIONS:
            raise ValueError(f"“{name}” must be text")
    return options


NUMERIC_OPTIONS = "pieces", "komi"
"""A field keeps these once its komi has been measured."""
OptionValue = Annotated[str, Field(max_length=1_000)] | Annotated[int, Field(gt=-(2**31), lt=2**31)]
Options = Annotated[dict[Identifier, OptionValue], Field(max_length=8), AfterValidator(_check_numbers)]
FILE_BODY = {"requestBody": {"content": {"text/plain": {"schema": {"type": "string"}}}}}


class Draft(Body):
    """A deck with `options.pack`, or a field in `options.field`. It need not be playable yet."""

    game: str
    name: Name
    options: Options = Field(default_factory=dict)
    deck: Cards | None = None
    version: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    """The version of the design from which this draft was made."""

    def design(self, design_id: str) -> Design:
        return Design(design_id, catalog.find(self.game).name, self.name, self.options, self.deck)


class InspectedDesign(BaseModel):
    """A saved design, the faults that keep it from being played, and whatever else its game reports."""

    model_config = ConfigDict(extra="allow")
    id: str
    game: str
    name: str
    options: dict[str, str | int]
    deck: list[str] | None
    version: int
    faults: list[str]


class DecodedFile(BaseModel):
    text: str


@router.get("/designs", response_model=list[InspectedDesign])
async def list_designs(visitor: CurrentVisitor) -> list[dict[str, Any]]:
    """Lists the caller's decks and fields, the most recently saved first."""
    mine = await visitor.node.database.read(designs.of_player, await visitor.player_id())
    return [await inspected(design, visitor) for design in mine]


@router.post("/designs", response_model=InspectedDesign)
async def add_design(draft: Draft, visitor: CurrentVisitor) -> dict[str, Any]:
    """Saves a new deck or field."""
    player = await count_edit(visitor)
    return await inspected(
        await visitor.node.database.write(designs.add, player, draft.design(new_id())), visitor
    )


@router.get("/designs/{design_id}", response_model=InspectedDesign)
async def read_design(design_id: Id, visitor: CurrentVisitor) -> dict[str, Any]:
    """Returns a design with its `faults` to anyone who has its id. Nothing in it tells whose it is."""
    return await inspected(await visitor.node.database.read(designs.find, design_id), visitor)


@router.put("/designs/{design_id}", response_model=InspectedDesign)
async def save_design(design_id: Id, draft: Draft, visitor: CurrentVisitor) -> dict[str, Any]:
    """Replaces a design. If `version` is given and is not the stored one, the answer is 409."""
    player, design = await count_edit(visitor), draft.design(design_id)
    return await inspected(
        await visitor.node.database.write(designs.save, player, design, draft.version), visitor
    )


@router.post("/designs/{design_id}/copies", response_model=InspectedDesign)
async def save_as_copy(design_id: Id, draft: Draft, visitor: CurrentVisitor) -> dict[str, Any]:
    """Saves a draft as a new design, for when the original has been changed or deleted meanwhile.

    Repeating the request returns the same copy, so a retry or a second tab does not make another.
    """
    player = await count_edit(visitor)
    copy_id = hashlib.sha256(ascii((player, design_id, draft)).encode()).hexdigest()[:24]
    copy = draft.design(copy_id)._replace(name=_name_of_copy(draft.name, visitor.language))
    return await inspected(await visitor.node.database.write(designs.add, player, copy), visitor)


@router.delete("/designs/{design_id}", status_code=204)
async def delete_design(design_id: Id, visitor: CurrentVisitor) -> None:
    """Deletes one of the caller's designs."""
    await visitor.node.database.write(designs.remove, await count_edit(visitor), design_id)


@router.post("/games/{name}/imports", openapi_extra=FILE_BODY)
async def import_design(
    name: Id, request: Request, visitor: CurrentVisitor, pack: str | None = None
) -> dict[str, Any]:
    """Reads a file into a `deck` or `options`, with `notes` on what was left out. Nothing is saved."""
    game, text = await visitor.game(name, pack), (await decode_file(request, visitor)).text
    # Finding the nearest name for each of many wrong lines would keep every match waiting.
    return await anyio.to_thread.run_sync(workshop.read, game, text, visitor.language)


@router.post("/decode", openapi_extra=FILE_BODY)
async def decode_file(request: Request, visitor: CurrentVisitor) -> DecodedFile:
    """Returns the text of a file in any usual encoding, as an import reads it."""
    visitor.node.limits.count(limits.EDITS, await visitor.player_id() or visitor.address)
    return DecodedFile(text=await anyio.to_thread.run_sync(decode, await request.body()))


async def inspected(design: Design, visitor: Visitor) -> dict[str, Any]:
    return await workshop.inspect(design, visitor.library, visitor.language)


def _name_of_copy(name: str, language: str) -> str:
    """Adds “(copy)” to a name, and shortens the name if the two would be too long together."""
    suffix = Phrase("(copy)").say(language)
    return f"{name[: MAX_NAME_LENGTH - len(suffix) - 1].rstrip()} {suffix}"


async def count_edit(visitor: Visitor, rate: limits.Rate = limits.EDITS) -> str:
    """Counts a change against the caller's rate limit, and returns the caller's id."""
    player = await visitor.acting_player()
    visitor.node.limits.count(rate, player.id)
    return player.id
