"""Writes a pack as CSV for a spreadsheet."""

import re
from collections import Counter
from typing import Any

import msgspec

from taisen.core import Phrase
from taisen.core.files import as_text_cell, write_csv
from taisen.producer.cards.checking.faults import KeyPath
from taisen.producer.cards.files.table.cells import CellWriter
from taisen.producer.cards.files.table.columns import DECK, WRITTEN
from taisen.producer.cards.forms.content import table_in
from taisen.producer.cards.pack import Draft
from taisen.producer.cards.schema import Singers, StarterDeck
from taisen.producer.cards.spelling import folded


def write_table(content: dict[str, Any], language: str) -> bytes:
    """Returns a row for each card, and below them one for each singer, each deck, and the pack itself."""
    draft = Draft(msgspec.json.encode(content))
    singers = {id_: draft.singers[id_] for id_ in table_in(content, "singers") if id_ in draft.singers}
    writer = CellWriter(language, _short_names(singers, language))
    decks = _short_names(draft.decks, language)

    def cells(entry: object, **keys: str) -> list[object]:
        whole = (entry if isinstance(entry, dict) else {}) | keys
        values = [(column.field, _value_at(whole, column.path)) for column in WRITTEN]
        return [_cell(value, "" if value is None else writer.write(field, value)) for field, value in values]

    headings = [column.heading for column in WRITTEN]
    headings += [Phrase("{place}: {cause}", place=DECK, cause=name) for name in decks.values()]
    rows: list[list[object]] = [[heading.say(language) for heading in headings]]
    for id_, card in table_in(content, "cards").items():
        rows.append([*cells(card, id=id_), *(draft.decks[deck].cards.get(id_, "") for deck in decks)])
    for section, type_ in ("singers", "profile"), ("decks", "deck"):
        rows += [cells(entry, id=id_, type=type_) for id_, entry in table_in(content, section).items()]
    rows.append(cells({"name": content.get("name")}, type="pack"))
    return write_csv(row + [""] * (len(headings) - len(row)) for row in rows)


def _cell(value: object, text: str) -> object:
    return value if type(value) is int else as_text_cell(text)


def _short_names(entries: Singers | dict[str, StarterDeck], language: str) -> dict[str, str]:
    """Returns each entry's name, or its id if the name could be misread inside a cell or as another's."""
    meanings = Counter(
        spelling
        for id_, entry in entries.items()
        for spelling in {id_, folded(entry.name.en), folded(entry.name.ja)}
    )
    names = {id_: entry.name.say(language) for id_, entry in entries.items()}
    return {
        id_: name if meanings[folded(name)] == 1 and re.fullmatch(r"\w[\w ・'!&.-]*", name) else id_
        for id_, name in names.items()
    }


def _value_at(value: Any, path: KeyPath) -> Any:
    for step in path:
        if isinstance(step, int):
            value = value[step] if isinstance(value, list) and step < len(value) else None
        else:
            value = value.get(step) if isinstance(value, dict) else None
    return value
