"""The study board's positions and their analysis, and fresh and fair fields."""

from typing import Annotated, Any

import anyio.to_thread
import msgspec
from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from taisen import catalog
from taisen.core import Game, InvalidInput, State
from taisen.core.adapters.study import Study
from taisen.play.rulesets import encode_ruleset
from taisen.server import limits
from taisen.server.api.bodies import Body
from taisen.server.api.fair_play import require_no_strict_series
from taisen.server.http.visitor import CurrentVisitor, Id, Visitor
from taisen.server.jobs import analyses
from taisen.server.jobs.scheduler import Length
from taisen.server.messages import Result, result

router = APIRouter(prefix="/api", tags=["learning"])


class Rules(Body):
    options: dict[str, str | int | bool] = Field(default_factory=dict)


class Line(Rules):
    moves: list[str] = Field(default_factory=list, max_length=100)


class Deepening(Line):
    steps: Annotated[int, Field(ge=0)] = 0
    """The `steps` of the last analysis of this position that the caller has."""


class Typed(Rules):
    text: str
    """A record, or moves to play under `options`."""


class StudiedPosition(BaseModel):
    to_move: int | None
    view: dict[str, Any]
    legal: list[str]
    generations: list[list[str]]
    """Every board from placed to full, if the pieces grew now."""
    outcome: Result | None


class PositionAnalysis(BaseModel):
    """Values are seat 0's final score minus seat 1's, without komi."""

    values: dict[str, int]
    exact: list[str]
    value: int
    proven: bool
    line: list[str]
    depth: int
    steps: int
    finished: bool
    """Whether asking again would change nothing."""


class Imported(BaseModel):
    options: dict[str, str | int | bool]
    """Those that differ from the defaults."""
    moves: list[str]


class RandomField(BaseModel):
    field: str


@router.post("/study/{name}/positions")
async def read_position(name: Id, line: Line, visitor: CurrentVisitor) -> StudiedPosition:
    """The position after these moves. Nothing is stored."""
    await _admit(visitor, limits.EDITS)
    state = _position(name, line).state()
    return StudiedPosition(
        to_move=state.to_move,
        view=state.view(None),
        legal=state.legal_moves(),
        generations=study_of(name).growth(state),
        outcome=result(state.outcome),
    )


@router.post("/study/{name}/analyses")
async def deepen_analysis(
    name: Id, deepening: Deepening, visitor: CurrentVisitor, request: Request
) -> PositionAnalysis:
    """What each move is worth after these moves. Each request looks a step deeper."""
    player = await _admit(visitor, limits.STUDY_STEPS)
    position = _position(name, deepening)
    position.state()  # an illegal move is refused before it waits for a worker
    progress = await analyses.deepen(
        visitor.node.workers.advice, position, deepening.steps, request.is_disconnected, player
    )
    return PositionAnalysis.model_validate(
        {**progress.analysis, "steps": progress.steps, "finished": progress.finished}
    )


@router.post("/study/{name}/imports")
async def import_position(name: Id, typed: Typed, visitor: CurrentVisitor) -> Imported:
    """Reads a record, or moves as people type them."""
    visitor.node.limits.count(limits.EDITS, await visitor.player_id() or visitor.address)
    study, text = study_of(name), typed.text.strip()
    state = _replay(name, text) if text.startswith("{") else study.read_moves(_game(name, typed), text)
    return Imported(options=study.link_options(state.game), moves=state.moves)


@router.get("/games/{name}/random-field")
async def draw_field(name: Id, visitor: CurrentVisitor) -> RandomField:
    """A new field, which nobody can have studied."""
    visitor.node.limits.count(limits.EDITS, await visitor.player_id() or visitor.address)
    return RandomField(field=await anyio.to_thread.run_sync(study_of(name).random_field, None))


@router.post("/games/{name}/komi")
async def measure_komi(name: Id, rules: Rules, visitor: CurrentVisitor, request: Request) -> Rules:
    """Every option, with the komi that levels the seats, from some seconds of the computer's games."""
    node, player, game = visitor.node, await visitor.acting_player(), _game(name, rules)
    node.limits.count(limits.KOMI, player.id)
    async with node.workers.advice.job(Length.LONG, request.is_disconnected, player.id) as job:
        return Rules(options=game.options | {"komi": await analyses.measure_komi(job, encode_ruleset(game))})


def study_of(name: str) -> Study[Any]:
    spec = catalog.find(name)
    return spec.require(spec.study)


async def _admit(visitor: Visitor, rate: limits.Rate) -> str:
    """Returns the caller's id if they may have the computer's help.

    A request without a player is refused, or leaving out the cookie would lift the ban on help.
    """
    player = await visitor.acting_player()
    visitor.node.limits.count(rate, player.id)
    await require_no_strict_series(visitor.node, player.id)
    return player.id


def _game(name: str, rules: Rules) -> Game[Any]:
    study_of(name)
    return catalog.from_json(name, rules.options)


def _position(name: str, line: Line) -> analyses.Position:
    return analyses.Position(encode_ruleset(_game(name, line)), tuple(line.moves))


def _replay(name: str, text: str) -> State[Any]:
    try:
        record = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise InvalidInput("This record is damaged: {cause}", cause=str(error)) from None
    if record.get("game") != name:
        raise InvalidInput("This is not a record of {game}.", game=catalog.find(name).title)
    return catalog.replay(record)
