"""Testing a deck against the starter decks."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from taisen import catalog
from taisen.server import limits
from taisen.server.api.bodies import Body
from taisen.server.api.designs import Cards, Options
from taisen.server.http.rendering import json_response
from taisen.server.http.visitor import CurrentVisitor
from taisen.server.jobs import deck_tests

router = APIRouter(prefix="/api", tags=["workshop"])


class Testing(Body):
    game: str
    options: Options = Field(default_factory=dict)
    deck: Cards


class WinRate(BaseModel):
    """With its 95% interval. A draw counts half."""

    games: int
    rate: float
    low: float
    high: float


class Tested(BaseModel):
    overall: WinRate
    starters: dict[str, WinRate]


@router.post("/trials", response_model=Tested)
async def try_deck(testing: Testing, visitor: CurrentVisitor) -> Response:
    """A deck's win rates against the starter decks, after a few seconds of games between `normal` bots."""
    node, player = visitor.node, await visitor.actor()
    node.limits.count(limits.ANALYSES, player.id)
    game = catalog.from_json(testing.game, testing.options, node.settings.packs)
    trial = deck_tests.trial_of(game, testing.deck)
    overall, starters = await node.workers.study(deck_tests.SECONDS, deck_tests.win_rates, trial)
    return json_response({"overall": overall, "starters": starters})
