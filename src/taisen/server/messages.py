"""What the server says about a match. Nothing here reads a state except through `view` and `events`."""

from typing import Any, Literal, NamedTuple, NotRequired

import msgspec
from typing_extensions import TypedDict  # Pydantic, which writes the OpenAPI document, needs this one on 3.11

from taisen.core import Outcome
from taisen.play import commands
from taisen.play.config import Mode, Seat
from taisen.play.match import Match

encode = msgspec.json.Encoder().encode


class Result(TypedDict):
    winner: int | None
    scores: tuple[int, int]
    reason: str


class Holder(TypedDict):
    """Who sits in a seat. `name` is null for the computer and for a player who has left the site."""

    id: str | None
    name: str | None
    bot: str | None
    program: bool
    rating: int | None
    rating_change: int | None
    rematch: bool
    reveal: bool


class Details(TypedDict):
    """What seldom changes. `players` has null for an open seat, and `verdict` counts both legs."""

    id: str
    game: str
    mode: Mode
    rated: bool
    legs: int
    players: list[Holder | None]
    carried: tuple[int, int] | None
    verdict: Result | None
    next: str | None


class Clocks(TypedDict):
    """Seconds from now: the mover's bank runs after `delay`, and the server acts after `due`."""

    banks: list[float]
    delay: float
    due: float | None
    passes: bool


class StateMessage(TypedDict):
    type: Literal["state"]
    n: int
    seat: int | None
    to_move: int | None
    view: dict[str, Any] | None
    since: int
    events: list[dict[str, Any]]
    outcome: Result | None
    match: NotRequired[Details]
    clock: NotRequired[Clocks]
    undo_asked_by: NotRequired[int]
    legal: NotRequired[list[str]]
    why: NotRequired[dict[str, str]]
    can: NotRequired[list[commands.Action]]
    open: NotRequired[bool]


class Frame(TypedDict):
    """One position of a replay, with the events that led to it."""

    seat: int | None
    to_move: int | None
    view: dict[str, Any]
    events: list[dict[str, Any]]


class Viewer(NamedTuple):
    """Who a message is for. With a `language` they also get their legal moves and why others are not."""

    player: str | None
    language: str | None


def state_message(match: Match, viewer: Viewer, now: float, before: Match | None = None) -> StateMessage:
    """The match as the reader may see it, leaving out the events and details known from `before`."""
    state, seat, to_move = match.state, match.seat_of(viewer.player), match.to_move
    dealt = match.started or not match.spec.has_secrets
    since = len(before.movers) if before and _events_stand(before, match, viewer) else 0
    message: StateMessage = {
        "type": "state",
        "n": match.n,
        "seat": seat,
        "to_move": to_move,
        "view": state.view(seat) if dealt else None,
        "since": since,
        "events": state.events(seat, since) if dealt else [],
        "outcome": result(match.outcome),
    }
    if before is None or before.config is not match.config or before.outcome is not match.outcome:
        message["match"] = details(match)
    if match.config.clock:
        message["clock"] = _clocks(match, now)
    for number, holder in enumerate(match.config.seats):
        if holder.undo_at == match.n:
            message["undo_asked_by"] = number
    if viewer.language:
        moving = seat is not None and seat == to_move
        hindrances = state.hindrances() if moving else {}
        message["legal"] = state.legal_moves() if moving else []
        message["why"] = {move: reason.say(viewer.language) for move, reason in hindrances.items()}
        message["can"] = commands.allowed(match, viewer.player)
        message["open"] = commands.open_to(match, seat)
    return message


def frames(match: Match, seat: int | None) -> list[Frame]:
    shown: list[Frame] = []
    told = 0
    for state in match.positions():
        since = max(0, len(state.moves) - 1)
        events = state.events(seat, since)[0 if since else told :]  # the first move's come after the deal's
        told += len(events)
        shown.append({"seat": seat, "to_move": state.to_move, "view": state.view(seat), "events": events})
    return shown


def details(match: Match) -> Details:
    config = match.config
    return {
        "id": config.id,
        "game": match.state.game.name,
        "mode": config.mode,
        "rated": config.rated,
        "legs": config.legs,
        "players": [None if seat.open else _holder(seat) for seat in config.seats],
        "carried": config.carried,
        "verdict": result(match.verdict),
        "next": config.next,
    }


def _events_stand(before: Match, match: Match, viewer: Viewer) -> bool:
    """Whether what the reader was told so far is still the start of what it may know."""
    if match.spec.has_secrets:
        return before.seat_of(viewer.player) == match.seat_of(viewer.player)
    return before.undone == match.undone


def _holder(seat: Seat) -> Holder:
    return {
        "id": seat.player,
        "name": seat.name,
        "bot": seat.bot,
        "program": bool(seat.program),
        "rating": seat.rating,
        "rating_change": seat.rating_change,
        "rematch": seat.rematch,
        "reveal": seat.reveal,
    }


def result(outcome: Outcome | None) -> Result | None:
    if outcome is None:
        return None
    return {"winner": outcome.winner, "scores": outcome.scores, "reason": outcome.reason}


def _clocks(match: Match, now: float) -> Clocks:
    banks, due = list(match.banks), match.due
    if match.to_move is not None:
        banks[match.to_move] -= max(0.0, now - match.clock_runs_from)
    return {
        "banks": [round(max(0.0, bank), 1) for bank in banks],
        "delay": round(max(0.0, match.clock_runs_from - now), 1),
        "due": None if due is None or match.bot_to_move else round(max(0.0, due - now), 1),
        "passes": match.passes_by_itself,
    }
