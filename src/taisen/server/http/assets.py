"""Serves scripts, styles and pictures under a path that holds a hash of their contents.

A browser may therefore cache them for good, and a second page costs one request instead of fifty.
"""

import hashlib
import json
import mimetypes
from pathlib import Path
from typing import Literal

from fastapi import APIRouter, Response
from fastapi.staticfiles import StaticFiles

from taisen.core.translation import LANGUAGES, translations

STATIC = Path(__file__).parents[2] / "web" / "static"

# Windows reads these from its registry, where other programs often leave wrong ones.
for extension, media_type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(media_type, extension)


def _translation_script(language: str) -> str:
    entries = json.dumps(translations(language), ensure_ascii=False)
    return f'import {{ translations }} from "./site/i18n.js";\nObject.assign(translations, {entries});'


def _content_hash() -> str:
    digest = hashlib.sha256("".join(map(_translation_script, LANGUAGES)).encode())
    for path in sorted(STATIC.rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:10]


ADDRESS = f"assets/{_content_hash()}"
router = APIRouter(include_in_schema=False)
files = StaticFiles(directory=STATIC)


# Any version is served, since during an upgrade a page may come from one node and its files from another.
@router.get("/assets/{version}/{language}.js")
async def translation_script(language: Literal["ja"]) -> Response:
    return Response(_translation_script(language), media_type="text/javascript")
