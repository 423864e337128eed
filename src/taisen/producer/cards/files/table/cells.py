"""Writes a value as the text of one cell, and reads it back.

Text that cannot be read is kept as it is, so that the pack's check reports it at its card and key.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from taisen.core import Phrase
from taisen.producer.cards.files.table.columns import comparable, spellings
from taisen.producer.cards.forms.fields import Field
from taisen.producer.cards.forms.labels import KEYS

YES, NO = Phrase("Yes"), Phrase("No")
_SWITCH = dict.fromkeys(spellings("true", YES) | {"1", "y"}, True)
_SWITCH |= dict.fromkeys(spellings("false", NO) | {"0", "n"}, False)

# “1.900” is left alone, since it means 1,900 in one country and 1.9 in another.
_NUMBER = re.compile(r"[¥$\\]?\s?([-+]?(?:\d{1,3}(?:[, ']\d{3}){1,2}|\d{1,9}))(?:[.,]00?)?\s?円?")
_EFFECT = re.compile(r"(?P<verb>(?:[^-+\d(]|-(?=[a-z]))++)(?P<number>[^(]*)(?:\((?P<options>.*)\))?")


class CellWriter:
    def __init__(self, language: str, singer_names: dict[str, str]) -> None:
        self._language, self._singer_names = language, singer_names

    def write(self, field: Field, value: Any) -> str:
        if field.kind == "list" and isinstance(value, list):
            return "; ".join(self._effect(field.each, effect) for effect in value)
        if isinstance(value, bool):
            return (YES if value else NO).say(self._language)
        if field.kind == "choice" and str(value) in field.choices:
            return field.choices[value].say(self._language)
        if field.kind == "singer":
            return self._singer_names.get(str(value), str(value))
        return str(value)

    def _effect(self, verbs: Field, effect: Any) -> str:
        """Writes an effect as `Popularity 4 (Who: The rival, Only if: You went second)`."""
        if not isinstance(effect, dict):
            return str(effect)
        tag = str(effect.get(verbs.tag))
        if (verb := verbs.fields.get(tag)) is None:
            return tag
        words, options = [verb.label.say(self._language)], []
        for key, field in verb.fields.items():
            if key in effect and field is _main_number(verb):
                words.append(str(effect[key]))
            elif key in effect:
                options.append(f"{field.label.say(self._language)}: {self.write(field, effect[key])}")
        return " ".join([*words, f"({', '.join(options)})"] if options else words)


class CellReader:
    def __init__(self, singer_id: Callable[[str], str]) -> None:
        self._singer_id = singer_id

    def read(self, field: Field, text: str) -> Any:
        match field.kind:
            case "number":
                return read_number(text)
            case "switch":
                return _SWITCH.get(comparable(text), text)
            case "choice":
                return _choose(field.choices, text)
            case "singer":
                return self._singer_id(text)
            case "list":
                effects = map(str.strip, re.split("[;\n]+", _half_width(text), maxsplit=2 * field.max))
                return [self._effect(field.each, effect) for effect in effects if effect]
        return text

    def _effect(self, verbs: Field, text: str) -> dict[str, Any]:
        parts = _EFFECT.fullmatch(text)
        verb = parts and verbs.fields.get(_choose(verbs.choices, parts["verb"]))
        if not (parts and verb):
            return {verbs.tag: text}
        effect: dict[str, Any] = {verbs.tag: verb.key}
        if number := parts["number"].strip():
            main = _main_number(verb)
            effect[main.key if main else "amount"] = read_number(number)
        labels = {key: field.label for key, field in verb.fields.items()}
        for option in filter(
            str.strip, re.split(r"[,、](?!\d{3})", parts["options"] or "", maxsplit=len(labels))
        ):
            name, _, value = map(str.strip, option.replace("=", ":", 1).partition(":"))
            key = _choose(labels, name)
            effect[key] = self.read(verb.fields[key], value) if key in labels else value
        return effect


def read_number(text: str) -> int | str:
    number = _NUMBER.fullmatch(_half_width(text))
    return int(re.sub("[, ']", "", number[1])) if number else text


def _half_width(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("−", "-")


def _main_number(verb: Field) -> Field | None:
    """Returns the field whose number is written right after the verb."""
    return next((field for field in verb.fields.values() if field.kind == "number"), None)


def _choose(labels: dict[str, Phrase], text: str) -> str:
    """Returns the key that the text spells or names, or else the text."""
    return _keys_by_spelling(tuple(labels.items())).get(comparable(text), text)


@lru_cache(maxsize=128)
def _keys_by_spelling(labels: tuple[tuple[str, Phrase], ...]) -> dict[str, str]:
    # A value may also go by the label of the key of the same name, as a singer card goes by “Singer”.
    by_key = {each: key for key, _ in labels if key in KEYS for each in spellings(key, KEYS[key])}
    return by_key | {each: key for key, label in labels for each in spellings(key, label)}
