"""The cells on which a game is played."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import ascii_lowercase

from taisen.core import InvalidInput, Phrase

MAX_SIDE = 26
MAX_TEXT = 10_000
_PLAIN = str.maketrans({"．": ".", "＃": "#", "\ufeff": None})

BUILT_IN = {
    "square7": Phrase("Small square"),
    "square9": Phrase("Middle square"),
    "square11": Phrase("Square"),
    "square15": Phrase("Large square"),
    "diamond": Phrase("Diamond"),
    "cross": Phrase("Cross"),
    "ring": Phrase("Ring"),
    "heart": Phrase("Heart"),
    "hourglass": Phrase("Hourglass"),
    "islands": Phrase("Islands"),
    "fuji": Phrase("Mount Fuji"),
    "torii": Phrase("Shrine gate"),
    "garden": Phrase("Rock garden"),
    "spiral": Phrase("Spiral"),
}

Cell = tuple[int, int]
"""Column and row, counted from the top left."""


class Field:
    def __init__(self, rows: Sequence[str]) -> None:
        """`rows` are equally long, with `#` wherever there is no cell."""
        self.rows = tuple(rows)
        self.cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "#"]

    @property
    def text(self) -> str:
        return "\n".join(self.rows)


def cell_name(cell: Cell) -> str:
    return f"{ascii_lowercase[cell[0]]}{cell[1] + 1}"


def find_field(name_or_text: str) -> Field:
    if name_or_text in BUILT_IN:
        return _built_in(name_or_text)
    if re.fullmatch(r"[\w-]{1,40}", name_or_text):
        raise InvalidInput(
            "There is no field “{name}”. Draw one with . and #, or choose from: {names}.",
            name=name_or_text,
            names=", ".join(BUILT_IN),
        )
    return read_field(name_or_text)


@cache
def _built_in(name: str) -> Field:
    return read_field((Path(__file__).parent / "fields" / f"{name}.txt").read_text(encoding="utf-8"))


def read_field(text: str) -> Field:
    if len(text) > MAX_TEXT:
        raise InvalidInput("A field's text is at most {most} characters long.", most=MAX_TEXT)
    lines = [line.rstrip() for line in text.translate(_PLAIN).splitlines()]
    for number, line in enumerate(lines, 1):
        if stray := re.search(r"[^.#]", line):
            raise InvalidInput(
                "Line {line}, column {column} of the field holds {mark}. Use . for a cell and # for no cell.",
                line=number,
                column=stray.start() + 1,
                mark=repr(stray.group()),
            )
    rows = "\n".join(lines).strip().split("\n")
    width = max(map(len, rows))
    if max(width, len(rows)) > MAX_SIDE:
        raise InvalidInput(
            "The field is {width} × {height}, and the largest is {most} × {most}.",
            width=width,
            height=len(rows),
            most=MAX_SIDE,
        )
    field = Field([row.ljust(width, "#") for row in rows])
    _check_connected(field.cells)
    return field


def _check_connected(cells: list[Cell]) -> None:
    frontier, unreached = cells[:1], set(cells[1:])
    while frontier:
        x, y = frontier.pop()
        around = unreached & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        unreached -= around
        frontier += around
    if unreached:
        raise InvalidInput(
            "The field is in several parts: {far} cannot be reached from {near}.",
            far=cell_name(next(cell for cell in cells if cell in unreached)),
            near=cell_name(cells[0]),
        )
