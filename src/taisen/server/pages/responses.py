"""Renders a page for a visitor, and renews the visitor's cookies."""

from functools import lru_cache
from typing import Any

from fastapi import Response

from taisen import catalog
from taisen.core import Game
from taisen.core.spec import GameSpec
from taisen.core.translation import LANGUAGES
from taisen.server.errors import no_such_address
from taisen.server.http.rendering import render
from taisen.server.http.visitor import LANGUAGE_COOKIE, TOKEN_COOKIE, Visitor
from taisen.server.store import players


def page(
    visitor: Visitor, template: str, /, game: Game[Any] | GameSpec[Any] | None = None, **context: object
) -> Response:
    if game and not catalog.find(game.name).has_pages:
        raise no_such_address()
    response = render(visitor.connection, template, home=visitor.shareable_home, game=game, **context)
    visitor.set_cookie(response, TOKEN_COOKIE, visitor.cookie or players.new_token())
    if visitor.connection.query_params.get("lang") in LANGUAGES:
        visitor.set_cookie(response, LANGUAGE_COOKIE, visitor.language)
    return response


def game_page(visitor: Visitor, template: str, game: Game[Any], /, **context: object) -> Response:
    return page(visitor, template, game=game, description=_description(game, visitor.language), **context)


@lru_cache(maxsize=16)
def _description(game: Game[Any], language: str) -> dict[str, Any]:
    """Wording a pack is most of a page's work, and all the matches with one ruleset share their game."""
    return game.describe(language)
