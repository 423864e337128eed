"""Renders templates in the reader's language."""

from datetime import UTC, datetime
from functools import cache, lru_cache

import jinja2
import segno
from fastapi import Response
from fastapi.responses import HTMLResponse
from markdown_it import MarkdownIt
from markupsafe import Markup
from starlette.requests import HTTPConnection

from taisen.catalog import GAMES
from taisen.core import Phrase
from taisen.play.career.content import campaign
from taisen.server.http import assets
from taisen.server.http.visitor import language_of
from taisen.server.messages import encode
from taisen.server.settings import is_loopback


def render(
    connection: HTTPConnection, template: str, status: int = 200, /, **context: object
) -> HTMLResponse:
    settings = connection.scope["node"].settings
    here = connection.scope["path"].removeprefix(settings.prefix).lstrip("/")
    page = _templates(language_of(connection)).get_template(template)
    html = page.render(context, settings=settings, here=here, query=connection.query_params)
    return HTMLResponse(html.encode(errors="replace"), status)


@lru_cache(maxsize=256)  # both players of a match, and all of a tournament, are shown the same
def qr_code(url: str) -> Markup:
    return Markup(
        segno.make_qr(url, error="m").svg_inline(omitsize=True, border=2, light="#fff", svgclass="qr")
    )


@cache
def rule_book(game: str, language: str) -> Markup:
    """A game's rules, from Markdown that also reads well in the repository, pictures included."""
    source = (assets.STATIC / game / f"rules.{language}.md").read_text(encoding="utf-8")
    html = MarkdownIt().enable("table").render(source)
    return Markup(html.replace('<img src="', f'<img loading="lazy" src="{assets.ADDRESS}/{game}/'))


def _utc(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


@cache
def _templates(language: str) -> jinja2.Environment:
    def translate(template: str, /, **values: object) -> str:
        return Phrase(template, **values).say(language)

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(assets.STATIC.with_name("templates")),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    environment.globals.update(
        _=translate,
        language=language,
        games={name: spec for name, spec in GAMES.items() if spec.has_pages},
        specs=GAMES,
        campaign=campaign().describe(language),
        utc=_utc,
        is_loopback=is_loopback,
        qr_code=qr_code,
        rule_book=rule_book,
        assets=assets.ADDRESS,
    )
    return environment


def json_response(content: object) -> Response:
    return Response(encode(content), media_type="application/json")
