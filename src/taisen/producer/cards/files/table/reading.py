"""Turns the rows of a table into a pack's content."""

import re
from copy import deepcopy
from itertools import count
from typing import Any

from taisen.core import InvalidInput, Phrase
from taisen.core.adapters.packs import ImportedPack
from taisen.core.invisible_characters import without_invisible
from taisen.producer.cards.constants import STAR_CLASS
from taisen.producer.cards.files.table.cells import CellReader, read_number
from taisen.producer.cards.files.table.columns import CARD, OTHER_ROWS
from taisen.producer.cards.files.table.rows import Row, Sheet, read_sheet
from taisen.producer.cards.forms.content import table_in
from taisen.producer.cards.forms.fields import Field
from taisen.producer.cards.schema import MAX_SINGERS
from taisen.producer.cards.spelling import folded


def read_table(text: str, content: dict[str, Any], language: str) -> ImportedPack:
    """Returns `content` with the table's cards. What else the table leaves out stays as it is."""
    return _Importer(read_sheet(text), content, language).run()


class _Entries:
    """The singers, cards or decks of a pack, which a table may call by id or by name."""

    def __init__(self, entries: dict[str, Any], prefix: str) -> None:
        self.by_id = dict[str, Any]()
        self._prefix, self._ids = prefix, dict[str, str]()
        for id_, entry in entries.items():
            self.put(id_, entry)

    def put(self, id_: str, entry: Any) -> None:
        self.by_id[id_] = entry
        self._ids = dict.fromkeys(_names(entry), id_) | self._ids

    def find(self, *names: str) -> str | None:
        found = (name if name in self.by_id else self._ids.get(name) for name in map(_plain, names))
        return next(filter(None, found), None)

    def new_id(self, name: str, taken: set[str]) -> str:
        """Makes an id from a name in Latin letters, or else from a number."""
        stem = re.sub("[^a-z0-9]+", "-", name).strip("-")[:34] if re.match("[a-z][ -~]*$", name) else ""
        ids = (f"{stem or self._prefix}-{n}" if n > 1 or not stem else stem for n in count(1))
        return next(id_ for id_ in ids if id_ not in self.by_id and id_ not in taken)


