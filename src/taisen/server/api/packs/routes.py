"""Saves, reads, copies and tries players' packs."""

import hashlib
from collections import Counter
from typing import Annotated, Any

from fastapi import APIRouter, Path

from taisen.core.adapters.packs import MAX_PACK_FILE_BYTES
from taisen.play.config import new_id
from taisen.server import limits
from taisen.server.api.designs import count_edit
from taisen.server.api.packs.bodies import (
    InspectedPack,
    ListedPack,
    PackDraft,
    PackForm,
    PackTrial,
    RandomDeck,
)
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.jobs import pack_trials
from taisen.server.jobs.pictures import MAX_JPEG_PIXELS, MAX_PIXELS
from taisen.server.jobs.scheduler import Length
from taisen.server.library import DEFAULT_GAME, packs_of, require_playable
from taisen.server.store.library import packs, pictures
from taisen.server.store.library.packs import StoredPack

router = APIRouter(prefix="/api", tags=["packs"], max_body_size=limits.MAX_PACK_BYTES)

PackId = Annotated[str, Path(max_length=200)]
"""A player's pack's id, or an installed pack's name."""


@router.get("/games/{name}/form", response_model=PackForm)
async def read_form(name: Id, visitor: CurrentVisitor) -> dict[str, Any]:
    """Describes every key of a pack with its label, so that an editor can draw its forms."""
    described = packs_of(name).form(visitor.language)
    return {
        "form": described["form"],
        "uploads": visitor.node.settings.uploads,
        "limits": described["limits"]
        | {
            "packs": packs.MAX_PACKS,
            "pictures": pictures.MAX_PICTURES,
            "picture_bytes": limits.MAX_PICTURE_BYTES,
            "picture_pixels": MAX_PIXELS,
            "jpeg_pixels": MAX_JPEG_PIXELS,
            "file_bytes": MAX_PACK_FILE_BYTES,
        },
    }


@router.get("/packs", response_model=list[ListedPack])
async def list_packs(visitor: CurrentVisitor) -> list[dict[str, Any]]:
    """Lists the caller's packs, the most recently saved first."""
    mine = await visitor.node.database.read(packs.summaries, await visitor.player_id())
    return [pack._asdict() | {"name": pack.name[visitor.language]} for pack in mine]


@router.get("/packs/{pack_id}", response_model=InspectedPack)
async def read_pack(pack_id: PackId, visitor: CurrentVisitor) -> dict[str, Any]:
    """Returns a pack with its `faults` to anyone who has its id. Nothing in it tells whose it is."""
    return await inspected(await visitor.library.find(pack_id), visitor, await visitor.player_id())


@router.put("/packs/{pack_id}", response_model=InspectedPack)
async def save_pack(pack_id: Id, draft: PackDraft, visitor: CurrentVisitor) -> dict[str, Any]:
    """Replaces a pack. If `version` is given and is not the stored one, the answer is 409."""
    player, database = await count_edit(visitor, limits.PACK_EDITS), visitor.node.database
    old = await database.read(packs.find_own, player, pack_id)
    checked = await visitor.library.run(packs_of(old.game).check, draft.content, visitor.language)
    return await inspected(
        await database.write(packs.save, player, pack_id, checked, draft.version), visitor, player
    )


@router.post("/packs/{pack_id}/copies", response_model=InspectedPack)
async def copy_pack(
    pack_id: PackId, visitor: CurrentVisitor, draft: PackDraft | None = None, game: str = DEFAULT_GAME
) -> dict[str, Any]:
    """Copies a pack for the caller or, if it has been changed or deleted meanwhile, saves a draft of it.

    Repeating the request with the same draft returns the same copy, so a retry does not make another.
    """
    player = await count_edit(visitor, limits.PACK_EDITS)
    if draft:
        content = (await visitor.library.run(packs_of(game).check, draft.content, visitor.language)).content
        copy_id = hashlib.sha256(ascii((player, pack_id, draft)).encode()).hexdigest()[:24]
    else:
        original = await visitor.library.find(pack_id)
        game, content, copy_id = original.game, original.content, new_id()
    adapter = packs_of(game)
    checked = await visitor.library.run(adapter.check, adapter.as_copy(content), visitor.language)
    return await inspected(
        await visitor.node.database.write(packs.add, player, copy_id, game, checked), visitor, player
    )


@router.delete("/packs/{pack_id}", status_code=204)
async def delete_pack(pack_id: Id, visitor: CurrentVisitor) -> None:
    """Deletes one of the caller's packs. With `--host-token`, it deletes anybody's, and its pictures too."""
    if visitor.has_host_token:
        await visitor.node.database.write(packs.remove_with_pictures, pack_id)
    else:
        await visitor.node.database.write(packs.remove, await count_edit(visitor, limits.PACK_EDITS), pack_id)


@router.post("/packs/{pack_id}/decks")
async def make_deck(pack_id: PackId, visitor: CurrentVisitor) -> RandomDeck:
    """Returns a legal deck of the pack's cards, a different one each time. Nothing is saved."""
    await count_edit(visitor, limits.PACK_EDITS)
    pack = await visitor.library.find(pack_id)
    return RandomDeck(cards=Counter(await visitor.library.run(packs_of(pack.game).random_deck, pack.content)))


@router.post("/packs/{pack_id}/trials", response_model=PackTrial)
async def try_pack(pack_id: Id, visitor: CurrentVisitor) -> dict[str, Any]:
    """Lets bots play one of the caller's packs for some seconds. The report is also saved with the pack."""
    node, player = visitor.node, await count_edit(visitor, limits.PACK_TRIALS)
    pack = await node.database.read(packs.find_own, player, pack_id)
    require_playable(pack)
    # The job takes no worker. It is there to end the trial when the server stops.
    async with node.workers.advice.job(Length.LONG, _never):
        report = await pack_trials.try_out(player, pack.game, pack.content, pack.trial)
    report["version"] = pack.version
    await node.database.write(packs.save_trial, pack_id, report)
    return _translated(report, visitor.language)


async def inspected(pack: StoredPack, visitor: Visitor, player: str | None) -> dict[str, Any]:
    return {
        "id": pack.id,
        "game": pack.game,
        "version": pack.version,
        "mine": player is not None and pack.player == player,
        "content": pack.content,
        "trial": pack.trial and _translated(pack.trial, visitor.language),
    } | await visitor.library.run(packs_of(pack.game).inspect, pack.content, visitor.language)


def _translated(trial: dict[str, Any], language: str) -> dict[str, Any]:
    return {
        "version": trial["version"],
        "games": trial["games"],
        "findings": [finding | {"sentence": finding["sentence"][language]} for finding in trial["findings"]],
        "changes": [change[language] for change in trial["changes"]],
    }


async def _never() -> bool:
    return False
