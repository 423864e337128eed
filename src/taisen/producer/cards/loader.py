"""Loads a pack by its built-in name, from a file, or from the content in a record or a request."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from taisen.core import InvalidInput, Phrase
from taisen.core.adapters.packs import MAX_PACK_FILE_BYTES, ImportedPack, Picture
from taisen.core.errors import error_at
from taisen.core.files import is_file_name
from taisen.producer.cards.files.reading import encode, read_pack_file
from taisen.producer.cards.files.toml import read_toml
from taisen.producer.cards.pack import Draft, Pack
from taisen.producer.cards.schema import MAX_BYTES, MAX_TEXT_BYTES

BUILT_IN = Path(__file__).parent / "packs"
DEFAULT = "debut"
SUFFIXES = (".toml", ".zip")
"""Of two files with one name, the earlier kind is the pack."""


class LoadedFile(NamedTuple):
    pack: Pack
    pictures: Mapping[str, Picture]
    notes: list[Phrase]


def installed(folder: Path | None) -> dict[str, Path]:
    """Returns the files of the packs that may be asked for by name. A built-in one cannot be replaced."""
    packs = _built_in().copy()
    for path in _pack_files(folder):
        packs.setdefault(path.stem, path)
    return packs


def listing(folder: Path | None, language: str) -> Iterator[dict[str, str | None]]:
    """Yields every pack file. One that is faulty, or whose name another pack has, comes with the reason."""
    packs = installed(folder)
    for id_, path in packs.items():
        try:
            yield {"id": id_, "name": load_pack(path).name.say(language), "fault": None}
        except InvalidInput as error:
            yield {"id": id_, "name": path.name, "fault": error.reason.say(language)}
    for path in _pack_files(folder):
        if packs[path.stem] != path:
            fault = Phrase("Another pack is called “{name}”. Rename {file}.", name=path.stem, file=path.name)
            yield {"id": path.name, "name": path.name, "fault": fault.say(language)}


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
        return _from_json(encode(dict(pack)))
    if isinstance(pack, str):
        pack = find_pack(pack, None) if pack in _built_in() or not is_file_name(pack) else Path(pack)
    if not isinstance(pack, Path):
        raise InvalidInput("“pack” is a pack's name, a file or a pack's content.")
    return load_file(pack).pack


def load_file(path: Path) -> LoadedFile:
    """Reads a pack's TOML, table or bundle. An edited file is read anew, and an unchanged one is not."""
    try:
        if path.suffix.lower() == ".zip":  # too large to be read and compared at every request
            status = path.stat()
            return _from_bundle(path.absolute(), status.st_mtime_ns, status.st_size)
        with path.open("rb") as file:
            source = file.read(MAX_TEXT_BYTES + 1)
        return _from_toml(source) if path.suffix.lower() == ".toml" else _from_any_format(source)
    except InvalidInput as error:
        raise error_at(path.name, error.reason) from None
    except UnicodeError:
        raise InvalidInput("{name} is not UTF-8 text. Save it as UTF-8.", name=path.name) from None
    except OSError as error:  # its full text would tell visitors where the host keeps things
        raise error_at(path.name, error.strerror) from None
    except ValueError as error:  # a path that holds a null character
        raise error_at(path.name, str(error)) from None


def _pack_files(folder: Path | None) -> list[Path]:
    return [path for suffix in SUFFIXES for path in sorted(folder.glob(f"*{suffix}"))] if folder else []


@cache
def _built_in() -> dict[str, Path]:
    return {path.stem: path for path in _pack_files(BUILT_IN)}


@lru_cache(maxsize=32)
def _from_toml(source: bytes) -> LoadedFile:
    if len(source) > MAX_TEXT_BYTES:
        raise InvalidInput("A pack may be at most {n:,} bytes long.", n=MAX_BYTES)
    return _checked(ImportedPack(read_toml(source.decode("utf-8-sig")), {}, []))


@lru_cache(maxsize=32)
def _from_any_format(source: bytes) -> LoadedFile:
    return _checked(read_pack_file(source, "en"))


@lru_cache(maxsize=32)
def _from_bundle(path: Path, modified: int, size: int) -> LoadedFile:
    """The time of the last change and the size are here as keys of the cache."""
    with path.open("rb") as file:
        return _checked(read_pack_file(file.read(MAX_PACK_FILE_BYTES + 1), "en"))


def _checked(imported: ImportedPack) -> LoadedFile:
    source = encode(imported.content)
    Draft(source).refuse_faults()
    return LoadedFile(_from_json(source), imported.pictures, imported.notes)


_from_json = lru_cache(maxsize=32)(Pack)
