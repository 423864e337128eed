"""Adds the games' view types to the OpenAPI document. The routes declare a view as any object."""

from typing import Any

import msgspec

from taisen import catalog


def describe_views(document: dict[str, Any]) -> None:
    """Declares each `view` in the document's schemas as one of the games' view types."""
    view_types = [spec.view for spec in catalog.GAMES.values()]
    views, components = msgspec.json.schema_components(view_types, ref_template="#/components/schemas/{name}")
    schemas = document["components"]["schemas"]
    for schema in schemas.values():
        if view := schema.get("properties", {}).get("view"):
            view["anyOf"] = [
                *views,
                *(choice for choice in view.get("anyOf", ()) if choice == {"type": "null"}),
            ]
    schemas |= components
