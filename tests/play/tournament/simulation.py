"""Plays tournaments through the pure logic, with results given by the test."""

from msgspec.structs import replace

import taisen
from taisen.play.rulesets import encode_ruleset
from taisen.play.tournament import entry, organiser, pairing, rounds
from taisen.play.tournament.config import TournamentConfig
from taisen.play.tournament.state import Tournament


def opened(players, style="swiss", game="territory", **choices):
    game = taisen.game(game)
    config = TournamentConfig.create(game, style, **{"pause": 0} | choices)
    tournament = Tournament(id="t", name=None, organiser="host", ruleset=encode_ruleset(game), config=config)
    for number in range(players):
        tournament = joined(tournament, f"p{number}")
    return tournament


def started(*arguments, **choices):
    return organiser.start(opened(*arguments, **choices), 0)


def joined(tournament, player, deck=None):
    return entry.join(tournament, player, player, deck)


def advanced(tournament, now=0):
    """Does what the server does when a tournament is due."""
    tournament = rounds.advance(tournament, now)
    if not rounds.needs_pairing(tournament, now):
        return tournament
    boards = pairing.pair(pairing.next_draw(tournament))
    return rounds.begin_round(tournament, tournament.round + 1, boards, now)


def settled(tournament, result_of=lambda game: "first"):
    """Ends every running game."""
    games = (
        replace(game, running=False, result=game.result or result_of(game)) if game.running else game
        for game in tournament.pairings
    )
    return replace(tournament, pairings=tuple(games))
