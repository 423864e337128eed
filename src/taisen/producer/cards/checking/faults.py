"""A fault of a pack, and the words that say where it is."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cached_property
from typing import Any, NamedTuple

from taisen.core import Phrase
from taisen.producer.cards.forms.fields import PACK, Field

KeyPath = tuple[str | int, ...]
"""The keys and list indexes that lead from the top of a pack to a value."""


class Fault(NamedTuple):
    path: KeyPath
    cause: Phrase


class Joined:
    """Phrases that are said together, with a separator between them."""

    def __init__(self, parts: Iterable[Phrase], separator: str) -> None:
        self._parts, self._separator = list(parts), separator

    def say(self, language: str) -> str:
        return self._separator.join(part.say(language) for part in self._parts)


class _Suggestion:
    """Looks for the name only when it is said, since a file may have far more faults than are ever shown."""

    def __init__(self, cause: Phrase, typed: str, known: Iterable[str]) -> None:
        self._cause, self._typed, self._known = cause, typed, known

    @cached_property
    def _phrase(self) -> Phrase:
        for name in get_close_matches(self._typed[:60].lower(), list(self._known), n=1):
            return Phrase("{cause} Did you mean “{name}”?", cause=self._cause, name=name)
        return self._cause

    def say(self, language: str) -> str:
        return self._phrase.say(language)


def with_suggestion(cause: Phrase, typed: str, known: Iterable[str]) -> Phrase:
    """Adds the known name that is nearest to what was typed, if any is near."""
    return Phrase("{faults}", faults=_Suggestion(cause, typed, known))


def sentence(fault: Fault, sections: Mapping[str, Mapping[str, Any]]) -> Phrase:
    """Says where a fault is, both in the editor's words and as a file's key, and what is wrong."""
    key = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:60]}" for step in fault.path)
    return Phrase(
        "{place}, at {key}: {cause}", place=place_of(fault.path, sections), key=key[1:], cause=fault.cause
    )


def place_of(path: KeyPath, sections: Mapping[str, Mapping[str, Any]]) -> Phrase:
    """Says where a path leads. `sections` holds the singers, cards and decks, for their names."""
    place = PACK.label
    field: Field | None = PACK
    if len(path) > 1 and (section := str(path[0])) in sections:
        place = _entry(section, sections[section][str(path[1])].name)
        field, path = PACK.fields[section].each, path[2:]
    for step in path:
        if isinstance(step, int):
            place = Phrase("{place} {n}", place=place, n=step + 1)
        elif field := _child(field, step):
            place = Phrase("{whole}, {part}", whole=place, part=field.label)
    return place


def _entry(section: str, name: object) -> Phrase:
    if section == "singers":
        return Phrase("Singer “{name}”", name=name)
    return Phrase("Card “{name}”", name=name) if section == "cards" else Phrase("Deck “{name}”", name=name)


def _child(field: Field | None, key: str) -> Field | None:
    children = (field.item or field).children() if field else ()
    return next((child for child in children if child.key == key), None)
