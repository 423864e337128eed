"""Serves the pictures of cards from the database and from the host's folder of packs."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from taisen.core.adapters.packs import MEDIA_TYPES, STORED_PATH
from taisen.server.store.library import pictures


class Pictures(StaticFiles):
    """Serves pictures and no other files. `StaticFiles` refuses paths and links that leave the folder."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if not (media_type := MEDIA_TYPES.get(Path(path).suffix.lower())):
            raise HTTPException(404)
        response = await _stored(path, scope) or await super().get_response(path, scope)
        response.headers["content-type"] = media_type
        # An SVG that is opened by itself is a page, which must not run scripts in the site's origin.
        response.headers["content-security-policy"] = "sandbox"
        return response


async def _stored(path: str, scope: Scope) -> Response | None:
    path = Path(path).as_posix()
    if scope["method"] not in ("GET", "HEAD") or not STORED_PATH.fullmatch(path):
        return None
    found = await scope["node"].database.read(pictures.read, [path])
    return Response(found[path]) if found else None
