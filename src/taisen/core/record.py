"""The record format, which holds all that is needed to replay a game in any later release."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, Literal, Self

from msgspec import Meta, Struct

from taisen.core.errors import InvalidInput, validate
from taisen.core.translation import Phrase

FORMAT: Final = 1


class Outcome(Struct, frozen=True):
    """How a game ended. `winner` is a seat, or `None` for a draw."""

    winner: int | None
    scores: tuple[int, int]
    reason: str

    @classmethod
    def by_scores(cls, scores: tuple[int, int], reason: str) -> Self:
        """The higher score wins."""
        first, second = scores
        return cls(None if first == second else int(second > first), scores, reason)


class Deal(Struct, frozen=True):
    """The secrets with which a game started."""

    seed: int
    decks: list[list[str]] | None = None
    shuffle: bool = True


class Record(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    format: Literal[1]
    game: str
    rules: int
    options: dict[str, Any]
    seed: Annotated[str, Meta(pattern=r"^[0-9a-f]{1,32}$")]  # in hex, since JavaScript rounds big numbers
    decks: list[list[str]] | None = None
    shuffle: bool = True
    moves: list[str]
    outcome: Outcome | None


def read_record(record: Mapping[str, Any]) -> Record:
    version = record.get("format") if isinstance(record, Mapping) else None
    if isinstance(version, int) and version > FORMAT:
        raise InvalidInput("This record is from a newer release of Taisen. Upgrade to open it.")
    return validate(record, Record, Phrase("Record"))
