"""Sets up the matches that come from a finished one: a second leg, a rematch, or a branch."""

from msgspec.structs import replace

from taisen.core.rng import resolve_seed
from taisen.play.clock import BREAK_SECONDS
from taisen.play.config import MatchConfig, Seat, Seats, new_match_id
from taisen.play.errors import Forbidden
from taisen.play.match import Match

BRANCH_LEVEL = "normal"


def owed_leg(match: Match) -> MatchConfig | None:
    """Returns the second leg, if the players are bound to play it now."""
    return _second_leg(match, match.since + BREAK_SECONDS) if match.series.owes_leg else None


def offers_second_leg(match: Match) -> bool:
    """Whether a rematch would count together with this match, as its second leg."""
    series = match.series
    return match.spec.two_legs and series.may_continue and (series.owes_leg or not series.kind.binding)


def rematch(match: Match, now: float) -> MatchConfig:
    """Returns the match in which the same players swap seats."""
    if offers_second_leg(match):
        return _second_leg(match, now)
    config = match.config
    return MatchConfig.create(
        ruleset=config.ruleset,
        seats=_swapped(config.seats),
        clock=config.clock,
        kind=config.series.kind,
        legs=config.series.legs,
        starts_at=now,
    )


def branch(match: Match, player: str, moves: int, now: float) -> MatchConfig:
    """Returns a casual match with the same deal, in which the player can go on after that many moves.

    The computer takes any seat that the player did not hold. A branch of a second leg is a second leg too.
    """
    source = match.config
    if source.series.kind.solo:
        raise Forbidden("A match of a career or a challenge cannot be played again from a position.")
    own = source.seats_of(player) or [match.position(min(moves, len(match.movers))).to_move or 0]
    first, second = (
        Seat(player=player, deck=seat.deck)
        if number in own
        else Seat(bot=seat.bot or BRANCH_LEVEL, deck=seat.deck)
        for number, seat in enumerate(source.seats)
    )
    config = MatchConfig.create(
        ruleset=source.ruleset, seed=source.seed, seats=(first, second), starts_at=now
    )
    earlier = source.series.as_of(source.leg, None)
    series = replace(config.series, matches=(*earlier.matches[:-1], config.id), outcomes=earlier.outcomes)
    return replace(config, series=series)


def _second_leg(match: Match, starts_at: float) -> MatchConfig:
    match_id = new_match_id()
    return replace(
        match.config,
        id=match_id,
        seed=resolve_seed(None),
        seats=_swapped(match.config.seats),
        starts_at=starts_at,
        series=match.series.with_leg(match_id),
    )


def _swapped(seats: Seats) -> Seats:
    first, second = (Seat(player=seat.player, bot=seat.bot, deck=seat.deck) for seat in seats)
    return second, first
