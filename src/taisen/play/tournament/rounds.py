"""Takes a tournament through its rounds as time passes and matches end."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from taisen import catalog
from taisen.core import Game
from taisen.core.rng import resolve_seed
from taisen.play.changes import Change
from taisen.play.config import MatchConfig, Seat, new_match_id
from taisen.play.log import Entry
from taisen.play.match import Match
from taisen.play.rulesets import encode_ruleset
from taisen.play.series import TOURNAMENT, Series
from taisen.play.tournament.config import ARRIVAL_SECONDS
from taisen.play.tournament.pairing import Board, can_pair
from taisen.play.tournament.state import Pairing, Tournament

WAITING_SECONDS = 60.0
"""How long a tournament that has run out of players waits for its no-shows to come back."""
AT_ONCE = 0.0


def next_due(tournament: Tournament) -> float | None:
    """Returns the site time at which the server must next act, if it must."""
    running = tournament.running_pairings
    if any(pairing.result for pairing in running):
        return AT_ONCE
    if tournament.phase == "round":
        return tournament.ends_at if running else AT_ONCE
    if tournament.paused:
        return None
    return AT_ONCE if tournament.phase == "waiting" and _can_go_on(tournament) else tournament.ends_at


def advance(tournament: Tournament, now: float) -> Tournament:
    """Closes a round whose matches have all ended, and ends a break after which no round can be played."""
    if tournament.phase == "round" and not tournament.running_pairings:
        if tournament.round >= tournament.total_rounds or not _could_go_on(tournament):
            return finish(tournament)
        tournament = replace(tournament, phase="break", ends_at=now + tournament.config.pause)
    if not _break_is_over(tournament, now) or _can_go_on(tournament):
        return tournament
    if tournament.phase == "break" and _could_go_on(tournament):
        return replace(tournament, phase="waiting", ends_at=now + WAITING_SECONDS)
    return finish(tournament)


def needs_pairing(tournament: Tournament, now: float) -> bool:
    return _break_is_over(tournament, now) and _can_go_on(tournament)


def begin_round(tournament: Tournament, number: int, boards: list[Board], now: float) -> Tournament:
    """Begins that round, unless it has begun already or the organiser has stopped it meanwhile.

    The boards stand even if somebody has joined or left since they were drawn, or one could hold a round up.
    """
    if number != tournament.round + 1 or not _break_is_over(tournament, now):
        return tournament
    pairings = [
        Pairing(number, board, *entrants, series=new_match_id(), running=True)
        if len(entrants) == 2
        else Pairing(number, board, entrants[0], result="first")
        for board, entrants in enumerate(boards, 1)
    ]
    return replace(
        tournament,
        phase="round",
        round=number,
        ends_at=now + tournament.config.round_seconds,
        pairings=(*tournament.pairings, *pairings),
    )


def finish(tournament: Tournament) -> Tournament:
    """Ends the tournament. Games that have no result yet count for nobody."""
    pairings = tuple(replace(each, result=each.result or "void") for each in tournament.pairings)
    return replace(tournament, phase="finished", paused=False, ends_at=None, pairings=pairings)


def first_legs(tournament: Tournament, pairings: Sequence[Pairing]) -> list[MatchConfig]:
    """Sets up the matches of the round that has just begun. All of them have the same field."""
    ruleset = _on_a_new_field(tournament.game) if tournament.config.surprise else tournament.ruleset
    return [_first_leg(tournament, pairing, ruleset) for pairing in pairings]


def _on_a_new_field(game: Game[Any]) -> str:
    spec = catalog.find(game.name)
    field = spec.require(spec.study).random_field(None)
    return encode_ruleset(catalog.from_json(game.name, game.options | {"field": field}))


def _first_leg(tournament: Tournament, pairing: Pairing, ruleset: str) -> MatchConfig:
    assert pairing.series
    assert tournament.ends_at is not None
    config, entrants = tournament.config, (tournament.entrants[number] for number in pairing.entrants)
    first, second = (Seat(player=entrant.player, deck=entrant.deck) for entrant in entrants)
    return MatchConfig(
        id=pairing.series,
        ruleset=ruleset,
        seed=resolve_seed(None),
        seats=(first, second),
        clock=config.clock,
        starts_at=tournament.ends_at - config.round_seconds + ARRIVAL_SECONDS,
        series=Series(
            id=pairing.series,
            kind=TOURNAMENT,
            legs=config.legs,
            matches=(pairing.series,),
            tournament=tournament.id,
        ),
    )


def to_stop(tournament: Tournament, now: float) -> list[Pairing]:
    """Returns the pairings that are still being played, though they have a result or their time is up."""
    time_is_up = tournament.ends_at is not None and now >= tournament.ends_at
    return [pairing for pairing in tournament.running_pairings if pairing.result or time_is_up]


def stop(match: Match, pairing: Pairing, now: float) -> Change | None:
    """Returns the entry that ends a pairing's match as its result says, or else by the scores."""
    if match.to_move is None:
        return None
    if pairing.result is None:
        return Entry(match.n, "finish", match.to_move, "time_limit", now)
    if pairing.result in ("draw", "void"):
        return Entry(match.n, "finish", match.to_move, "cancelled", now)
    loser_side = int(pairing.result == "first")
    return Entry(match.n, "finish", loser_side ^ match.config.leg, "forfeited", now)


def _break_is_over(tournament: Tournament, now: float) -> bool:
    due = next_due(tournament)
    return tournament.phase in ("break", "waiting") and due is not None and now >= due


def _can_go_on(tournament: Tournament) -> bool:
    return can_pair(tournament, tournament.numbers("active"))


def _could_go_on(tournament: Tournament) -> bool:
    """Whether a round can be played as things are, or could be if the no-shows came back."""
    return _can_go_on(tournament) or can_pair(tournament, tournament.numbers("active", "paused"))
