"""Reads each line of a deck list by itself, as a name and a count."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from taisen.core.invisible_characters import without_invisible
from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.cards.pack import Pack
from taisen.producer.cards.spelling import folded
from taisen.producer.decks.headings import count_column, is_sideboard_label

MAX_LINE_LENGTH = 200

_COMMENT = re.compile(r"^#|\s#(?!\d)|(?:^|\s)//|※")  # “Song #1” is a name
_BULLET = re.compile(r"^(?:[-*+•・●○■□◆◇–—]|\d+[.)](?=\s))\s*")
_LETTER = r"[^\W\dx枚]"  # one that is no part of a count
# Words in brackets, a ticked box, or a set code such as DEB-051.
_TAG = re.compile(rf"[(\[【](?=[^)\]】]*{_LETTER})[^)\]】]*[)\]】]|\[x\]|\b[a-z]{{2,4}}-\d+\b")
_REMARK_START = re.compile(rf"(?:[(\[【<←→]|\|(?=[a-z])|\s[-–—]+>?\s)(?=.*{_LETTER})")
_ROW = re.compile(r'(?:(?<![^\n\t,;])"(?:[^"]|"")*"(?![^\n\t,;])|.)*\n?')
_SPACES = "  "
_DELIMITERS = ("\t", "|", ";", ",", "、", _SPACES)

_COUNT, _TIMES = r"(?P<count>\d{1,4})(?:\.0+)?", r"[x×✕*]"
_UNIT = rf"\s?(?:{_TIMES}|枚|cop(?:y|ies)(?: of)?)"
_COUNT_CELL = re.compile(rf"[\W_]*(?:x\s?)?{_COUNT}(?:{_UNIT})?[\W_]*")


class Style(Enum):
    """How a line gives its count."""

    NO_COUNT = auto()
    COUNT = auto()
    """`3 Live` or `Live ×3`."""
    LAST_NUMBER = auto()
    """`Live 3` or `Live (3)`, which titles and headings resemble."""
    COLUMN = auto()
    EMPTY_COLUMN = auto()
    SEVERAL_NUMBERS = auto()


_COLUMN_STYLES = (Style.COLUMN, Style.EMPTY_COLUMN)
_SPELLINGS = (
    (re.compile(rf"\W*{_COUNT}{_UNIT}(?P<name>.+)"), Style.COUNT),
    (re.compile(rf"\W*(?:{_TIMES}\s?)?{_COUNT}(?!(?:st|nd|rd|th)\b)(?P<name>\D.*)"), Style.COUNT),
    (re.compile(rf"(?P<name>.+){_TIMES}\s?{_COUNT}枚?\W*"), Style.COUNT),
    (re.compile(rf"(?P<name>.*?\D){_COUNT}{_UNIT}\W*"), Style.COUNT),
    (re.compile(rf"(?P<name>.*?\D){_COUNT}\W*"), Style.LAST_NUMBER),
)


@dataclass(frozen=True)
class Line:
    number: int
    typed: str
    text: str
    """The line as it is compared: in lower case and half width, without invisible characters."""
    name: str
    count: int | None
    style: Style
    card: str | None = None
    """The id of the card that `name` names."""
    labelled_sideboard: bool = False

    @property
    def copies(self) -> int:
        if self.count is not None:
            return self.count
        return 0 if self.style is Style.EMPTY_COLUMN else 1


class _Reading(NamedTuple):
    name: str
    copies: int | None = None
    style: Style = Style.NO_COUNT


class _Header(NamedTuple):
    delimiter: str
    count_column: int


def read_lines(typed_lines: list[str], pack: Pack) -> list[Line]:
    """Reads the lines of a list, leaving out the blank ones."""
    reader = _LineReader(pack)
    lines = [line for number, typed in _join_quoted(typed_lines) if (line := reader.read(number, typed))]
    if reader.header or any(line.card and line.style is Style.COLUMN for line in lines):
        return lines
    # Where no row has a count, `Live,` is a name with a comma after it.
    return [replace(x, style=Style.NO_COUNT) if x.style is Style.EMPTY_COLUMN else x for x in lines]


def _join_quoted(typed_lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbers the lines, and joins those of a spreadsheet's row that has line breaks inside a quoted cell."""
    text, number = "\n".join(typed_lines), 1
    for row in _ROW.finditer(text):
        yield number, row[0].replace("\n", " ")
        number += row[0].count("\n")


