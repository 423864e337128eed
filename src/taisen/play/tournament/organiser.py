"""What the organiser can do. Each command may be repeated, and then changes nothing."""

from msgspec.structs import replace

from taisen.play.errors import Forbidden, NotNow
from taisen.play.tournament.entry import require_unfinished
from taisen.play.tournament.state import Pairing, Result, Tournament


def require_organiser(tournament: Tournament, player: str) -> None:
    if player != tournament.organiser:
        raise Forbidden("Only the organiser of this tournament can do that.")


def start(tournament: Tournament, now: float) -> Tournament:
    require_unfinished(tournament)
    if tournament.phase != "open":
        return tournament
    if len(tournament.numbers("active")) < 2:
        raise NotNow("A tournament needs at least two players.")
    return replace(tournament, phase="break", ends_at=now + tournament.config.build)


def pause(tournament: Tournament, now: float) -> Tournament:
    """Holds the next round back. The matches of a round that has begun go on."""
    _require_running(tournament)
    return replace(tournament, paused=True)


def resume(tournament: Tournament, now: float) -> Tournament:
    """Lets the rounds go on. Players always get a whole break's notice."""
    _require_running(tournament)
    if not tournament.paused or tournament.phase == "round":
        return replace(tournament, paused=False)
    ends_at = now + tournament.config.pause
    if tournament.phase == "break":
        ends_at = max(ends_at, tournament.ends_at or 0)
    return replace(tournament, paused=False, phase="break", ends_at=ends_at)


def skip_break(tournament: Tournament, now: float) -> Tournament:
    """Ends a break, or the time to build decks, at once."""
    _require_running(tournament)
    return replace(tournament, paused=False, ends_at=now) if tournament.phase == "break" else tournament


def remove(tournament: Tournament, player: str) -> Tournament:
    """Takes a player out of the standings for good. They forfeit a running game, and other results stand."""
    entrant = tournament.entrant_of(player)
    if entrant is None:
        raise NotNow("That player is not in this tournament.")
    for pairing in tournament.running_pairings:
        if entrant.number in pairing.entrants and not pairing.result:
            tournament = tournament.with_result(pairing, _loss_of(entrant.number, pairing))
    return tournament.with_entrant(replace(entrant, status="removed"))


def set_result(tournament: Tournament, round_number: int, board: int, result: Result) -> Tournament:
    """Corrects a game's result, or decides one that is being played. Later pairings stay as they are."""
    for pairing in tournament.pairings:
        if (pairing.round, pairing.board) == (round_number, board) and pairing.series:
            return tournament.with_result(pairing, result)
    raise NotNow("Round {round} has no game on board {board}.", round=round_number, board=board)


def _loss_of(number: int, pairing: Pairing) -> Result:
    return "second" if number == pairing.first else "first"


def _require_running(tournament: Tournament) -> None:
    require_unfinished(tournament)
    if tournament.phase == "open":
        raise NotNow("This tournament has not started yet.")
