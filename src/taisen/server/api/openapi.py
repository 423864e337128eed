"""Adds the games' view and event types to the OpenAPI document. The routes declare both as any object."""

from typing import Any, get_args

import msgspec

from taisen import catalog


def describe_games(document: dict[str, Any]) -> None:
    """Declares each `view` and each item of `events` in the document's schemas as one of the games' types."""
    specs = catalog.GAMES.values()
    view_types = [spec.view for spec in specs]
    # msgspec cannot describe a union of typed dictionaries, only each of them.
    event_types = [type_ for spec in specs for type_ in get_args(spec.event) or [spec.event or dict]]
    described, components = msgspec.json.schema_components(
        view_types + event_types, ref_template="#/components/schemas/{name}"
    )
    views, events = described[: len(specs)], described[len(specs) :]
    schemas = document["components"]["schemas"]
    for schema in schemas.values():
        properties = schema.get("properties", {})
        if view := properties.get("view"):
            nullable = [choice for choice in view.get("anyOf", ()) if choice == {"type": "null"}]
            view["anyOf"] = [*views, *nullable]
        if "events" in properties:
            properties["events"]["items"] = {"anyOf": list(events)}
    schemas |= components
