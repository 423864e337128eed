"""What a player may ask of a match, and the change that each request comes to."""

from collections.abc import Callable
from typing import Literal, get_args

from msgspec import Struct

from taisen.core import TaisenError
from taisen.core.game import DeckChoice
from taisen.play.config import Entry, MatchConfig
from taisen.play.errors import Forbidden, Malformed, NotNow, moved_on
from taisen.play.match import Match

Action = Literal["move", "resign", "abort", "undo", "decline", "hold", "rematch", "reveal"]
MAX_TAKEBACKS = 1000


class Command(Struct, frozen=True):
    """Any message from a socket. Only an `Action` can change the match."""

    type: Action | Literal["greet", "ping"]
    n: int | None = None
    move: str = ""
    greeting: Literal["hello", "good_luck", "nice", "oops", "thanks", "good_game"] = "hello"


class Wish(Struct, frozen=True):
    """New values for a seat's wishes."""

    seat: int
    values: dict[str, int | bool | None]


class Join(Struct, frozen=True):
    seat: int
    player: str
    deck: list[str] | None
    at: float


Change = Entry | Wish | Join | MatchConfig | None
"""An entry for the log, a change to a seat, the terms of the match that follows, or nothing to do."""


def join(match: Match, player: str, deck: DeckChoice, now: float) -> Change:
    if match.config.seats_of(player):
        return None
    if match.outcome:
        raise NotNow("This invitation was withdrawn.")
    for number, seat in enumerate(match.config.seats):
        if seat.open:
            return Join(number, player, match.state.game.deck(deck, number), now)
    raise NotNow("Both seats are taken. You can watch.")


def withdraw(match: Match, player: str, now: float) -> Change:
    """End the match for a player who is leaving the site."""
    return (
        None
        if match.outcome
        else decide(match, player, Command("abort" if _may_abort(match) else "resign"), now)
    )


def require_seat(match: Match, player: str | None) -> int:
    seat = match.seat_of(player)
    if seat is None:
        raise Forbidden("You are watching this match, not playing in it.")
    return seat


def decide(match: Match, player: str | None, command: Command, now: float) -> Change:
    seat = require_seat(match, player)
    if command.n is None and command.type == "move":
        raise Malformed("A move needs “n”, the number of the position that it answers.")
    if command.n is not None and command.n != match.n:
        raise moved_on()
    return _ACTIONS[command.type](match, seat, command, now)


def allowed(match: Match, player: str | None) -> list[Action]:
    """What the player could ask for now, other than a move."""

    def changes_something(action: Action) -> bool:
        try:
            return decide(match, player, Command(action), match.since) is not None
        except TaisenError:
            return False

    return [action for action in get_args(Action) if action != "move" and changes_something(action)]


def _require_running(match: Match) -> None:
    if match.outcome:
        raise NotNow("The match is over.")
    if not match.started:
        raise NotNow("Play starts once both seats are taken.")


def _move(match: Match, seat: int, command: Command, now: float) -> Change:
    if seat != match.to_move:
        _require_running(match)
        raise NotNow("It is not your move.")
    return Entry(match.n, "move", seat, command.move, now)


def _resign(match: Match, seat: int, _: Command, now: float) -> Change:
    _require_running(match)
    return Entry(match.n, "finish", seat, "resigned", now)


def _may_abort(match: Match) -> bool:
    """In a rated match, nobody leaves for free after seeing how the rival's cards begin."""
    return match.abortable and not (match.config.rated and match.spec.has_secrets and match.movers)


def _abort(match: Match, seat: int, _: Command, now: float) -> Change:
    if not _may_abort(match):
        _require_running(match)
        raise NotNow("It is too late to abort. You can resign.")
    return Entry(match.n, "finish", seat, "aborted", now)


def _undo(match: Match, seat: int, _: Command, now: float) -> Change:
    config = match.config
    if match.spec.has_secrets or config.rated or match.undone >= MAX_TAKEBACKS:
        raise NotNow("Moves cannot be taken back in this match.")
    # Without a rival to wrong, even the move that ended the game may be taken back.
    if config.mode == "online" or config.next or not match.state.outcome:
        _require_running(match)
    agreeing = config.seats[1 - seat].undo_at == match.n
    asker = 1 - seat if agreeing else seat
    own = [number for number, mover in enumerate(match.movers) if mover == asker or config.mode == "screen"]
    if not own:
        raise NotNow("There is no move to take back.")
    if config.mode == "online" and not agreeing:
        return None if config.seats[seat].undo_at == match.n else Wish(seat, {"undo_at": match.n})
    return Entry(match.n, "undo", asker, str(own[-1]), now)


def _decline(match: Match, seat: int, _: Command, now: float) -> Change:
    return Wish(1 - seat, {"undo_at": None}) if match.config.seats[1 - seat].undo_at == match.n else None


def _hold(match: Match, seat: int, _: Command, now: float) -> Change:
    return Wish(seat, {"hold_at": match.n}) if seat == match.to_move and match.passes_by_itself else None


def _rematch(match: Match, seat: int, _: Command, now: float) -> Change:
    config = match.config
    if match.outcome is None or not match.started:
        raise NotNow("A rematch comes after the match.")
    if config.next:
        return None
    if config.mode == "online" and not config.seats[1 - seat].rematch:
        return None if config.seats[seat].rematch else Wish(seat, {"rematch": True})
    return config.swapped(match.carry, now)


def _reveal(match: Match, seat: int, _: Command, now: float) -> Change:
    if match.outcome is None or not match.started:
        raise NotNow("Cards can be shown once the match is over.")
    return None if match.config.seats[seat].reveal or open_to(match, seat) else Wish(seat, {"reveal": True})


def open_to(match: Match, seat: int | None) -> bool:
    """Whether that seat, or a spectator, may see everything, the record included."""
    if match.outcome is None or not match.started:
        return False
    if not match.spec.has_secrets:
        return True
    return seat is not None and (match.config.mode != "online" or all(s.reveal for s in match.config.seats))


_ACTIONS: dict[str, Callable[[Match, int, Command, float], Change]] = {
    "move": _move,
    "resign": _resign,
    "abort": _abort,
    "undo": _undo,
    "decline": _decline,
    "hold": _hold,
    "rematch": _rematch,
    "reveal": _reveal,
}
