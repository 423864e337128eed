"""Reads and checks a field: the cells on which a game is played."""

import re
import textwrap
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from taisen.core import InvalidInput, Phrase
from taisen.core.invisible_characters import without_invisible

FIELDS = Path(__file__).with_name("fields")
MAX_SIDE = 26
MAX_TEXT_LENGTH = 10_000
_TO_HALF_WIDTH = str.maketrans("．＃\u3000\xa0", ".#  ")
_NAME = re.compile(r"[\w-]{1,40}|[^\n]{0,200}\w\.\w{1,10}")
"""A word or a file's name, which cannot be meant as a drawing."""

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
    """Returns the built-in field of that name, or reads the text as a drawing."""
    if name_or_text in BUILT_IN:
        return _built_in(name_or_text)
    if _NAME.fullmatch(name_or_text):
        raise InvalidInput(
            "There is no field “{name}”. Draw one with . and #, or choose from: {names}.",
            name=name_or_text,
            names=", ".join(BUILT_IN),
        )
    return read_field(name_or_text)


@cache
def _built_in(name: str) -> Field:
    return read_field((FIELDS / f"{name}.txt").read_text(encoding="utf-8"))


def read_field(text: str) -> Field:
    """Reads a drawing with a line for each row, `.` for a cell and `#` for no cell."""
    if len(text) > MAX_TEXT_LENGTH:
        raise InvalidInput("A field's text is at most {most} characters long.", most=MAX_TEXT_LENGTH)
    rows = _rows(text) or [""]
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


def _rows(text: str) -> list[str]:
    """Returns the rows of a drawing, without blank lines, indentation or spaces between the cells."""
    lines = [line.rstrip() for line in without_invisible(text).translate(_TO_HALF_WIDTH).splitlines()]
    drawn = {number: line for number, line in enumerate(lines, 1) if line}
    for number, line in drawn.items():
        if unexpected := re.search(r"[^.#\s]", line):
            raise InvalidInput(
                "Line {line}, column {column} of the field holds {mark}. Use . for a cell and # for no cell.",
                line=number,
                column=unexpected.start() + 1,
                mark=repr(unexpected.group()),
            )
    # White space means nothing only if it is the same before every row, and between every two cells.
    rows = textwrap.dedent("\n".join(drawn.values())).splitlines()
    spacings = [spacing for row in rows for spacing in re.findall(r"(?<=\S)\s*(?=\S)", row)]
    spacing = min(spacings, key=len, default="")
    for number, row in zip(drawn, rows, strict=True):
        if row != spacing.join("".join(row.split())):
            raise InvalidInput(
                "Line {line} of the field has spaces that could be gaps. Use . for a cell and # for no cell.",
                line=number,
            )
    return ["".join(row.split()) for row in rows]


def reachable(start: Cell, cells: Collection[Cell]) -> set[Cell]:
    """Returns those of the cells that can be reached from `start` through neighbours."""
    frontier, unreached = [start], set(cells)
    while frontier:
        x, y = frontier.pop()
        around = unreached & {(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
        unreached -= around
        frontier += around
    return set(cells) - unreached


def _check_connected(cells: list[Cell]) -> None:
    if cells and (unreached := set(cells) - reachable(cells[0], cells)):
        raise InvalidInput(
            "The field is in several parts: {far} cannot be reached from {near}.",
            far=cell_name(next(cell for cell in cells if cell in unreached)),
            near=cell_name(cells[0]),
        )


def symmetries(cells: Sequence[Cell]) -> Iterator[list[int]]:
    """Yields each rotation or reflection that keeps the field, as every cell's new number."""
    numbers = {cell: number for number, cell in enumerate(cells)}
    xs, ys = zip(*cells, strict=True)
    for across, down in (xs, ys), (ys, xs):
        for new_xs, new_ys in product(_both_ways(across, min(xs)), _both_ways(down, min(ys))):
            images = list(zip(new_xs, new_ys, strict=True))
            if all(image in numbers for image in images):
                yield [numbers[image] for image in images]


def _both_ways(values: Sequence[int], start: int) -> tuple[list[int], list[int]]:
    """Returns the coordinates counted from `start`, forwards and backwards."""
    lowest, highest = min(values), max(values)
    return [start + value - lowest for value in values], [start + highest - value for value in values]
