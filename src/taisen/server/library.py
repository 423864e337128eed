"""Finds packs by name or id: the built-in ones, the host's, and those that players have made."""

import re
from collections import OrderedDict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar, TypeVarTuple

import anyio.to_thread

from taisen import catalog
from taisen.core import Game, InvalidInput
from taisen.core.adapters.packs import MAX_PACK_FILE_BYTES, MEDIA_TYPES, Packs
from taisen.play.rulesets import encode_ruleset
from taisen.server.jobs import pack_thread
from taisen.server.settings import Settings
from taisen.server.store.database import Database
from taisen.server.store.library import packs, pictures
from taisen.server.store.library.packs import StoredPack

T = TypeVar("T")
Args = TypeVarTuple("Args")

DEFAULT_GAME = next(name for name, spec in catalog.GAMES.items() if spec.packs)
"""The game that a pack is for, if a request names none."""
_STORED_ID = re.compile(r"[\w-]{16,64}", re.ASCII)
MAX_DESCRIPTIONS = 16
_descriptions: OrderedDict[tuple[str, str], dict[str, Any]] = OrderedDict()
"""The latest ones, by ruleset and language. Wording a pack is most of a page's work."""


def packs_of(game: str) -> Packs:
    spec = catalog.find(game)
    return spec.require(spec.packs)


class Library:
    def __init__(self, database: Database, settings: Settings, address: str) -> None:
        """`address` is the caller's."""
        self._database = database
        self._folder = settings.packs
        self._address = address

    async def run(self, job: Callable[[*Args], T], *args: *Args) -> T:
        """Runs a job whose cost grows with a player's pack."""
        return await pack_thread.run(self._address, job, *args)

    async def game(self, name: str, options: Mapping[str, Any]) -> Game[Any]:
        """Returns the game for a request's options. It holds its own copy of the pack that they name."""
        adapter = catalog.find(name).packs
        chosen = options.get(adapter.option) if adapter else None
        if adapter is None or not isinstance(chosen, str):
            return catalog.from_json(name, options, self._folder)
        if adapter.is_installed(chosen, self._folder):
            await self._store_bundled_pictures(adapter, chosen)
        elif _STORED_ID.fullmatch(chosen):
            stored = await self._database.read(packs.find, chosen)
            if stored and stored.game == name:
                require_playable(stored)
                content = await self.run(adapter.with_starter_deck, stored.content)
                return await self.run(catalog.from_json, name, {**options, adapter.option: content})
        return await anyio.to_thread.run_sync(catalog.from_json, name, options, self._folder)

    async def describe(self, game: Game[Any], language: str) -> dict[str, Any]:
        """Returns `Game.describe`, which the caller must not change."""
        if catalog.find(game.name).packs is None:
            return game.describe(language)
        key = encode_ruleset(game), language
        description = _descriptions.pop(key, None) or await self.run(game.describe, language)
        _descriptions[key] = description
        if len(_descriptions) > MAX_DESCRIPTIONS:
            _descriptions.popitem(last=False)
        return description

    async def find(self, pack_id: str) -> StoredPack:
        """Returns a player's pack, or an installed one as version 0 of a pack that is nobody's."""
        for name, spec in catalog.GAMES.items():
            if spec.packs and spec.packs.is_installed(pack_id, self._folder):
                game = await self.game(name, {spec.packs.option: pack_id})
                checked = await self.run(spec.packs.check, game.options[spec.packs.option], "en")
                return StoredPack(
                    pack_id, name, version=0, player=None, playable=True, trial=None, content=checked.content
                )
        if _STORED_ID.fullmatch(pack_id) and (stored := await self._database.read(packs.find, pack_id)):
            return stored
        raise packs.no_such_pack()

    async def listing(
        self, game: str, player: str | None, language: str, shown: str | None = None
    ) -> list[dict[str, Any]]:
        """Lists the packs to choose from: the installed ones, the player's playable ones, and `shown`."""
        if (adapter := catalog.find(game).packs) is None:
            return []
        also = shown if shown and _STORED_ID.fullmatch(shown) else None
        return await anyio.to_thread.run_sync(adapter.listing, self._folder, language) + [
            {"id": pack.id, "name": pack.name[language], "fault": None}
            for pack in await self._database.read(packs.summaries, player, also)
            if pack.game == game and pack.playable and (pack.cards >= adapter.min_cards or pack.id == shown)
        ]

    async def pictures_of(self, pack: StoredPack) -> dict[str, bytes]:
        """Returns the pictures that a pack names, from the database and from the host's folder."""
        paths = packs_of(pack.game).picture_paths(pack.content)
        stored = paths & pictures.named_in(pack.content)
        # A pack may name anybody's pictures, so its owner's allowance does not bound them.
        if await self._database.read(pictures.total_size, stored) > MAX_PACK_FILE_BYTES:
            raise InvalidInput(
                "This pack's pictures take more than {megabytes} MB, which is too much for one file.",
                megabytes=MAX_PACK_FILE_BYTES // 1_000_000,
            )
        loose = await anyio.to_thread.run_sync(_read_loose, self._folder, paths) if self._folder else {}
        return loose | await self._database.read(pictures.read, stored)

    async def _store_bundled_pictures(self, adapter: Packs, pack: str) -> None:
        """Copies the pictures of a host's bundle into the database, where replays keep them."""
        bundled = await anyio.to_thread.run_sync(adapter.bundled_pictures, pack, self._folder)
        if bundled and (new := await self._database.read(pictures.missing, bundled)):
            await self._database.write(pictures.add, None, {path: bundled[path].content for path in new})


def _read_loose(folder: Path, paths: set[str]) -> dict[str, bytes]:
    """Reads only what the site serves anyway. The paths are players' text, so they are only looked up."""
    files = {file.relative_to(folder).as_posix(): file for file in folder.rglob("*") if file.is_file()}
    return {
        path: file.read_bytes()
        for path, file in files.items()
        if path in paths and file.suffix.lower() in MEDIA_TYPES and folder.resolve() in file.resolve().parents
    }


def require_playable(pack: StoredPack) -> None:
    if not pack.playable:
        raise InvalidInput("This pack cannot be played until its faults are mended in the card editor.")


def folder_faults(settings: Settings) -> list[str]:
    """Says why each file in the host's folder of packs is not offered."""
    adapters = [spec.packs for spec in catalog.GAMES.values() if spec.packs and settings.packs]
    listed = (pack for adapter in adapters for pack in adapter.listing(settings.packs, "en"))
    return [pack["fault"] for pack in listed if pack["fault"]]
