"""When the server must next act in a match, and what it does for a player whose time is up."""

from taisen.play.clock import ANSWER_SECONDS
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.play.series import NO_SHOW


def deadline(match: Match) -> float | None:
    """Returns the site time at which the server must next act. The computer's move is due at once."""
    config, seat = match.config, match.to_move
    if seat is None:
        return None
    if config.seats[seat].bot:
        return match.since
    if config.clock is None:
        return None
    if will_pass(match):
        return match.since + ANSWER_SECONDS
    if config.series.kind.strict and config.leg == 0 and _awaits_first_move(match):
        return match.since + min(config.series.kind.first_move_seconds, match.banks[seat])
    return match.clock_runs_from + match.banks[seat]


def will_pass(match: Match) -> bool:
    """Whether the server will pass for the seat to move, which has not asked to hold its answer window."""
    seat = match.to_move
    return seat is not None and match.in_timed_window and match.config.seats[seat].hold_at != match.n


def timeout_entry(match: Match, now: float) -> Entry | None:
    """Returns the entry that the server makes for a person who has let the deadline pass."""
    seat, due = match.to_move, deadline(match)
    if seat is None or due is None or now < due or match.bot_to_move:
        return None
    if will_pass(match):
        return Entry(match.n, "move", seat, match.spec.require(match.spec.pass_move), due)
    if match.config.series.kind.binding and match.config.leg == 0 and seat not in match.movers:
        return Entry(match.n, "finish", seat, NO_SHOW, due)
    no_show = match.may_abort and seat not in match.movers
    return Entry(match.n, "finish", seat, "no_show" if no_show else "timeout", due)


def _awaits_first_move(match: Match) -> bool:
    return match.to_move not in match.movers and not match.state.answering
