"""The games' own view types, for the OpenAPI document. The server itself treats a view as any object."""

from typing import Any

import msgspec

from taisen import catalog


def describe_views(document: dict[str, Any]) -> None:
    """Give each `view` in the document's schemas the choice of the games' view types."""
    kinds = [spec.view for spec in catalog.GAMES.values()]
    views, parts = msgspec.json.schema_components(kinds, ref_template="#/components/schemas/{name}")
    schemas = document["components"]["schemas"]
    for schema in schemas.values():
        if view := schema.get("properties", {}).get("view"):
            view["anyOf"] = [
                *views,
                *(choice for choice in view.get("anyOf", ()) if choice == {"type": "null"}),
            ]
    schemas |= parts
