"""Renders a page for a visitor, and renews the visitor's cookies."""

from typing import Any

from fastapi import Response

from taisen.core import Game
from taisen.core.translation import LANGUAGES
from taisen.server.http.rendering import render
from taisen.server.http.visitor import LANGUAGE_COOKIE, TOKEN_COOKIE, Visitor
from taisen.server.store import players


def page(visitor: Visitor, template: str, /, **context: object) -> Response:
    response = render(visitor.connection, template, home=visitor.shareable_home, **context)
    visitor.set_cookie(response, TOKEN_COOKIE, visitor.cookie or players.new_token())
    if visitor.connection.query_params.get("lang") in LANGUAGES:
        visitor.set_cookie(response, LANGUAGE_COOKIE, visitor.language)
    return response


def game_page(visitor: Visitor, template: str, game: Game[Any], /, **context: object) -> Response:
    return page(visitor, template, game=game, description=game.describe(visitor.language), **context)
