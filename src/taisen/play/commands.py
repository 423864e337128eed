"""Turns what a player asks of a match into a change, or refuses it. `None` means that nothing changes."""

from collections.abc import Callable
from typing import Literal, get_args

from msgspec import Struct

from taisen.core import TaisenError
from taisen.core.game import DeckChoice
from taisen.play import next_match
from taisen.play.changes import Change, Join, SeatUpdate, Successor
from taisen.play.deadlines import will_pass
from taisen.play.errors import Forbidden, Malformed, NotNow, stale_error
from taisen.play.log import Entry
from taisen.play.match import Match

Action = Literal[
    "move",
    "resign",
    "abort",
    "undo",
    "decline",
    "hold",
    "stop",
    "rematch",
    "cancel_rematch",
    "reveal",
    "hide_result",
    "show_result",
]
MAX_TAKEBACKS = 1000


class Command(Struct, frozen=True):
    """Any message from a socket. Only an `Action` can change the match."""

    type: Action | Literal["greet", "ping"]
    n: int | None = None
    move: str = ""
    seat: Literal[0, 1] | None = None
    """For `resign`: who gives up, when one player holds both seats."""
    agree: bool | None = None
    """For `undo`: true only agrees to the rival's request, and false only makes one's own."""
    greeting: Literal["hello", "good_luck", "nice", "oops", "thanks", "good_game"] = "hello"


def decide(match: Match, player: str | None, command: Command, now: float) -> Change | None:
    seat = require_seat(match, player)
    if command.n is None and command.type == "move":
        raise Malformed("A move needs “n”, the number of the position that it answers.")
    if command.n is not None and command.n != match.n:
        raise stale_error()
    return _ACTIONS[command.type](match, seat, command, now)


def allowed(match: Match, player: str | None) -> list[Action]:
    """Returns what the player could ask for now, other than a move."""
    seat = match.seat_of(player)
    if seat is None:
        return []

    def changes_something(action: Action) -> bool:
        try:
            return _ACTIONS[action](match, seat, Command(action), match.since) is not None
        except TaisenError:
            return False

    candidates = _OTHER_THAN_MOVES if match.outcome else _BEFORE_THE_END
    return [action for action in candidates if changes_something(action)]


def join(match: Match, player: str, deck: DeckChoice, now: float) -> Change | None:
    if match.config.seats_of(player):
        return None
    if match.outcome:
        raise NotNow("This invitation was withdrawn.")
    for number, seat in enumerate(match.config.seats):
        if seat.open:
            return Join(number, player, match.state.game.deck(deck, number), now)
    raise NotNow("Both seats are taken. You can watch.")


def withdraw(match: Match, player: str, now: float) -> Change | None:
    """Ends the match for a player who is leaving the site."""
    if match.outcome:
        return None
    return decide(match, player, Command("abort" if match.may_abort else "resign"), now)


def require_seat(match: Match, player: str | None) -> int:
    seat = match.seat_of(player)
    if seat is None:
        raise Forbidden("You are watching this match, not playing in it.")
    return seat


def _require_running(match: Match) -> None:
    if match.outcome:
        raise NotNow("The match is over.")
    if not match.started:
        raise NotNow("Play starts once both seats are taken.")


def _own_seats(match: Match, seat: int) -> list[int]:
    return match.config.seats_of(match.config.seats[seat].player)


# During the match


def _move(match: Match, seat: int, command: Command, now: float) -> Change:
    if seat != match.to_move:
        _require_running(match)
        raise NotNow("It is not your move.")
    return Entry(match.n, "move", seat, command.move, now)


def _resign(match: Match, seat: int, command: Command, now: float) -> Change:
    _require_running(match)
    loser = seat if command.seat is None else command.seat
    if loser not in _own_seats(match, seat):
        raise Forbidden("You can resign only for a seat that you hold.")
    return Entry(match.n, "finish", loser, "resigned", now)


def _abort(match: Match, seat: int, _: Command, now: float) -> Change:
    if not match.may_abort:
        _require_running(match)
        if match.config.series.kind.binding:
            raise NotNow("This match cannot be aborted. You can resign.")
        raise NotNow("It is too late to abort. You can resign.")
    return Entry(match.n, "finish", seat, "aborted", now)