class _LineReader:
    """Tries each way in which a line could be split into a name and a count, until the name is a card's."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.header: _Header | None = None
        self._marked_names = [name for name in pack.ids_by_name if _COMMENT.search(name)]

    def read(self, number: int, typed: str) -> Line | None:
        row = unicodedata.normalize("NFKC", without_invisible(typed[:MAX_LINE_LENGTH]))
        text = folded(row)
        if not text:
            return None
        readings = list(self._readings(text, row))
        for reading in readings:
            if reading.style is not Style.SEVERAL_NUMBERS and (card := self._card(reading.name)):
                style = self._column_style(reading, readings) or reading.style
                in_sideboard = self._has_sideboard_label(text, card)
                return Line(
                    number,
                    typed,
                    text,
                    name=reading.name,
                    count=reading.copies,
                    style=style,
                    card=card,
                    labelled_sideboard=in_sideboard,
                )
        if header := self._as_header(row):
            self.header = header
            # The first cell may be the heading of a section, as in `Sideboard,Count`.
            heading = next(filter(None, self._cells(row, header.delimiter)))
            return Line(number, typed, text=heading, name="", count=None, style=Style.NO_COUNT)
        return Line(number, typed, text, *self._likeliest(readings))

    def _without_comment(self, text: str) -> str:
        """Cuts a line at its first comment mark that is not inside a card's name, as in `B-side // Demo`."""
        line = folded(text)
        names = [found.span() for name in self._marked_names for found in re.finditer(re.escape(name), line)]
        for in_text, in_line in zip(_COMMENT.finditer(text), _COMMENT.finditer(line), strict=False):
            if not any(start < in_line.end() <= end for start, end in names):
                return text[: in_text.start()]
        return text

    def _card(self, name: str) -> str | None:
        ids = self.pack.ids_by_name
        cards = {ids[match] for match in self.pack.speller.matches(name)}
        return ids.get(name.strip()) or (cards.pop() if len(cards) == 1 else None)

    def _column_style(self, chosen: _Reading, readings: list[_Reading]) -> Style | None:
        """Returns the style of a line that says the same when it is read as a table's row."""
        card = self._card(chosen.name)
        for name, copies, style in readings:
            if style in _COLUMN_STYLES and copies == chosen.copies and self._card(name) == card:
                return style
        return None

    def _readings(self, text: str, row: str) -> Iterator[_Reading]:
        if by_header := list(self._readings_by_header(row)):
            yield from by_header
            return
        if text in self.pack.ids_by_name:  # a name may look like a comment, a bullet or a count
            yield _Reading(text)
        text = _BULLET.sub("", self._without_comment(text))
        yield _Reading(text)
        yield from _counted_readings(text)
        if text:
            yield from self._readings_by_cells(row)
        before_remarks = [text[: remark.start()].strip() for remark in _REMARK_START.finditer(text)]
        for shorter in (*reversed(before_remarks), _TAG.sub("()", text)):
            if not self._card(shorter):  # “Live 2 (promo)” is not two copies of “Live”
                yield from _counted_readings(shorter)
        label, colon, rest = text.partition(":")
        if colon and is_sideboard_label(label):
            yield from (*_counted_readings(rest), _Reading(rest))

    def _readings_by_header(self, row: str) -> Iterator[_Reading]:
        """Yields nothing for a row that does not fit the header, which is then read as any other line."""
        if self.header is None or row.lstrip().startswith(("#", "//")):
            return
        delimiter, column = self.header
        if delimiter not in row and delimiter != "\t":  # editors trim a tab at the end of a line
            return
        cells = self._cells(row, delimiter)
        count_cell = cells.pop(column) if column < len(cells) else ""
        if count := _COUNT_CELL.fullmatch(count_cell):
            yield from (_Reading(cell, int(count["count"]), Style.COLUMN) for cell in cells)
        elif any(map(self._card, cells)):
            yield from (_Reading(cell, None, Style.EMPTY_COLUMN) for cell in cells)

    def _readings_by_cells(self, row: str) -> Iterator[_Reading]:
        """Without a header, a row is read only if no more than one of its cells could be the count."""
        for delimiter in _DELIMITERS:
            cells = self._cells(self._without_comment(row), delimiter)
            counts = [count for cell in cells if (count := _COUNT_CELL.fullmatch(cell))]
            names = [cell for cell in cells if cell and not _COUNT_CELL.fullmatch(cell)]
            if len(counts) == 1:
                yield from (_Reading(name, int(counts[0]["count"]), Style.COLUMN) for name in names)
            elif counts or ("" in cells and delimiter in row):
                style = Style.SEVERAL_NUMBERS if counts else Style.EMPTY_COLUMN
                yield from (_Reading(name, None, style) for name in names if self._card(name))

    def _cells(self, row: str, delimiter: str) -> list[str]:
        if delimiter == _SPACES:
            return [folded(cell) for cell in re.split(" {2,}", row.strip())]
        cells: list[str] = []
        for cell in map(folded, next(csv.reader([row], delimiter=delimiter, skipinitialspace=True))):
            if cells and f"{cells[-1]}{delimiter} {cell}" in self.pack.ids_by_name:
                cells[-1] += f"{delimiter} {cell}"  # a name with a comma, typed without quotes
            else:
                cells.append(cell)
        return cells

    def _as_header(self, row: str) -> _Header | None:
        for delimiter in _DELIMITERS:
            cells = self._cells(row, delimiter)
            if len(cells) < 2 or any(map(_COUNT_CELL.fullmatch, cells)):
                continue
            if (column := count_column(cells)) is not None:
                return _Header(delimiter, column)
        return None

    def _has_sideboard_label(self, text: str, card: str) -> bool:
        """Whether a prefix, a cell or a remark says so, as in `SB: 2 Live` or `2 Live (sideboard)`."""
        parts = re.split(r"[\t|;,、:()\[\]【】]", self._without_comment(text))
        return any(is_sideboard_label(part) and self._card(part) != card for part in parts)

    def _likeliest(self, readings: list[_Reading]) -> _Reading:
        """Picks among the readings of a line that names no card, preferring one with a count."""
        if ambiguous := [x for x in readings if x.style is Style.SEVERAL_NUMBERS]:
            return ambiguous[0]
        counted = [x for x in readings if x.copies is not None and x.copies <= DECK_SIZE]
        worded = [x for x in counted or readings if any(map(str.isalpha, x.name))]
        for similarity in (0.8, 0.6):
            for reading in worded:
                if self.pack.speller.nearest(bare_name(reading.name), similarity):
                    return reading
        return worded[0] if worded else _Reading("")


def bare_name(name: str) -> str:
    """Returns a name without the quotes, brackets and other marks around it."""
    return re.sub(r"^[\W_]+|[\W_]+$", "", name)[:60]


def _counted_readings(text: str) -> Iterator[_Reading]:
    for pattern, style in _SPELLINGS:
        if match := pattern.fullmatch(text):
            yield _Reading(match["name"], int(match["count"]), style)
