"""Adds up each entrant's games, and ranks the entrants."""

from collections import defaultdict
from typing import NamedTuple

from taisen.play.tournament.state import Entrant, Tournament


class Played(NamedTuple):
    """One pairing, from the side of one of its entrants."""

    rival: int | None
    """`None` for a bye."""
    seat: int
    points: float


class Standing(NamedTuple):
    entrant: Entrant
    points: float
    buchholz: float
    """The sum of the rivals' points."""
    sonneborn_berger: float
    """The sum of the points of the beaten rivals, and of half the points of those drawn with."""


def histories(tournament: Tournament) -> list[list[Played]]:
    """Returns the games of each entrant, by the entrant's number."""
    games: list[list[Played]] = [[] for _ in tournament.entrants]
    for pairing in tournament.pairings:
        points = pairing.points
        games[pairing.first].append(Played(pairing.second, 0, points[0]))
        if pairing.second is not None:
            games[pairing.second].append(Played(pairing.first, 1, points[1]))
    return games


def standings(tournament: Tournament) -> list[Standing]:
    """Ranks by points, Buchholz, Sonneborn–Berger, the games among the tied, and who joined first."""
    games = histories(tournament)
    points = [sum(game.points for game in own) for own in games]
    level = defaultdict(list)
    for entrant in tournament.participants:
        rivals = [
            (points[game.rival], game.points) for game in games[entrant.number] if game.rival is not None
        ]
        scores = (
            points[entrant.number],
            sum(theirs for theirs, _ in rivals),
            sum(theirs * won for theirs, won in rivals),
        )
        level[scores].append(entrant)
    return [
        Standing(entrant, *scores)
        for scores in sorted(level, reverse=True)
        for entrant in _by_direct_encounters(level[scores], games)
    ]


def _by_direct_encounters(tied: list[Entrant], games: list[list[Played]]) -> list[Entrant]:
    numbers = {entrant.number for entrant in tied}
    return sorted(
        tied, key=lambda entrant: -sum(game.points for game in games[entrant.number] if game.rival in numbers)
    )