class _Importer:
    def __init__(self, sheet: Sheet, content: dict[str, Any], language: str) -> None:
        self._sheet, self._language = sheet, language
        self._name = content.get("name") or {language: Phrase("My pack").say(language)}
        self._singers = _Entries(deepcopy(table_in(content, "singers")), "singer")
        self._decks = _Entries(deepcopy(table_in(content, "decks")), "deck")
        self._old_cards, self._cards = _Entries(table_in(content, "cards"), "card"), _Entries({}, "card")
        self._reader = CellReader(self._singer_id)
        self._notes: list[Phrase] = []

    def run(self) -> ImportedPack:
        sheet, cards = self._sheet, []
        for row in sheet.rows:
            type_ = (
                self._reader.read(row.cells["type",][0].field, row.text("type")) if row.text("type") else ""
            )
            if type_ in OTHER_ROWS:
                self._read_other(type_, row)
            elif type_ in CARD.fields or (len(row.cells) > 2 and any(key == "name" for key, *_ in row.cells)):
                cards.append(row)
            else:
                self._note(row, Phrase("This row is no card, so it was skipped."))
        if not cards:
            raise InvalidInput("No row of this table is a card.")

        counts: dict[str, dict[str, Any]] = {name: {} for name in sheet.decks}
        given_ids = {_plain(row.text("id")) for row in cards} | {"none"}
        for row in cards:
            id_ = self._read_card(row, given_ids)
            for deck, cell in row.counts.items():
                if copies := read_number(cell):
                    counts[deck][id_] = copies
        self._take_removed_cards_out_of_decks()
        for name, deck_cards in counts.items():
            self._put_deck(name, deck_cards)
        content = {"name": self._name, "singers": self._singers.by_id, "cards": self._cards.by_id}
        return ImportedPack(content | {"decks": self._decks.by_id}, {}, [*sheet.notes, *self._notes])

    def _read_other(self, type_: str, row: Row) -> None:
        entry = self._entry(row)
        del entry["type"]
        if type_ == "pack":
            self._name = entry.get("name", self._name)
            return
        entries, names = self._singers if type_ == "profile" else self._decks, _names(entry)
        id_ = _plain(row.text("id")) or entries.find(*names) or entries.new_id(min(names, default=""), set())
        if type_ == "deck":
            entry["cards"] = table_in(entries.by_id.get(id_), "cards")
        entries.put(id_, entry | self._without_column(table_in(entries.by_id, id_)))

    def _read_card(self, row: Row, given_ids: set[str]) -> str:
        card = self._entry(row)
        if table := CARD.fields.get(card.get("type", "")):
            _complete(table, card)
        if isinstance(card.get("class"), int) and card["class"] >= STAR_CLASS:
            card.setdefault("promote", {})  # empty cells ask nothing of the singer who is promoted
        given, names = _plain(row.text("id")), _names(card)
        id_ = given or self._old_cards.find(*names)
        if not id_ or id_ in self._cards.by_id or (not given and id_ in given_ids):
            id_ = self._cards.new_id(given or min(names, default=""), given_ids | set(self._old_cards.by_id))
            if given:
                self._note(
                    row, Phrase("The id {id} is taken, so this card got {new}.", id=given[:60], new=id_)
                )
        old = table_in(self._old_cards.by_id, id_)
        self._cards.put(
            id_, card | self._without_column(old) if old.get("type") == card.get("type") else card
        )
        return id_

    def _without_column(self, old: dict[str, Any]) -> dict[str, Any]:
        """Returns what the table cannot change, such as the pictures in a table of numbers alone."""
        return {key: value for key, value in old.items() if key not in self._sheet.keys}

    def _entry(self, row: Row) -> dict[str, Any]:
        """Nests a row's values by the paths of their columns."""
        entry: dict[Any, Any] = {}
        for path, (column, text) in row.cells.items():
            if column.field.kind == "words" and path[-1] == column.field.key:
                has_own_column = (*path, self._language) in row.cells
                path = (*path, {"en": "ja", "ja": "en"}[self._language] if has_own_column else self._language)
            holder = entry
            for step in path[:-1]:
                holder = holder.setdefault(step, {})
            holder[path[-1]] = self._reader.read(column.field, text)
        entry.pop("id", None)
        for key, value in entry.items():
            if isinstance(value, dict) and isinstance(next(iter(value)), int):
                entry[key] = [value[index] for index in sorted(value)]
        return entry

    def _singer_id(self, name: str) -> str:
        """Adds a singer whom the pack lacks, as long as there is room. After that the name is a fault."""
        if id_ := self._singers.find(name):
            return id_
        if len(self._singers.by_id) >= MAX_SINGERS:
            return name
        self._singers.put(id_ := self._singers.new_id(_plain(name), set()), {"name": {self._language: name}})
        self._notes.append(Phrase("The singer “{name}” was added.", name=name[:60]))
        return id_

    def _take_removed_cards_out_of_decks(self) -> None:
        for deck in self._decks.by_id.values():
            for id_ in self._old_cards.by_id.keys() - self._cards.by_id.keys():
                table_in(deck, "cards").pop(id_, None)

    def _put_deck(self, name: str, cards: dict[str, Any]) -> None:
        id_ = self._decks.find(name) or self._decks.new_id(_plain(name), set())
        deck = table_in(self._decks.by_id, id_) or {"name": {self._language: name}}
        self._decks.put(id_, deck | {"cards": cards})

    def _note(self, row: Row, cause: Phrase) -> None:
        self._notes.append(Phrase("Line {number}: {cause}", number=row.number, cause=cause))


def _complete(table: Field, values: dict[str, Any]) -> None:
    """Reads an empty cell as an empty list where a list is required."""
    for key, field in table.fields.items():
        if field.kind == "list" and field.required:
            values.setdefault(key, [])
        elif field.kind == "list" and field.each.kind == "group":
            for item in values.get(key, ()):
                _complete(field.each, item)


def _names(entry: object) -> list[str]:
    return [_plain(name) for name in table_in(entry, "name").values() if isinstance(name, str)]


def _plain(text: str) -> str:
    return folded(without_invisible(text))
