"""Reads a pack from a file of any of its formats, which its content tells apart."""

from collections.abc import Mapping
from typing import Any

import msgspec

from taisen.core import InvalidInput, Phrase
from taisen.core.adapters.packs import MAX_PACK_FILE_BYTES, ImportedPack
from taisen.core.errors import error_at
from taisen.core.files import decode
from taisen.producer.cards.files.bundle import is_bundle, read_bundle
from taisen.producer.cards.files.table.reading import read_table
from taisen.producer.cards.files.table.rows import find_headings
from taisen.producer.cards.files.toml import read_toml
from taisen.producer.cards.schema import MAX_BYTES, MAX_TEXT_BYTES

MAX_DEPTH = 12


def read_pack_file(file: bytes, language: str) -> ImportedPack:
    """Reads a bundle, a table, JSON or TOML. A table's names with no language are filed under `language`."""
    if is_bundle(file):
        if len(file) > MAX_PACK_FILE_BYTES:
            raise InvalidInput("A file is at most {most:,} bytes long.", most=MAX_PACK_FILE_BYTES)
        return read_bundle(file)
    text = _text(file)
    if text.lstrip().startswith("{"):
        return ImportedPack(_read_json(text), {}, [])
    if find_headings(text):
        return read_table(text, {}, language)
    if "=" not in text:
        raise InvalidInput(
            "This file is no pack. A pack is TOML, a bundle, or a table with headings such as Type and Name."
        )
    return ImportedPack(read_toml(text), {}, [])


def read_table_file(file: bytes, content: dict[str, Any], language: str) -> ImportedPack:
    """Returns `content` with the cards of a table in place of its own."""
    if is_bundle(file):
        raise InvalidInput("This is a workbook. Save the sheet as CSV.")
    return read_table(_text(file), content, language)


def encode(content: Mapping[str, Any]) -> bytes:
    """Returns a pack's content as JSON, unless it is too large or too deep to be worked on."""
    try:
        source = msgspec.json.encode(content, enc_hook=dict)
    except (TypeError, ValueError, RecursionError) as error:
        raise error_at(Phrase("Pack"), str(error)) from None
    if len(source) > MAX_BYTES:
        raise InvalidInput("A pack may be at most {n:,} bytes long.", n=MAX_BYTES)
    level: list[Any] = [content]
    for _ in range(MAX_DEPTH):
        holders = (each.values() if isinstance(each, dict) else each for each in level)
        level = [inner for holder in holders for inner in holder if isinstance(inner, dict | list)]
    if level:
        raise InvalidInput("This file holds a number that is too long, or is nested too deeply.")
    return source


def _text(file: bytes) -> str:
    if len(file) > MAX_TEXT_BYTES:
        raise InvalidInput("A file is at most {most:,} bytes long.", most=MAX_TEXT_BYTES)
    return decode(file)


def _read_json(text: str) -> dict[str, Any]:
    try:
        return msgspec.json.decode(text, type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError) as error:
        raise InvalidInput("This is not JSON: {cause}", cause=str(error)) from None
