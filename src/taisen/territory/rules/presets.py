"""The presets: Original, and Even, which makes a single game a fair contest."""

from functools import cache
from typing import Any

import msgspec

from taisen.territory.rules.field import FIELDS, Field, find_field

EVEN_FILE = FIELDS / "even.json"
"""Even's options for each built-in field, which `tools/even.py` measures."""
CELLS_PER_KOMI = 22
"""The built-in fields with five pieces need about one komi for so many cells. Other fields are given that."""


class Even(msgspec.Struct, frozen=True):
    """The options that Even sets."""

    pieces: int = 5
    hands: str = "same"
    lead: str = "swap"
    clash: str = "occupant"
    komi: int = 0


def even_options(field: Field) -> dict[str, Any]:
    """Returns the options that Even sets for a field."""
    size = len(field.cells)
    general = Even(pieces=max(1, min(Even().pieces, size // 2)), komi=size // CELLS_PER_KOMI)
    return msgspec.structs.asdict(_measured().get(field.rows, general))


@cache
def _measured() -> dict[tuple[str, ...], Even]:
    by_name = msgspec.json.decode(EVEN_FILE.read_bytes(), type=dict[str, Even])
    return {find_field(name).rows: even for name, even in by_name.items()}
