"""Writes a tournament's results as a CSV file for spreadsheets."""

from taisen.core import Phrase
from taisen.core.files import as_text_cell, write_csv
from taisen.play.tournament.standings import Standing
from taisen.play.tournament.state import Tournament


def results_csv(tournament: Tournament, standings: list[Standing], language: str) -> bytes:
    """Returns a row for each player, with their rival and points in every round."""
    former, bye = Phrase("Former player").say(language), Phrase("Bye").say(language)
    names = {each.entrant.number: as_text_cell(each.entrant.name or former) for each in standings}
    games: dict[tuple[int, int], tuple[str, str]] = {}
    for pairing in tournament.pairings:
        for seat, number in enumerate(pairing.entrants):
            rival = names.get(pairing.entrants[1 - seat], former) if pairing.series else bye
            games[number, pairing.round] = rival, f"{pairing.points[seat]:g}" if pairing.result else ""

    rounds = range(1, tournament.round + 1)
    headings = [
        Phrase("Rank"),
        Phrase("Name"),
        Phrase("Points"),
        Phrase("Buchholz"),
        Phrase("Sonneborn–Berger"),
    ]
    for number in rounds:
        headings += [Phrase("Round {n}: rival", n=number), Phrase("Round {n}: points", n=number)]
    rows: list[list[object]] = [[heading.say(language) for heading in headings]]
    for rank, (entrant, *scores) in enumerate(standings, 1):
        cells = [cell for number in rounds for cell in games.get((entrant.number, number), ("", ""))]
        rows.append([rank, names[entrant.number], *(f"{score:g}" for score in scores), *cells])
    return write_csv(rows)
