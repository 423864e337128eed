"""Renders a page for a visitor, and renews the visitor's cookies."""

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


async def game_page(visitor: Visitor, template: str, game: Game[Any], /, **context: object) -> Response:
    description = await visitor.library.describe(game, visitor.language)
    return page(visitor, template, game=game, description=description, **context)


async def paced_game_page(visitor: Visitor, template: str, game: Game[Any], /, **context: object) -> Response:
    """Like `game_page`, for one that all the players of a tournament open at the same moment."""
    description = await visitor.library.describe(game, visitor.language)
    return await visitor.node.pages.run(
        lambda: page(visitor, template, game=game, description=description, **context)
    )
