"""The fields of a pack as the editor's page needs them."""

from typing import Any, get_args

import msgspec

from taisen.producer.cards.deck_rules import COPIES
from taisen.producer.cards.effects import Place
from taisen.producer.cards.forms.fields import PACK, Field
from taisen.producer.cards.forms.labels import HELP

_PLACES: dict[str, Place] = {place: place for place in get_args(Place)}
_ORDINARY_PRICE = 1_000


def describe_form(language: str) -> dict[str, Any]:
    return _describe(PACK, language, "event")


def _describe(field: Field, language: str, place: Place) -> dict[str, Any]:
    """`place` is where the effects inside the field would stand."""
    place = _PLACES.get(field.key, place)
    described = {
        "kind": field.kind,
        "key": field.key,
        "label": field.label.say(language),
        "required": field.required,
    }
    if field.key in HELP:
        described["help"] = HELP[field.key].say(language)
    if field.default is not None:
        described["default"] = field.default
    match field.kind:
        case "number":
            described |= {"min": field.min, "max": field.max}
            if field.required:
                described["default"] = _starting_value(field)
        case "words":
            described["max"] = field.max
        case "counts":
            described["max"] = COPIES
        case "choice":
            described["choices"] = [
                {"value": value, "label": label.say(language)} for value, label in field.choices.items()
            ]
        case "group" | "focus":
            described["fields"] = [_describe(each, language, place) for each in field.fields.values()]
        case "list" | "entries":
            described |= {"max": field.max, "item": _describe(field.each, language, place)}
        case "variant":
            tables = [table for table in field.fields.values() if field.tag != "do" or _fits(table, place)]
            described |= {"tag": field.tag, "variants": [_describe(each, language, place) for each in tables]}
    return described


def _starting_value(number: Field) -> int:
    """Returns a value that makes a sensible card. Only sums of money can be higher than the price."""
    if number.max > _ORDINARY_PRICE:
        return _ORDINARY_PRICE
    return 10 if number.key == "voice" else 1


def _fits(verb: Field, place: Place) -> bool:
    required = {key: _starting_value(field) for key, field in verb.fields.items() if field.required}
    return not msgspec.convert(required, verb.struct).misfit(place)
