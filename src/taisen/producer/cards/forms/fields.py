"""Derives a tree of fields from the types that read packs."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct, inspect
from msgspec.structs import replace

from taisen.core import Phrase
from taisen.producer.cards.effects import Effect
from taisen.producer.cards.forms.labels import KEYS, VALUES
from taisen.producer.cards.schema import Focus, Name
from taisen.producer.cards.types import PackFile

Kind = Literal[
    "number", "words", "choice", "switch", "colour", "singer", "picture", "focus", "counts", "group", "list",
    "entries", "variant",
]  # fmt: skip
_TEXT_KINDS: dict[str, Kind] = {"colour": "colour", "singer": "singer", "image": "picture"}


class Field(Struct, frozen=True, kw_only=True):
    """One key of a pack, and what it may hold."""

    kind: Kind = "group"
    key: str
    label: Phrase
    required: bool = True
    default: Any = None
    min: int = 0
    max: int = 0
    """The highest number, or the most characters or items."""
    pattern: str = ""
    choices: dict[str, Phrase] = {}
    """The labels of a choice's values, or of a variant's tags."""
    fields: dict[str, "Field"] = {}
    """The keys of a table, or a variant's tables by their tag."""
    tag: str = ""
    """The key that tells a variant's tables apart."""
    item: "Field | None" = None
    or_single: bool = False
    """Whether a list of one item may be written as that item."""
    struct: Any = None

    @property
    def each(self) -> "Field":
        """The field of each item of a list, or of each entry."""
        assert self.item
        return self.item

    def children(self) -> Iterator["Field"]:
        """Yields the keys of a table. For a variant, these are its tag and the keys of all its tables."""
        if self.kind != "variant":
            yield from self.fields.values()
            return
        yield Field(kind="choice", key=self.tag, label=KEYS[self.tag], choices=self.choices)
        for table in self.fields.values():
            yield from table.fields.values()


def _derive(type_: inspect.Type, field: Field) -> Field:
    """Completes a field that has only its key and label."""
    match type_:
        case inspect.IntType():
            return replace(field, kind="number", min=type_.ge, max=type_.le)
        case inspect.BoolType():
            return replace(field, kind="switch")
        case inspect.StrType():
            return replace(field, kind=_TEXT_KINDS[field.key], max=type_.max_length, pattern=type_.pattern)
        case inspect.LiteralType():
            labels = [(value, label) for value, label in VALUES[field.key].items() if value in type_.values]
            return replace(field, kind="choice", choices=dict(labels))
        case inspect.VarTupleType():
            return replace(field, kind="list", max=type_.max_length, item=_item(type_.item_type, field))
        case inspect.DictType(value_type=inspect.IntType()):
            return replace(field, kind="counts", item=_item(type_.value_type, field))
        case inspect.DictType():
            return replace(field, kind="entries", max=type_.max_length, item=_item(type_.value_type, field))
        case inspect.StructType():
            return _table(type_, field)
        case inspect.UnionType():
            return _union([each for each in type_.types if not isinstance(each, inspect.NoneType)], field)
        case inspect.Metadata():
            return _derive(type_.type, field)
    raise TypeError(f"No kind of field holds {type_}")


def _item(type_: inspect.Type, holder: Field) -> Field:
    return _derive(type_, Field(key="", label=holder.label))


def _table(type_: Any, field: Field) -> Field:
    if issubclass(type_.cls, Name):
        return replace(field, kind="words", max=type_.fields[0].type.max_length, struct=type_.cls)
    fields = {}
    # A subclass's own keys come after those that it inherits, but a form should start with what is required.
    for each in sorted(type_.fields, key=lambda each: not each.required):
        key = each.encode_name
        fields[key] = _derive(
            each.type,
            Field(
                key=key,
                label=KEYS.get(f"{type_.cls.__name__}.{key}") or KEYS[key],
                required=each.required,
                default=each.default if isinstance(each.default, int | str) else None,
            ),
        )
    return replace(field, kind="focus" if type_.cls is Focus else "group", fields=fields, struct=type_.cls)


def _union(types: list[Any], field: Field) -> Field:
    if len(types) == 1:
        return _derive(types[0], field)
    if lists := [each for each in types if isinstance(each, inspect.VarTupleType)]:
        return replace(_derive(lists[0], field), or_single=True)
    tag = types[0].tag_field
    labels = {
        each.tag: each.cls.label if issubclass(each.cls, Effect) else VALUES[tag][each.tag] for each in types
    }
    tables = {each.tag: _table(each, Field(key=each.tag, label=labels[each.tag])) for each in types}
    return replace(field, kind="variant", tag=tag, choices=labels, fields=tables)


PACK = _derive(inspect.type_info(PackFile), Field(key="", label=Phrase("Pack")))
