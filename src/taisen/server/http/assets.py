"""Serves scripts, styles and pictures under a path that holds a hash of their contents.

A browser may therefore cache them for good. Each script and style sheet is sent with all that it imports.
"""

import gzip
import hashlib
import json
import mimetypes
import re
from functools import cache
from pathlib import Path

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.types import Scope

from taisen.core.translation import LANGUAGES, translations
from taisen.server.http import bundles

STATIC = Path(__file__).parents[2] / "web" / "static"

# Windows reads this from its registry, where other programs often leave a wrong one.
mimetypes.add_type("image/svg+xml", ".svg")


@cache
def _sources() -> dict[str, str]:
    """Returns every script and style sheet by its path, with a script for each language's translations."""
    sources = {
        path.relative_to(STATIC).as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in (".js", ".css")
    }
    strings = set(re.findall(r'(?="([^"\n]*)")', "\n".join(sources.values())))
    for language in LANGUAGES:
        used = {english: text for english, text in translations(language).items() if english in strings}
        sources[f"{language}.js"] = (
            'import { translations } from "./site/i18n.js";\n'
            f"Object.assign(translations, {json.dumps(used, ensure_ascii=False)});"
        )
    return sources


def _content_hash() -> str:
    digest = hashlib.sha256(Path(bundles.__file__).read_bytes())
    digest.update("".join(_sources().values()).encode())
    for path in sorted(STATIC.rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


ADDRESS = f"assets/{_content_hash()}"


@cache
def _gzipped_bundle(path: str) -> bytes:
    bundle = bundles.bundle_script if path.endswith(".js") else bundles.bundle_styles
    return gzip.compress(bundle(path, _sources().__getitem__).encode())


class Assets(StaticFiles):
    """Serves any version: during an upgrade, a page may come from one node and its files from another."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC)

    async def get_response(self, path: str, scope: Scope) -> Response:
        name = Path(path).as_posix()
        if name not in _sources():
            return await super().get_response(path, scope)
        content, media_type = _gzipped_bundle(name), "text/javascript" if name.endswith(".js") else "text/css"
        if "gzip" not in Headers(scope=scope).get("accept-encoding", ""):
            return Response(gzip.decompress(content), media_type=media_type)
        headers = {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(content, media_type=media_type, headers=headers)
