"""The columns of the table, which follow from the fields of a pack."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from taisen.core import Phrase
from taisen.core.invisible_characters import without_invisible
from taisen.core.translation import LANGUAGES
from taisen.producer.cards.checking.faults import KeyPath
from taisen.producer.cards.forms.fields import PACK, Field
from taisen.producer.cards.forms.labels import KEYS, LANGUAGE_NAMES
from taisen.producer.cards.spelling import folded

CARD = PACK.fields["cards"].each
OTHER_ROWS = {"profile": Phrase("Singer profile"), "deck": Phrase("Starter deck"), "pack": Phrase("Pack")}
"""The types of the rows that are not cards. A table needs none of them."""
DECK = Phrase("In deck")
"""The start of the heading over a starter deck's counts."""
_LAST = ("about", "flavour", "image", "focus", "motif", "art", "look")


class Column(NamedTuple):
    path: KeyPath
    heading: Phrase
    field: Field


def comparable(text: str) -> str:
    """Returns a heading or a value without its case, width, spaces and punctuation."""
    return re.sub(r"[\W_]", "", folded(without_invisible(text)))


def spellings(key: str, label: Phrase) -> set[str]:
    """Returns the ways to write something, as `comparable` gives them: its key, and its label."""
    return {comparable(text) for text in (key, *map(label.say, LANGUAGES))}


def _columns(field: Field, path: KeyPath, heading: Phrase) -> Iterator[Column]:
    if field.kind in ("group", "focus"):
        for key, child in field.fields.items():
            inner = Phrase("{place}: {cause}", place=heading, cause=child.label)
            yield from _columns(child, (*path, key), inner)
    elif field.kind == "list" and field.each.kind == "group":
        for n in range(field.max):
            yield from _columns(field.each, (*path, n), Phrase("{place} {n}", place=heading, n=n + 1))
    elif field.kind != "counts":
        yield Column(path, heading, field)


def _in_each_language(column: Column) -> Iterator[Column]:
    for language, name in LANGUAGE_NAMES.items():
        heading = Phrase("{label} ({value})", label=column.heading, value=name)
        yield Column((*column.path, language), heading, column.field)


def _all_columns() -> Iterator[Column]:
    types = Field(kind="choice", key="type", label=KEYS["type"], choices=CARD.choices | OTHER_ROWS)
    tables = [*CARD.fields.values(), PACK.fields["singers"].each, PACK.fields["decks"].each]
    fields = {key: field for table in tables for key, field in table.fields.items()}
    yield Column(("id",), Phrase("ID"), Field(key="id", label=Phrase("ID")))
    for field in [types, *sorted(fields.values(), key=lambda each: (each.key in _LAST, not each.required))]:
        yield from _columns(field, (field.key,), field.label)


_COLUMNS = list(_all_columns())
WRITTEN = [
    each
    for column in _COLUMNS
    for each in (_in_each_language(column) if column.field.kind == "words" else [column])
]
BY_HEADING = {
    spelling: column
    for column in (*_COLUMNS, *WRITTEN)
    for spelling in spellings(
        ".".join(str(step + 1) if isinstance(step, int) else step for step in column.path), column.heading
    )
}
"""It also holds the columns of words whose heading names no language."""
