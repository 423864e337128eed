"""Brings a pack's content, however faulty, into the one form that the editor works on."""

from typing import Any

from taisen.producer.cards.forms.fields import PACK, Field


def normalize(content: dict[str, Any], language: str) -> dict[str, Any]:
    """Drops nulls, files plain text under `language`, and turns a single ability into a list of one."""
    normalized: dict[str, Any] = _normalize(PACK, content, language)
    return normalized


def table_in(value: object, key: str) -> dict[str, Any]:
    """Returns the table under a key, or an empty one if faulty content has something else there."""
    found = value.get(key) if isinstance(value, dict) else None
    return found if isinstance(found, dict) else {}


def _normalize(field: Field | None, value: Any, language: str) -> Any:
    kind = field.kind if field else None
    if kind == "words" and isinstance(value, str):
        return {language: value}
    if field and field.or_single and isinstance(value, dict):
        value = [value]
    item = field.item if field else None
    if isinstance(value, list):
        return [_normalize(item, each, language) for each in value if each is not None]
    if isinstance(value, dict):
        children = {child.key: child for child in field.children()} if field else {}
        return {
            key: _normalize(children.get(key, item), each, language)
            for key, each in value.items()
            if each is not None
        }
    return value
