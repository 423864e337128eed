"""Reads and writes a bundle: a zip file that holds a pack's TOML and its pictures."""

import io
import unicodedata
import zlib
from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from taisen.core import InvalidInput, Phrase
from taisen.core.adapters.packs import MAX_PACK_FILE_BYTES, ImportedPack, Picture, stored_path
from taisen.core.files import decode
from taisen.producer.cards.files.toml import read_toml
from taisen.producer.cards.forms.content import table_in
from taisen.producer.cards.schema import MAX_BYTES, MAX_TEXT_BYTES

MAX_FILES = 1_500
MAX_UNPACKED_BYTES = MAX_PACK_FILE_BYTES
"""Pictures are compressed already, so an honest bundle is hardly larger when it is unpacked."""
MAX_NAME_LENGTH = 300
_DIRECTORY_ENTRY = b"PK\x01\x02"


def is_bundle(file: bytes) -> bool:
    return file.startswith(b"PK\x03\x04")


def read_bundle(file: bytes) -> ImportedPack:
    """Reads a bundle in memory. Each `image` that it holds is renamed after the picture's content."""
    # zipfile would take seconds to list a file that is nothing but entries, so they are counted first.
    if file.count(_DIRECTORY_ENTRY) > MAX_FILES:
        raise InvalidInput("A bundle may hold at most {most:,} files.", most=MAX_FILES)
    try:
        with ZipFile(io.BytesIO(file)) as archive:
            return _read(archive)
    except InvalidInput:
        raise
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise InvalidInput("This zip file is damaged, or has a password.") from None


def write_bundle(content: Mapping[str, Any], pictures: Mapping[str, bytes]) -> bytes:
    import tomli_w

    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("pack.toml", tomli_w.dumps(content))
        for path, picture in pictures.items():
            archive.writestr(path, picture, ZIP_STORED)
    return file.getvalue()


def _read(archive: ZipFile) -> ImportedPack:
    def unpack(entry: ZipInfo) -> bytes:
        with archive.open(entry) as stream:
            return stream.read(entry.file_size)  # no more than it declares, whatever it really holds

    entries = _entries(archive)
    toml = _pack_file(entries)
    content = read_toml(decode(unpack(entries[toml])))
    pictures: dict[str, Picture] = {}
    notes: list[Phrase] = []
    for image, holders in holders_by_image(content).items():
        # Each entry is taken once, or many spellings of one path could unpack it again and again.
        if entry := entries.pop(toml.parent / unicodedata.normalize("NFC", image), None):
            picture = Picture(image, unpack(entry))
            path = stored_path(picture.content, PurePosixPath(image).suffix)
            pictures[path] = picture
            for holder in holders:
                holder["image"] = path
        else:
            notes.append(Phrase("The picture {name} is not in the bundle.", name=image[:200]))
    return ImportedPack(content, pictures, notes)


def _entries(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
        raise InvalidInput("A bundle may unpack to at most {most:,} bytes.", most=MAX_UNPACKED_BYTES)
    entries = {}
    for entry in archive.infolist():
        # Windows may write backslashes, and macOS writes kana and their voicing marks apart.
        path = PurePosixPath(unicodedata.normalize("NFC", entry.filename.replace("\\", "/")))
        if path.is_absolute() or ".." in path.parts or len(entry.filename) > MAX_NAME_LENGTH:
            raise InvalidInput(
                "The name “{name}” is too long, or leads out of the bundle.", name=entry.filename[:60]
            )
        if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others cannot be unpacked in part
            raise InvalidInput("Save the bundle as an ordinary zip file, with Deflate.")
        if not path.name.startswith("."):
            entries[path] = entry
    return entries


def _pack_file(entries: Mapping[PurePosixPath, ZipInfo]) -> PurePosixPath:
    if PurePosixPath("xl/workbook.xml") in entries or PurePosixPath("content.xml") in entries:
        raise InvalidInput("This is a workbook. Save the sheet as CSV.")
    found = [path for path in entries if path.suffix.lower() == ".toml"]
    if len(found) != 1:
        raise InvalidInput("A bundle holds exactly one .toml file, not {n}.", n=len(found))
    if entries[found[0]].file_size > MAX_TEXT_BYTES:
        raise InvalidInput("A pack may be at most {n:,} bytes long.", n=MAX_BYTES)
    return found[0]


def holders_by_image(content: dict[str, Any]) -> dict[str, list[dict[str, Any]]]:
    """Returns the cards and singers that name each picture."""
    holders: dict[str, list[dict[str, Any]]] = {}
    for section in "singers", "cards":
        for entry in table_in(content, section).values():
            if isinstance(entry, dict) and isinstance(entry.get("image"), str):
                holders.setdefault(entry["image"], []).append(entry)
    return holders
