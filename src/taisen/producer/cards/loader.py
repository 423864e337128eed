"""Loads a pack by its built-in name, from a file, or from the content in a record or a request."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec

from taisen.core import InvalidInput, Phrase
from taisen.core.errors import error_at
from taisen.core.files import is_file_name
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.schema import MAX_BYTES

BUILT_IN = Path(__file__).parent / "packs"
DEFAULT = "debut"
_USE_SLASHES = Phrase("Write the image's path with / between folders, not with a backslash.")


def installed(folder: Path | None) -> dict[str, Path]:
    """Returns the files of the packs that may be asked for by name. A built-in one cannot be replaced."""
    hosted = {path.stem: path for path in sorted(folder.glob("*.toml") if folder else ())}
    return _built_in() | {name: path for name, path in hosted.items() if name not in _built_in()}


def listing(folder: Path | None, language: str) -> Iterator[dict[str, str | None]]:
    for id_, path in installed(folder).items():
        try:
            yield {"id": id_, "name": load_pack(path).name.say(language), "fault": None}
        except InvalidInput as error:
            yield {"id": id_, "name": path.name, "fault": error.reason.say(language)}


def find_pack(name: str, folder: Path | None) -> Path:
    """Returns the file of an installed pack. The name is only looked up, never made into a path."""
    packs = installed(folder)
    if name not in packs:
        raise InvalidInput(
            "There is no pack “{name}”. Choose from: {names}.", name=name[:200], names=", ".join(packs)
        )
    return packs[name]


def load_pack(pack: object) -> Pack:
    """Returns the pack for a built-in name, a file's path, or content."""
    if isinstance(pack, Mapping):
        return _from_content(pack)
    if isinstance(pack, str):
        pack = find_pack(pack, None) if pack in _built_in() or not is_file_name(pack) else Path(pack)
    if not isinstance(pack, Path):
        raise InvalidInput("“pack” is a pack's name, a file or a pack's content.")
    try:
        with pack.open("rb") as file:
            return _from_toml(file.read(MAX_BYTES + 1))
    except InvalidInput as error:
        raise error_at(pack.name, error.reason) from None
    except UnicodeError:
        raise InvalidInput("{name} is not UTF-8 text. Save it as UTF-8.", name=pack.name) from None
    except OSError as error:  # its full text would tell visitors where the host keeps things
        raise error_at(pack.name, error.strerror) from None
    except (ValueError, RecursionError) as error:
        raise error_at(pack.name, str(error)) from None


@cache
def _built_in() -> dict[str, Path]:
    return {path.stem: path for path in sorted(BUILT_IN.glob("*.toml"))}


# The caches go by content, so an edited file is read anew and an unchanged one is compiled once.
@lru_cache(maxsize=32)
def _from_toml(source: bytes) -> Pack:
    text = _within_limit(source).decode("utf-8-sig")
    try:
        content = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _typing_mistake(text, error) or error from None
    _check_image_paths(content.get("cards"))
    pack = _from_content(content)
    pack.check_reserved_ids()
    return pack


def _check_image_paths(cards: object) -> None:
    """Refuses a Windows path, also one whose backslash TOML has read as part of a control character."""
    for id_, card in cards.items() if isinstance(cards, dict) else ():
        image = card.get("image") if isinstance(card, dict) else None
        if isinstance(image, str) and re.search(r"[\\\x00-\x1f]", image):
            raise error_at(f"cards.{id_[:60]}.image", _USE_SLASHES)


def _typing_mistake(text: str, error: tomllib.TOMLDecodeError) -> InvalidInput | None:
    """Explains a syntax error that comes from a Windows path, or from typing in Japanese input mode."""
    place = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
    if place is None:
        return None
    number, column = map(int, place.groups())
    line = text.split("\n")[number - 1]
    if re.search(r"\bimage\s*=.*\\", line[:column]):
        return InvalidInput("Line {number}: {cause}", number=number, cause=_USE_SLASHES)
    character = line[column - 1 : column]
    if character.isascii():
        return None
    if character == "\u3000":
        what = Phrase("an invisible full-width space (U+3000)")
    elif not character.isprintable():
        what = Phrase("an invisible character (U+{code:04X})", code=ord(character))
    else:
        what = Phrase("“{character}” (U+{code:04X})", character=character, code=ord(character))
    return InvalidInput(
        "Line {line}, column {column} holds {what}. Outside quotes, TOML takes only half-width characters.",
        line=number,
        column=column,
        what=what,
    )


_from_json = lru_cache(maxsize=32)(Pack)


def _from_content(content: Mapping[str, Any]) -> Pack:
    try:
        source = msgspec.json.encode(content, enc_hook=dict)
    except (TypeError, ValueError, RecursionError) as error:
        raise error_at(Phrase("Pack"), str(error)) from None
    return _from_json(_within_limit(source))


def _within_limit(source: bytes) -> bytes:
    if len(source) > MAX_BYTES:
        raise InvalidInput("A pack may be at most {n:,} bytes long.", n=MAX_BYTES)
    return source
