"""The pictures that cards name, from the host's folder of packs."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


class Pictures(StaticFiles):
    """`StaticFiles` follows no path and no link out of its folder."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if not (media_type := TYPES.get(Path(path).suffix.lower())):
            raise HTTPException(404)
        response = await super().get_response(path, scope)
        response.headers["content-type"] = media_type
        # Opened by itself, an SVG is a page: this one runs no script and does not belong to the site.
        response.headers["content-security-policy"] = "sandbox"
        return response
