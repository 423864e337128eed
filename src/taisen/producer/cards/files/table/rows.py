"""Finds the heading row of a CSV file, and sorts the cells below it by their columns."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from taisen.core import InvalidInput, Phrase
from taisen.core.files import from_text_cell
from taisen.producer.cards.checking.faults import KeyPath, with_suggestion
from taisen.producer.cards.files.table.columns import BY_HEADING, DECK, WRITTEN, Column, comparable, spellings

MAX_ROWS = 1_000
MAX_COLUMNS = 500
_MAX_TITLE_ROWS = 20


class Row(NamedTuple):
    number: int
    cells: dict[KeyPath, tuple[Column, str]]
    counts: dict[str, str]
    """The cells under the headings of starter decks, by the deck's name."""

    def text(self, *path: str) -> str:
        return self.cells[path][1] if path in self.cells else ""


class Sheet(NamedTuple):
    rows: list[Row]
    keys: set[str | int]
    """The keys of a card, a singer or a deck that have a column."""
    decks: list[str]
    notes: list[Phrase]


class Headings(NamedTuple):
    cells: list[str]
    delimiter: str
    rows_above: int


def find_headings(text: str) -> Headings | None:
    """Finds the first row with the headings Type and Name. Any title above it is skipped."""
    for delimiter in ",;\t|":
        with suppress(csv.Error):
            for index, cells in enumerate(islice(_reader(text, delimiter), _MAX_TITLE_ROWS)):
                keys = {column.path[0] for cell in cells[:MAX_COLUMNS] if (column := _column(cell))}
                if {"type", "name"} <= keys:
                    return Headings(cells, delimiter, index)
    return None


def read_sheet(text: str) -> Sheet:
    if (found := find_headings(text)) is None:
        raise InvalidInput("No row of this table holds the headings Type and Name.")
    (_, headings), *body = islice(_numbered_rows(text, found.delimiter, found.rows_above), MAX_ROWS + 2)
    if len(body) > MAX_ROWS or len(headings) > MAX_COLUMNS:
        raise InvalidInput(
            "A table may have at most {rows:,} rows and {columns} columns.",
            rows=MAX_ROWS,
            columns=MAX_COLUMNS,
        )
    columns = {index: column for index, heading in enumerate(headings) if (column := _column(heading))}
    decks = {index: name for index, heading in enumerate(headings) if (name := _deck_name(heading))}
    _refuse_repeats(headings, {**decks, **{index: column.path for index, column in columns.items()}})

    rows, unread = [], set[int]()
    for number, cells in body:
        if any(cells[len(headings) :]):
            cause = Phrase("This row has more cells than there are headings. Put text with commas in quotes.")
            raise InvalidInput("Line {number}: {cause}", number=number, cause=cause)
        if cells != headings:
            filled = {index: cell for index, cell in enumerate(cells) if cell}
            known = {columns[i].path: (columns[i], cell) for i, cell in filled.items() if i in columns}
            rows.append(Row(number, known, {decks[i]: cell for i, cell in filled.items() if i in decks}))
            unread |= filled.keys() - columns.keys() - decks.keys()
    notes = [_skipped(headings[index], index) for index in sorted(unread)]
    return Sheet(rows, {column.path[0] for column in columns.values()}, list(decks.values()), notes)


def _reader(text: str, delimiter: str, *, strict: bool = False) -> Iterator[list[str]]:
    source = io.StringIO(text, newline=None)
    return csv.reader(source, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _numbered_rows(text: str, delimiter: str, skipped: int) -> Iterator[tuple[int, list[str]]]:
    """Yields the rows that are not empty, numbered as a spreadsheet numbers them."""
    number = 0
    try:
        for number, cells in enumerate(_reader(text, delimiter, strict=True), 1):
            if number > skipped and "".join(cells).strip():
                yield number, [from_text_cell(cell.strip()).strip() for cell in cells]
    except csv.Error:
        cause = Phrase("A quotation mark in this row is not closed at the end of its cell.")
        raise InvalidInput("Line {number}: {cause}", number=number + 1, cause=cause) from None


def _column(heading: str) -> Column | None:
    return BY_HEADING.get(comparable(heading[:100]))


def _deck_name(heading: str) -> str | None:
    start, *name = re.split("[:：]", heading, maxsplit=1)
    return name[0].strip() if name and comparable(start) in spellings("deck", DECK) else None


def _refuse_repeats(headings: list[str], meanings: dict[int, object]) -> None:
    seen = set[object]()
    for index, meaning in meanings.items():
        if meaning in seen:
            raise InvalidInput("Two columns have the heading “{name}”.", name=headings[index][:60])
        seen.add(meaning)


def _skipped(heading: str, index: int) -> Phrase:
    note = Phrase("Column {n}, “{name}”, was skipped.", n=index + 1, name=heading[:60])
    language = "en" if heading.isascii() else "ja"
    return with_suggestion(note, heading, [column.heading.say(language) for column in WRITTEN])
