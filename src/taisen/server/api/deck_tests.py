"""Testing a deck against the starter decks."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from taisen.server import limits
from taisen.server.api.bodies import Body
from taisen.server.api.designs import Cards, Options
from taisen.server.http.rendering import json_response
from taisen.server.http.visitor import CurrentVisitor
from taisen.server.jobs import deck_tests
from taisen.server.jobs.scheduler import Length

router = APIRouter(prefix="/api", tags=["workshop"])


class DeckTest(Body):
    game: str
    options: Options = Field(default_factory=dict)
    deck: Cards


class WinRate(BaseModel):
    """A win rate with its 95% interval. A draw counts half."""

    games: int
    rate: float
    low: float
    high: float


class DeckTestResult(BaseModel):
    overall: WinRate
    starters: dict[str, WinRate]


@router.post("/trials", response_model=DeckTestResult)
async def run_deck_test(body: DeckTest, visitor: CurrentVisitor, request: Request) -> Response:
    """A deck's win rates against the starter decks, after a few seconds of games between `normal` bots."""
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.ANALYSES, player.id)
    game = await visitor.library.game(body.game, body.options)
    trial = deck_tests.make_trial(game, body.deck)
    async with node.workers.advice.job(Length.LONG, request.is_disconnected, player.id) as job:
        overall, starters = await deck_tests.win_rates(job, trial)
    return json_response({"overall": overall, "starters": starters})
