"""The routes that create, join and read matches."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Response

from taisen import catalog
from taisen.core import Game, InvalidInput
from taisen.play import commands
from taisen.play.config import MatchConfig, Seat
from taisen.play.errors import Forbidden, NotNow
from taisen.play.match import Match
from taisen.play.matchmaking import shuffle_seats
from taisen.play.rulesets import encode_ruleset
from taisen.server import limits
from taisen.server.api.bodies import (
    Created,
    DailyClock,
    Deck,
    Joined,
    Joining,
    NewMatch,
    Record,
    Ruleset,
)
from taisen.server.api.fair_play import require_no_strict_series
from taisen.server.errors import no_such_match
from taisen.server.http.rendering import json_response
from taisen.server.http.visitor import CurrentVisitor, Id
from taisen.server.match_alerts import Alerts, alerts_of
from taisen.server.messages import Frame, StateMessage, Viewer, frames, state_message
from taisen.server.store import matches
from taisen.server.store.matches import StoredMatch

router = APIRouter(prefix="/api", tags=["matches"])


@router.get("/games/{name}")
async def describe_game(name: Id, visitor: CurrentVisitor, pack: str | None = None) -> dict[str, Any]:
    """What it takes to draw a game: its fields, or its cards and decks."""
    return await visitor.library.describe(await visitor.game(name, pack), visitor.language)


@router.post("/matches")
async def create_match(request: NewMatch, visitor: CurrentVisitor) -> Created:
    node, player = visitor.node, await visitor.acting_player()
    node.limits.count(limits.MATCHES, player.id)
    game = await visitor.library.game(request.game, request.options)
    spec = catalog.find(request.game)
    spec.require_legs(request.legs)
    if isinstance(request.clock, DailyClock) and spec.has_windows:
        raise InvalidInput("This game cannot be played at days a move: every answer would take days too.")
    decks = request.decks or [None, None]
    first, second = (
        _seat(game, number, request.seats[number], decks[number], player.id) for number in (0, 1)
    )
    config = MatchConfig.create(
        ruleset=encode_ruleset(game),
        seats=shuffle_seats(first, second) if request.lot else (first, second),
        clock=request.clock.clock() if request.clock else None,
        legs=request.legs,
        starts_at=node.clock.now(),
    )
    if request.moves and (spec.has_secrets or config.mode == "online"):
        raise InvalidInput(
            "Only a game without secrets, played alone or at one screen, can start from moves."
        )
    if config.mode == "computer":
        await require_no_strict_series(node, player.id)
    return Created(id=await node.rooms.create(config, request.moves))


def _seat(game: Game[Any], number: int, holder: str, deck: Deck, me: str) -> Seat:
    if holder == "open":
        if deck is not None:
            raise InvalidInput("Who takes an open seat chooses its deck, so its entry in “decks” is null.")
        return Seat()
    if holder == "me":
        return Seat(player=me, deck=game.deck(deck, number))
    return Seat(bot=game.level(holder.removeprefix("bot:")), deck=game.deck(deck, number))


@router.post("/matches/{match_id}/join")
async def join_match(match_id: Id, visitor: CurrentVisitor, joining: Joining | None = None) -> Joined:
    """Take the open seat. For a player who has a seat already, this changes nothing."""
    room, player = await visitor.node.rooms.enter(match_id), await visitor.acting_player()
    deck = joining.deck if joining else None
    await room.change(lambda match, now: commands.join(match, player.id, deck, now))
    return Joined(seat=room.match.seat_of(player.id))


@router.get("/me/alerts")
async def read_alerts(visitor: CurrentVisitor) -> Alerts:
    """The caller's matches against people that need them now."""
    player = await visitor.player_id()
    if player is None:
        return Alerts(matches=[], more_to_come=False)
    return await visitor.node.database.read(alerts_of, player)


@router.get("/matches/{match_id}", response_model=StateMessage)
async def read_match(match_id: Id, visitor: CurrentVisitor) -> Response:
    viewer = Viewer(await visitor.player_id(), visitor.language)
    room = await visitor.node.rooms.enter(match_id)
    return json_response(state_message(room.match, viewer, visitor.node.clock.now()))


@router.get("/matches/{match_id}/ruleset", response_model=Ruleset)
async def read_ruleset(match_id: Id, visitor: CurrentVisitor) -> Response:
    """The game, the version of its rules and every option, as in a record. A program plays by these."""
    room = await visitor.node.rooms.enter(match_id)
    return Response(room.match.config.ruleset, media_type="application/json")


@router.get("/matches/{match_id}/record", response_model=Record)
async def read_record(match_id: Id, visitor: CurrentVisitor) -> Response:
    """The record of a finished match, also of one whose rules this release no longer has."""
    stored = await stored_match(match_id, visitor)
    if stored.outcome is None or not stored.config.seated:
        raise _not_played()
    if not stored.is_open_to(await visitor.player_id()):
        raise _not_open()
    return json_response(stored.record())


@router.get("/matches/{match_id}/replay", response_model=list[Frame])
async def read_replay(
    match_id: Id,
    visitor: CurrentVisitor,
    viewpoint: Annotated[Literal["0", "1", "public"] | None, Query(alias="seat")] = None,
) -> Response:
    """Every position of a finished match, as the caller saw it or as `seat` did."""
    match, seat = await finished_match(match_id, visitor)
    shown = {"0": 0, "1": 1, "public": None, None: seat}[viewpoint]
    if shown not in (seat, None):
        require_open(match, seat)
    return json_response(frames(match, shown))


async def finished_match(match_id: str, visitor: CurrentVisitor) -> tuple[Match, int | None]:
    player = await visitor.player_id()
    match = (await visitor.node.rooms.enter(match_id)).match
    if match.outcome is None or not match.started:
        raise _not_played()
    return match, match.seat_of(player)


async def stored_match(match_id: str, visitor: CurrentVisitor) -> StoredMatch:
    for stored in await visitor.node.database.read(matches.read, [match_id]):
        return stored
    raise no_such_match()


def require_open(match: Match, seat: int | None) -> None:
    if not match.is_open_to(seat):
        raise _not_open()


def _not_played() -> NotNow:
    return NotNow("This is available once the match has been played.")


def _not_open() -> Forbidden:
    return Forbidden("This shows both decks, so only the two players get it, and only once both agree.")
