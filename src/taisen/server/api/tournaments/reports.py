"""Builds the answers that describe a tournament."""

from taisen.play.match import Match
from taisen.play.rulesets import spec_of
from taisen.play.tournament.entry import may_change_deck
from taisen.play.tournament.state import Pairing, Tournament
from taisen.server.api.tournaments.bodies import (
    LiveBoard,
    TournamentEntry,
    TournamentPairing,
    TournamentProgress,
    TournamentStanding,
    TournamentState,
)
from taisen.server.runtime.tournaments import Snapshot


def progress(snapshot: Snapshot, match: str | None, now: float) -> TournamentProgress:
    tournament = snapshot.tournament
    phase, ends_at = tournament.phase, tournament.ends_at
    held = tournament.paused and phase != "round"
    return {
        "version": tournament.version,
        "status": phase if phase == "open" or phase == "finished" else "running",
        "phase": phase,
        "paused": tournament.paused,
        "round": tournament.round,
        "rounds": snapshot.total_rounds,
        "seconds_left": None if ends_at is None or held else round(max(0.0, ends_at - now), 1),
        "match": match,
    }


def state(
    snapshot: Snapshot, current: TournamentProgress, player: str | None, only_round: int | None
) -> TournamentState:
    tournament = snapshot.tournament
    config = tournament.config
    return {
        **current,
        "id": tournament.id,
        "name": tournament.name,
        "game": spec_of(tournament.ruleset).name,
        "format": config.format,
        "decks": config.decks,
        "organiser": tournament.organiser,
        "max_seconds": config.max_seconds(max(1, snapshot.total_rounds)),
        "standings": _standings(snapshot),
        "pairings": [
            _pairing(tournament, pairing)
            for pairing in tournament.pairings
            if only_round in (None, pairing.round)
        ],
        "entry": entry(tournament, player),
    }


def entry(tournament: Tournament, player: str | None) -> TournamentEntry | None:
    entrant = tournament.entrant_of(player)
    if entrant is None:
        return None
    return {
        "player": entrant.player,
        "status": entrant.status,
        "deck": entrant.deck,
        "stock": entrant.stock,
        "may_change_deck": entrant.deck is not None and may_change_deck(tournament, entrant),
    }


def live_board(pairing: Pairing, match: Match) -> LiveBoard:
    return {
        "board": pairing.board,
        "match": match.config.id,
        "leg": match.config.leg + 1,
        "players": [seat.player for seat in match.config.seats],
        "to_move": match.to_move,
        "view": match.state.view(None),
    }


def _standings(snapshot: Snapshot) -> list[TournamentStanding]:
    return [
        {
            "player": entrant.player,
            "name": entrant.name,
            "status": entrant.status,
            "points": points,
            "buchholz": buchholz,
            "sonneborn_berger": sonneborn_berger,
        }
        for entrant, points, buchholz, sonneborn_berger in snapshot.standings
    ]


def _pairing(tournament: Tournament, pairing: Pairing) -> TournamentPairing:
    return {
        "round": pairing.round,
        "board": pairing.board,
        "players": [tournament.entrants[number].player for number in pairing.entrants],
        "match": pairing.series,
        "result": pairing.result,
    }
