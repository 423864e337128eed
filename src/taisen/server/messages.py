"""Builds the messages about a match. They read a state only through its `view` and `events`."""

from typing import Any, Literal, NamedTuple, NotRequired

import msgspec
from typing_extensions import TypedDict  # Pydantic, which writes the OpenAPI document, needs this one on 3.11

from taisen.core import Event, Outcome
from taisen.play import commands
from taisen.play.config import Mode, Seat
from taisen.play.deadlines import deadline, will_pass
from taisen.play.log import ABORT_CAUSES
from taisen.play.match import Match
from taisen.play.next_match import offers_second_leg
from taisen.play.series import swap_in_leg

encode = msgspec.json.Encoder().encode


class Result(TypedDict):
    winner: int | None
    scores: tuple[int, int]
    reason: str


class SeatedPlayer(TypedDict):
    """Who sits in a seat. `name` is null for the computer and for a player who has left the site."""

    id: str | None
    name: str | None
    bot: str | None
    program: bool
    rating: int | None
    rating_change: int | None
    rating_capped: bool
    rematch: bool
    reveal: bool
    result_hidden: bool


class Abort(TypedDict):
    """Why a match was aborted: `aborted` or `no_show` by a seat, `outdated`, or `cancelled`."""

    cause: str
    seat: int


class Details(TypedDict):
    """What seldom changes. `players` has null for an open seat.

    A second leg names the `first_leg` and has its scores as `carried`. `verdict` is the result of the whole
    series, and `next` is the second leg or the rematch.
    """

    id: str
    game: str
    mode: Mode
    rated: bool
    legs: int
    players: list[SeatedPlayer | None]
    carried: tuple[int, int] | None
    verdict: Result | None
    next: str | None
    first_leg: str | None
    rematch_is_second_leg: bool
    abort: Abort | None
    tournament: str | None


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
    events: list[Event]
    outcome: Result | None
    match: NotRequired[Details]
    clock: NotRequired[Clocks]
    undo_asked_by: NotRequired[int]
    legal: NotRequired[list[str]]
    why: NotRequired[dict[str, str]]
    can: NotRequired[list[commands.Action]]
    open: NotRequired[bool]
    preview: NotRequired[dict[str, Any]]


class Frame(TypedDict):
    """One position of a replay, with the events that led to it."""

    seat: int | None
    to_move: int | None
    view: dict[str, Any]
    events: list[Event]


class Viewer(NamedTuple):
    """Who a message is for."""

    player: str | None
    language: str | None
    """If set, the message also has the legal moves, and says in this language why others are not."""
    shared_screen: bool = False
    """Whether two people read it if the player holds both seats, so that its events must hold no secrets."""
    previews: bool = False
    """Whether the message also says what the seat's moves would do, in a game that can tell."""


def state_message(match: Match, viewer: Viewer, now: float, before: Match | None = None) -> StateMessage:
    """Returns the match as the viewer may see it, without the events and details known from `before`."""
    state, seat, to_move = match.state, match.seat_of(viewer.player), match.to_move
    dealt = match.started or not match.spec.has_secrets
    witness = _witness(match, viewer)
    continues = before and before.takebacks == match.takebacks and not _sees_anew(before, match, viewer)
    since = len(before.movers) if before and continues else 0
    message: StateMessage = {
        "type": "state",
        "n": match.n,
        "seat": seat,
        "to_move": to_move,
        "view": state.view(seat) if dealt else None,
        "since": since,
        "events": state.events(witness, since) if dealt else [],
        "outcome": result(match.outcome),
    }
    if before is None or before.config is not match.config or before.outcome is not match.outcome:
        message["match"] = details(match)
    if match.config.clock:
        message["clock"] = _clocks(match, now)
    for number, player in enumerate(match.config.seats):
        if player.undo_at == match.n:
            message["undo_asked_by"] = number
    if viewer.language:
        moving = seat is not None and seat == to_move
        hindrances = state.hindrances() if moving else {}
        message["legal"] = state.legal_moves() if moving else []
        message["why"] = {move: reason.say(viewer.language) for move, reason in hindrances.items()}
        message["can"] = commands.allowed(match, viewer.player)
        message["open"] = match.is_open_to(seat)
    if viewer.previews and match.spec.preview and dealt and not match.outcome:
        message["preview"] = dict(match.spec.preview(state.game, message["view"]))
    return message


def frames(match: Match, seat: int | None) -> list[Frame]:
    shown: list[Frame] = []
    sent = 0
    for state in match.positions():
        since = max(0, len(state.moves) - 1)
        events = state.events(seat, since)[0 if since else sent :]  # the first move's come after the deal's
        sent += len(events)
        shown.append({"seat": seat, "to_move": state.to_move, "view": state.view(seat), "events": events})
    return shown


def details(match: Match) -> Details:
    config, series = match.config, match.series
    second_leg = config.leg == 1
    return {
        "id": config.id,
        "game": match.state.game.name,
        "mode": config.mode,
        "rated": series.kind.rated,
        "legs": series.legs,
        "players": [None if seat.open else _seated_player(seat) for seat in config.seats],
        "carried": swap_in_leg(1, series.outcomes[0]).scores if second_leg else None,
        "verdict": result(match.series_result),
        "next": config.successor,
        "first_leg": series.matches[0] if second_leg else None,
        "rematch_is_second_leg": offers_second_leg(match),
        "abort": _abort(match),
        "tournament": series.tournament,
    }


def _witness(match: Match, viewer: Viewer) -> int | None:
    """Returns the seat whose events the viewer gets."""
    return None if viewer.shared_screen and match.config.mode == "screen" else match.seat_of(viewer.player)


def _sees_anew(before: Match, match: Match, viewer: Viewer) -> bool:
    """Whether the viewer has changed seats in a game with secrets, and so needs all its events again."""
    return match.spec.has_secrets and _witness(before, viewer) != _witness(match, viewer)


def _abort(match: Match) -> Abort | None:
    entry = match.early_finish
    return {"cause": entry.detail, "seat": entry.seat} if entry and entry.detail in ABORT_CAUSES else None


def _seated_player(seat: Seat) -> SeatedPlayer:
    return {
        "id": seat.player,
        "name": seat.name,
        "bot": seat.bot,
        "program": bool(seat.program),
        "rating": seat.rating,
        "rating_change": seat.rating_change,
        "rating_capped": seat.rating_capped,
        "rematch": seat.rematch,
        "reveal": seat.reveal,
        "result_hidden": bool(seat.result_hidden),
    }


def result(outcome: Outcome | None) -> Result | None:
    if outcome is None:
        return None
    return {"winner": outcome.winner, "scores": outcome.scores, "reason": outcome.reason}


def _clocks(match: Match, now: float) -> Clocks:
    banks, due = list(match.banks), deadline(match)
    if match.to_move is not None:
        banks[match.to_move] -= max(0.0, now - match.clock_runs_from)
    return {
        "banks": [round(max(0.0, bank), 1) for bank in banks],
        "delay": round(max(0.0, match.clock_runs_from - now), 1),
        "due": None if due is None or match.bot_to_move else round(max(0.0, due - now), 1),
        "passes": will_pass(match),
    }
