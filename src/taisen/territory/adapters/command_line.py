"""Reads Territory's options, field files and typed moves for the command line."""

import re
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from taisen.core import Phrase
from taisen.core.adapters.command_line import CommandLine, MovesReader
from taisen.core.files import errors_in_file
from taisen.core.invisible_characters import without_invisible
from taisen.territory.game import Territory
from taisen.territory.notation import holds_moves, read_moves
from taisen.territory.rules.field import read_field


class TerritoryCommandLine(CommandLine[Territory]):
    options = MappingProxyType(
        {
            "field": (str, "A built-in field's name (square11 by default), or a field file."),
            "pieces": (int, "Pieces for each player, 1 to 12 (5 by default)."),
            "hands": (str, "`same` (the default) or `free`: what a round's second piece may show."),
            "early_go": (bool, "Allow `go` after any complete round."),
            "lead": (str, "`red` (the default) or `swap`: who places first in a round."),
            "clash": (str, "`occupant` (the default) or `elder`: who wins when equal hands meet."),
            "komi": (int, "Cells added to Blue's count when the winner is decided (0 by default)."),
            "preset": (str, "`original` (the default) or `even`, which makes a single game fair."),
        }
    )

    def game(self, options: Mapping[str, Any]) -> Territory:
        return Territory(**options)

    def moves_reader(self, text: str) -> MovesReader[Territory] | None:
        return read_moves if holds_moves(text) else None

    def check(self, file: Path, text: str, options: Mapping[str, Any], language: str) -> str | None:
        if not _looks_like_drawing(text):
            return None
        with errors_in_file(file):
            field = Territory(**{**options, "field": read_field(text).text}).engine.rules.field
        summary = Phrase(
            "A field of {cells} cells, {width} wide and {height} high.",
            cells=len(field.cells),
            width=len(field.rows[0]),
            height=len(field.rows),
        )
        return f"{summary.say(language)}\n\n{field.text}"


def _looks_like_drawing(text: str) -> bool:
    """Whether a text is mostly `.` and `#`, or is drawn with any other two marks, such as 0 and 1."""
    marks = re.sub(r'[\s,;"]', "", without_invisible(text))
    if 2 * len(re.findall("[.#．＃]", marks)) > len(marks):
        return True
    return len(set(marks)) <= 2 < len(marks)
