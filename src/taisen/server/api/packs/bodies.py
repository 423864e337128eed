"""The bodies of requests and responses about packs."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from taisen.server.api.bodies import Body

BYTES_BODY = {
    "requestBody": {
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    }
}


class PackDraft(Body):
    """A pack's content, key for key as in its file. It need not be playable yet."""

    content: dict[str, Any]
    version: Annotated[int, Field(ge=0, lt=2**31)] | None = None
    """The version of the pack from which this draft was made."""


class ListedPack(BaseModel):
    id: str
    game: str
    name: str
    version: int
    cards: int
    playable: bool


class PackProblem(BaseModel):
    """A fault, with the keys and list indexes that lead to it."""

    path: list[str | int]
    place: str
    message: str


class TrialFinding(BaseModel):
    kind: str
    card: str | None
    sentence: str


class PackTrial(BaseModel):
    """What bots found in that `version` of the pack, and what has changed since they last tried it."""

    version: int
    games: int
    findings: list[TrialFinding]
    changes: list[str]


class InspectedPack(BaseModel):
    """A pack, and the `faults` that keep it from being played. `description` has stand-ins for them."""

    id: str
    game: str
    name: str
    version: int
    mine: bool
    content: dict[str, Any]
    faults: list[str]
    problems: list[PackProblem]
    description: dict[str, Any]
    trial: PackTrial | None


class AddedPack(InspectedPack):
    notes: list[str]


class ImportedTable(BaseModel):
    content: dict[str, Any]
    notes: list[str]


class PackForm(BaseModel):
    form: dict[str, Any]
    uploads: bool
    limits: dict[str, int]


class UploadedPicture(BaseModel):
    image: str


class RandomDeck(BaseModel):
    cards: dict[str, int]