def _undo(match: Match, seat: int, command: Command, now: float) -> Change | None:
    config = match.config
    if match.spec.has_secrets or config.series.kind.strict or match.takebacks >= MAX_TAKEBACKS:
        raise NotNow("Moves cannot be taken back in this match.")
    if not _may_undo_last_move(match, seat):
        _require_running(match)
    rival_asked = config.seats[1 - seat].undo_at == match.n
    if command.agree is False and rival_asked:
        raise NotNow("Your rival has asked to take a move back. Answer that first.")
    if command.agree and not rival_asked:
        raise stale_error()
    asker = 1 - seat if rival_asked else seat
    own = [number for number, mover in enumerate(match.movers) if mover == asker or config.mode == "screen"]
    if not own:
        raise NotNow("There is no move to take back.")
    if config.mode == "online" and not rival_asked:
        return None if config.seats[seat].undo_at == match.n else SeatUpdate([seat], {"undo_at": match.n})
    return Entry(match.n, "undo", asker, str(own[-1]), now)


def _may_undo_last_move(match: Match, seat: int) -> bool:
    """With no rival to wrong, even the move that ended the game may be undone, until the result is seen."""
    config = match.config
    result_seen = config.seats[seat].result_hidden is False
    return bool(match.state.outcome) and config.mode != "online" and not config.successor and not result_seen


def _decline(match: Match, seat: int, _: Command, now: float) -> Change | None:
    rival = 1 - seat
    return SeatUpdate([rival], {"undo_at": None}) if match.config.seats[rival].undo_at == match.n else None


def _hold(match: Match, seat: int, _: Command, now: float) -> Change | None:
    return SeatUpdate([seat], {"hold_at": match.n}) if seat == match.to_move and will_pass(match) else None


def _stop(match: Match, seat: int, _: Command, now: float) -> Change:
    """Ends the game in place of the computer's last move, for a seat that never gets to make that move."""
    _require_running(match)
    move, rival, kept = match.spec.stop_move, 1 - seat, len(match.movers) - 1
    bot_just_moved = match.config.seats[rival].bot and match.movers[-1:] == (rival,)
    if not (move and bot_just_moved and move in match.position(kept).legal_moves()):
        raise NotNow("The game cannot be ended here.")
    return Entry(match.n, "undo", seat, str(kept), now), Entry(match.n + 1, "move", rival, move, now)


def _hide_result(match: Match, seat: int, _: Command, now: float) -> Change | None:
    config = match.config
    if match.outcome or not match.started or config.series.kind.strict or config.seats[seat].result_hidden:
        return None
    return SeatUpdate(_own_seats(match, seat), {"result_hidden": True})


# After the match


def _show_result(match: Match, seat: int, _: Command, now: float) -> Change | None:
    if match.state.outcome and match.config.seats[seat].result_hidden:
        return SeatUpdate(_own_seats(match, seat), {"result_hidden": False})
    return None


def _rematch(match: Match, seat: int, _: Command, now: float) -> Change | None:
    config = match.config
    if match.outcome is None or not match.started:
        raise NotNow("A rematch comes after the match.")
    if config.series.kind.binding:
        raise NotNow("This match has no rematch.")
    if config.successor:
        return None
    own, rival = config.seats[seat], config.seats[1 - seat]
    if rival.departed:
        raise NotNow("Your rival has left the site.")
    if config.mode == "online" and not rival.rematch:
        return None if own.rematch else SeatUpdate([seat], {"rematch": True})
    return Successor(next_match.rematch(match, now))


def _cancel_rematch(match: Match, seat: int, _: Command, now: float) -> Change | None:
    return SeatUpdate([seat], {"rematch": False}) if match.config.seats[seat].rematch else None


def _reveal(match: Match, seat: int, _: Command, now: float) -> Change | None:
    if match.outcome is None or not match.started:
        raise NotNow("Cards can be shown once the match is over.")
    if match.config.seats[seat].reveal or match.is_open_to(seat):
        return None
    return SeatUpdate([seat], {"reveal": True})


_ACTIONS: dict[str, Callable[[Match, int, Command, float], Change | None]] = {
    "move": _move,
    "resign": _resign,
    "abort": _abort,
    "undo": _undo,
    "decline": _decline,
    "hold": _hold,
    "stop": _stop,
    "hide_result": _hide_result,
    "show_result": _show_result,
    "rematch": _rematch,
    "cancel_rematch": _cancel_rematch,
    "reveal": _reveal,
}
_OTHER_THAN_MOVES: list[Action] = [action for action in get_args(Action) if action != "move"]
_BEFORE_THE_END: list[Action] = ["resign", "abort", "undo", "decline", "hold", "stop", "hide_result"]
"""Every move asks what is allowed, so actions that need a finished match are not even tried."""
