"""Checks each value of a pack against its field, and goes on after a fault, which msgspec does not."""

import re
from collections.abc import Iterable
from itertools import chain, islice
from typing import Any

from taisen.core import Phrase
from taisen.core.translation import LANGUAGES
from taisen.producer.cards.checking.faults import Fault, Joined, KeyPath, with_suggestion
from taisen.producer.cards.forms.fields import Field
from taisen.producer.cards.schema import ID, Name

MAX_FAULTS = 1_000
USE_SLASHES = Phrase("Write the image's path with / between folders, not with a backslash.")
_MAX_LISTED_CHOICES = 8


class ShapeChecker:
    """Collects faults, and puts a stand-in for each faulty value, so that the rest can still be read."""

    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.replaced: set[KeyPath] = set()

    def check(self, field: Field, value: Any, path: KeyPath) -> Any:
        """Returns a value that fits the field, or `None` for an optional one that is to be left out."""
        if value is None:
            return self._refuse(field, path, Phrase("Fill this in.")) if field.required else None
        if field.kind == "words" and isinstance(value, str):
            value = {LANGUAGES[0]: value}
        if field.or_single and isinstance(value, dict):
            return self.check(field.each, value, path)
        if cause := _wrong_value(field, value):
            return self._refuse(field, path, cause)
        match field.kind:
            case "words":
                return self._words(field, value, path)
            case "group" | "focus":
                return self._table(field, value, path)
            case "variant":
                return self._variant(field, value, path)
            case "list":
                items = self._within_limit(field, value, path)
                return [self.check(field.each, item, (*path, n)) for n, item in enumerate(items)]
            case "entries":
                return {
                    id_: self._entry(field, id_, value[id_], path)
                    for id_ in self._within_limit(field, value, path)
                }
            case "counts":
                return {id_: self.check(field.each, n, (*path, id_)) for id_, n in value.items()}
        return value

    def _report(self, path: KeyPath, cause: Phrase) -> None:
        if len(self.faults) < MAX_FAULTS:
            self.faults.append(Fault(path, cause))

    def _refuse(self, field: Field, path: KeyPath, cause: Phrase) -> Any:
        self._report(path, cause)
        self.replaced.add(path)
        return _stand_in(field, path) if field.required else None

    def _within_limit(self, field: Field, items: Any, path: KeyPath) -> Iterable[Any]:
        if len(items) > field.max:
            self._report(path, Phrase("There may be at most {most}, not {n}.", most=field.max, n=len(items)))
        return islice(items, field.max)

    def _entry(self, field: Field, id_: str, entry: Any, path: KeyPath) -> Any:
        if not re.fullmatch(ID, id_):
            self._report((*path, id_), Phrase("An id is 1 to 40 lower-case letters, digits and hyphens."))
        return self.check(field.each, entry, (*path, id_))

    def _words(self, field: Field, words: dict[str, Any], path: KeyPath) -> Any:
        self._unknown_keys(words, LANGUAGES, path)
        texts = {language: words[language] for language in LANGUAGES if words.get(language) is not None}
        if not all(isinstance(text, str) for text in texts.values()):
            return self._refuse(field, path, Phrase("Write text here, in quotes."))
        if (longest := max(map(len, texts.values()), default=0)) > field.max:
            self._report(path, Phrase("Write at most {most} characters, not {n}.", most=field.max, n=longest))
        if field.struct is Name and not any(text.strip() for text in texts.values()):
            return self._refuse(field, path, Phrase("Fill this in.")) if field.required else None
        return {language: text[: field.max] for language, text in texts.items()}

    def _table(self, field: Field, table: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        self._unknown_keys(table, field.fields, path)
        checked = {key: self.check(each, table.get(key), (*path, key)) for key, each in field.fields.items()}
        return {key: value for key, value in checked.items() if value is not None}

    def _variant(self, field: Field, table: dict[str, Any], path: KeyPath) -> dict[str, Any]:
        rest = {key: value for key, value in table.items() if key != field.tag}
        tag = self.check(next(field.children()), table.get(field.tag), (*path, field.tag))
        if tag == table.get(field.tag):
            return {field.tag: tag, **self._table(field.fields[tag], rest, path)}
        # Without the tag nothing can be said of the other keys, so the likeliest table is read in silence.
        self.replaced.add(path)
        tag = max(field.fields, key=lambda tag: len(rest.keys() & field.fields[tag].fields))
        return {field.tag: tag, **ShapeChecker()._table(field.fields[tag], rest, path)}

    def _unknown_keys(self, table: dict[str, Any], known: Iterable[str], path: KeyPath) -> None:
        unknown = (key for key in table if key not in known)
        for key in islice(unknown, MAX_FAULTS - len(self.faults)):
            cause = Phrase("There is no key “{name}” here.", name=key[:60])
            self._report((*path, key), with_suggestion(cause, key, known))


def _wrong_value(field: Field, value: Any) -> Phrase | None:
    """Says what is wrong with a value itself, without looking at what it holds."""
    match field.kind:
        case "number":
            if type(value) is not int or not field.min <= value <= field.max:
                return Phrase("Write a whole number from {low:,} to {high:,}.", low=field.min, high=field.max)
        case "switch":
            if not isinstance(value, bool):
                return Phrase("Write true or false.")
        case "choice":
            if not isinstance(value, str) or value not in field.choices:
                return _no_such_choice(field, str(value)[:60])
        case "singer":
            if not isinstance(value, str):
                return Phrase("Write text here, in quotes.")
        case "colour":
            if not _matches(field, value):
                return Phrase("Write a colour such as #ff5a5f.")
        case "picture":
            if isinstance(value, str) and "\\" in value:
                return USE_SLASHES
            if not _matches(field, value):
                return Phrase("Write the path of a picture inside the pack's folder, such as art/ao.png.")
        case "list":
            if not isinstance(value, list):
                return Phrase("Write a list here, in square brackets.")
        case "words" if not isinstance(value, dict):
            return Phrase("Write text here, in quotes.")
        case _ if not isinstance(value, dict):
            return Phrase("Write keys with their values here, in curly brackets.")
    return None


def _matches(field: Field, value: Any) -> bool:
    return isinstance(value, str) and len(value) <= field.max and bool(re.search(field.pattern, value))


def _no_such_choice(field: Field, typed: str) -> Phrase:
    cause = Phrase("“{name}” is not one of the choices.", name=typed)
    if len(field.choices) > _MAX_LISTED_CHOICES:
        labels = (label.say(language) for label in field.choices.values() for language in LANGUAGES)
        return with_suggestion(cause, typed, chain(field.choices, labels))
    choices = (
        Phrase("{label} ({value})", label=label, value=value) for value, label in field.choices.items()
    )
    return Phrase("{cause} Choose from: {names}.", cause=cause, names=Joined(choices, ", "))


def _stand_in(field: Field, path: KeyPath) -> Any:
    match field.kind:
        case "number":
            return max(field.min, 0)
        case "words":  # an entry without a name goes by its id
            return {LANGUAGES[0]: str(path[1])[: field.max] if len(path) > 1 else "?"}
        case "choice":
            return next(iter(field.choices))
        case "singer":
            return "?"
    return ShapeChecker().check(field, [] if field.kind == "list" else {}, path)
