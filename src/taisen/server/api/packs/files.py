"""Takes in and gives out packs, tables and pictures as files."""

from typing import Any
from urllib.parse import quote

import msgspec
from fastapi import APIRouter, Request, Response

from taisen.core.adapters.packs import MAX_PACK_FILE_BYTES, STORED_PATH, Content, Picture, stored_path
from taisen.play.config import new_id
from taisen.play.errors import Forbidden
from taisen.server import limits
from taisen.server.api.designs import count_edit
from taisen.server.api.packs.bodies import BYTES_BODY, AddedPack, ImportedTable, UploadedPicture
from taisen.server.api.packs.routes import PackId, inspected
from taisen.server.http.visitor import CurrentVisitor, Visitor
from taisen.server.jobs.pictures import reencode, reencode_all
from taisen.server.library import DEFAULT_GAME, packs_of
from taisen.server.store.library import packs, pictures
from taisen.server.store.library.packs import StoredPack

router = APIRouter(prefix="/api", tags=["packs"])


@router.post("/packs", response_model=AddedPack, openapi_extra=BYTES_BODY, max_body_size=MAX_PACK_FILE_BYTES)
async def add_pack(request: Request, visitor: CurrentVisitor, game: str = DEFAULT_GAME) -> dict[str, Any]:
    """Saves a new pack from its TOML, JSON, CSV or bundle. One with `faults` is saved too."""
    adapter, database, language = packs_of(game), visitor.node.database, visitor.language
    player, pack_id = await count_edit(visitor, limits.PACK_FILES), new_id()
    await database.read(packs.require_room, player, pack_id)
    imported = await visitor.library.run(adapter.read, await request.body(), language)
    checked = await visitor.library.run(adapter.check, imported.content, language)
    if new := sorted(await database.read(pictures.missing, imported.pictures)):
        paths = await _store_bundled(visitor, player, [imported.pictures[path] for path in new])
        checked = checked._replace(content=_with_paths(checked.content, dict(zip(new, paths, strict=True))))
    saved = await database.write(packs.add, player, pack_id, game, checked)
    return await inspected(saved, visitor, player) | {
        "notes": [note.say(language) for note in imported.notes]
    }


@router.post("/pictures", openapi_extra=BYTES_BODY, max_body_size=limits.MAX_PICTURE_BYTES)
async def add_picture(request: Request, visitor: CurrentVisitor) -> UploadedPicture:
    """Stores a picture, encoded anew. `image` is its path, both in a pack and under `/static/packs/`."""
    player = await count_edit(visitor, limits.UPLOADS)
    await _require_room(visitor, player, 1)
    (path,) = await _store(visitor, player, [await reencode(await request.body())])
    return UploadedPicture(image=path)


@router.post("/packs/{pack_id}/imports", openapi_extra=BYTES_BODY, max_body_size=limits.MAX_PACK_BYTES)
async def import_table(pack_id: PackId, request: Request, visitor: CurrentVisitor) -> ImportedTable:
    """Returns the pack's content with the cards of a CSV file in place of its own. Nothing is saved."""
    await count_edit(visitor, limits.PACK_FILES)
    pack, language = await visitor.library.find(pack_id), visitor.language
    imported = await visitor.library.run(
        packs_of(pack.game).read_table, await request.body(), pack.content, language
    )
    return ImportedTable(content=imported.content, notes=[note.say(language) for note in imported.notes])


@router.get("/packs/{pack_id}/table", response_class=Response)
async def export_table(pack_id: PackId, visitor: CurrentVisitor) -> Response:
    """The pack as CSV, with headings in the request's language."""
    pack = await _to_download(pack_id, visitor)
    table = await visitor.library.run(packs_of(pack.game).write_table, pack.content, visitor.language)
    return await _attachment(table, "text/csv", pack, ".csv", visitor)


@router.get("/packs/{pack_id}/file", response_class=Response)
async def export_bundle(pack_id: PackId, visitor: CurrentVisitor) -> Response:
    """The pack and its pictures as one zip file."""
    pack = await _to_download(pack_id, visitor)
    files = await visitor.library.pictures_of(pack)
    bundle = await visitor.library.run(packs_of(pack.game).write_bundle, pack.content, files)
    return await _attachment(bundle, "application/zip", pack, ".zip", visitor)


async def _require_room(visitor: Visitor, player: str, count: int) -> None:
    if not visitor.node.settings.uploads:
        raise Forbidden("This site's host has switched off uploads of pictures.")
    await visitor.node.database.read(pictures.require_room, player, count)


async def _store_bundled(visitor: Visitor, player: str, bundled: list[Picture]) -> list[str]:
    visitor.node.limits.count(limits.BUNDLES, player)
    await _require_room(visitor, player, len(bundled))
    return await _store(visitor, player, await reencode_all(bundled))


async def _store(visitor: Visitor, player: str, files: list[bytes]) -> list[str]:
    paths = [stored_path(file, ".webp") for file in files]
    await visitor.node.database.write(pictures.add, player, dict(zip(paths, files, strict=True)))
    return paths


def _with_paths(content: Content, new_paths: dict[str, str]) -> Content:
    text = msgspec.json.encode(content).decode()
    return msgspec.json.decode(STORED_PATH.sub(lambda old: new_paths.get(old[0], old[0]), text), type=Content)


async def _to_download(pack_id: str, visitor: Visitor) -> StoredPack:
    visitor.node.limits.count(limits.PACK_FILES, await visitor.player_id() or visitor.address)
    return await visitor.library.find(pack_id)


async def _attachment(
    file: bytes, media_type: str, pack: StoredPack, suffix: str, visitor: Visitor
) -> Response:
    checked = await visitor.library.run(packs_of(pack.game).check, pack.content, visitor.language)
    name = checked.name[visitor.language]
    disposition = f"attachment; filename=pack{suffix}; filename*=UTF-8''{quote(name + suffix, safe='')}"
    return Response(file, media_type=media_type, headers={"content-disposition": disposition})
