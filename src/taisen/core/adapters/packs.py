"""The interface through which a game offers packs of cards, and lets players make their own."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from taisen.core.translation import Phrase

Content = dict[str, Any]
"""A pack as JSON data. Only its game knows the keys."""
Words = dict[str, str]
"""One text in each language."""

MAX_PACK_FILE_BYTES = 40_000_000
STORED_FOLDER = "uploads/"
STORED_PATH = re.compile(STORED_FOLDER + r"[0-9a-f]{32}\.[a-z]{3,4}")
MEDIA_TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}
"""The kinds of picture that a pack may name."""


def stored_path(picture: bytes, suffix: str) -> str:
    """Names a picture after its content, so that whatever names it always gets the same one."""
    return f"{STORED_FOLDER}{hashlib.sha256(picture).hexdigest()[:32]}{suffix.lower()}"


class Picture(NamedTuple):
    name: str
    """What its owner called it."""
    content: bytes


class ImportedPack(NamedTuple):
    content: Content
    pictures: Mapping[str, Picture]
    """The pictures that came with it, by the `stored_path` under which the content names them."""
    notes: list[Phrase]
    """What was left out or added."""


class CheckedPack(NamedTuple):
    content: Content
    """In the form that the editor works on."""
    name: Words
    cards: int
    playable: bool


class Packs(ABC):
    """Lists, reads, checks and writes the sets of cards that a game can be played with."""

    option: ClassVar[str]
    """The game's option that takes a pack's name or content."""
    min_cards: ClassVar[int]
    """The fewest cards that a match can be played with."""

    @abstractmethod
    def listing(self, folder: Path | None, language: str) -> list[dict[str, Any]]:
        """Returns each pack's `id`, `name` and, if it is broken, `fault`. The default pack comes first."""

    @abstractmethod
    def is_installed(self, name: str, folder: Path | None) -> bool:
        """Tells whether a pack of that name is built in or lies in the folder."""

    @abstractmethod
    def bundled_pictures(self, name: str, folder: Path | None) -> Mapping[str, Picture]:
        """Returns the pictures inside an installed pack's file."""

    @abstractmethod
    def form(self, language: str) -> dict[str, Any]:
        """Returns the `form` that the editor draws, and the game's own `limits`."""

    @abstractmethod
    def read(self, file: bytes, language: str) -> ImportedPack:
        """Reads a file of any of the game's formats. It raises only for one that cannot be read at all."""

    @abstractmethod
    def read_table(self, file: bytes, content: Content, language: str) -> ImportedPack:
        """Returns `content` with the cards of a spreadsheet in place of its own."""

    @abstractmethod
    def check(self, content: Content, language: str) -> CheckedPack:
        """Prepares content for saving, however faulty it is. It raises only for content that is too large."""

    @abstractmethod
    def inspect(self, content: Content, language: str) -> dict[str, Any]:
        """Returns what the editor shows: `name`, `faults`, `problems` and `description`."""

    @abstractmethod
    def as_copy(self, content: Content) -> Content:
        """Returns the content under the name of a copy."""

    @abstractmethod
    def with_starter_deck(self, content: Content) -> Content:
        """Gives a faultless pack that has no starter deck a made one, if it has enough cards."""

    @abstractmethod
    def picture_paths(self, content: Content) -> set[str]:
        """Returns the path of each picture that the pack names."""

    @abstractmethod
    def write_bundle(self, content: Content, pictures: Mapping[str, bytes]) -> bytes:
        """Returns one zip file with the pack and its pictures."""

    @abstractmethod
    def write_table(self, content: Content, language: str) -> bytes:
        """Returns the pack as CSV."""

    @abstractmethod
    def random_deck(self, content: Content) -> list[str]:
        """Returns a legal deck such as a player might build."""

    @abstractmethod
    def try_out(self, content: Content, previous: Mapping[str, Any] | None) -> dict[str, Any]:
        """Lets bots play for some seconds, and returns JSON data with `games`, `findings` and `changes`.

        A finding has `kind`, `card` and `sentence`. Each sentence and change is `Words`. `previous` is what
        the last call for this pack returned.
        """
