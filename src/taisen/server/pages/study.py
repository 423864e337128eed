"""The study board's page, and the strategy guide whose positions open in it."""

import re
from collections.abc import Mapping
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Query, Response

from taisen import catalog
from taisen.core import Game, State
from taisen.server import lessons
from taisen.server.api.advice import reviewable_match
from taisen.server.api.learning.study import study_of
from taisen.server.errors import no_such_address, no_such_match
from taisen.server.http.visitor import ID, CurrentVisitor, Id
from taisen.server.pages.new_match import design_choices
from taisen.server.pages.responses import game_page, page

router = APIRouter(include_in_schema=False)


@router.get("/study/{name}")
async def study_page(
    name: Id,
    visitor: CurrentVisitor,
    moves: str = "",
    ply: Annotated[int | None, Query(ge=0)] = None,
    match: Annotated[str | None, Query(pattern=ID)] = None,
) -> Response:
    """Opens a finished `match`, or `moves` under the query's options, with `ply` moves on the board."""
    study = study_of(name)
    if match:
        state = (await reviewable_match(match, visitor))[0].state
        if state.game.name != name:
            raise no_such_match()
    else:
        state = study.read_moves(_game_of_query(name, visitor.connection.query_params), moves)
    opening = {
        "query": study.link_options(state.game),
        "moves": state.moves,
        "ply": len(state.moves) if ply is None else ply,
        "match": match,
    }
    choices = await design_choices(visitor, state.game)
    return await game_page(visitor, f"{name}/study.html", state.game, opening=opening, **choices)


@router.get("/guide/{name}")
async def guide_page(name: Id, visitor: CurrentVisitor) -> Response:
    if not (tips := lessons.tips(name)):
        raise no_such_address()
    return page(visitor, f"{name}/guide.html", game=catalog.find(name), tips=tips, study_link=study_link)


def study_link(state: State[Any]) -> str:
    """Returns the path that opens a position in the study board, from the site's home."""
    query = study_of(state.game.name).link_options(state.game) | {"moves": " ".join(state.moves)}
    return f"study/{state.game.name}?{urlencode(query, safe='@')}"


def _game_of_query(name: str, query: Mapping[str, str]) -> Game[Any]:
    """Makes the game that a link names. Other keys are ignored, since some apps add their own to a link."""
    known = {*catalog.game(name).options, "preset"}
    return catalog.from_json(name, {key: _typed(text) for key, text in query.items() if key in known})


def _typed(text: str) -> str | int | bool:
    if re.fullmatch(r"-?[0-9]{1,9}", text):
        return int(text)
    return {"true": True, "false": False}.get(text.lower(), text)
