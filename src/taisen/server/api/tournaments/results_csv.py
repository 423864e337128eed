"""Writes a tournament's results as a CSV file for spreadsheets."""

import csv
import io
import re
import unicodedata

from taisen.core import Phrase
from taisen.play.tournament.standings import Standing
from taisen.play.tournament.state import Tournament

_NOT_TEXT = re.compile(
    r"""
      [-+=@#'(.$¥\\€£%\d]                                            # a formula, an error or a number
    | (true|false)$
    | (jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-/.,\s]*\d
    | (明治|大正|昭和|平成|令和|[mtshr])(\d+|元)[-/.年]\d                   # a date in a Japanese era
    """,
    re.IGNORECASE | re.VERBOSE,
)


def results_csv(tournament: Tournament, standings: list[Standing], language: str) -> bytes:
    """Returns a row for each player, with their rival and points in every round.

    It starts with a byte order mark, without which Excel reads UTF-8 as the system's own encoding.
    """
    former, bye = Phrase("Former player").say(language), Phrase("Bye").say(language)
    names = {each.entrant.number: _as_text(each.entrant.name or former) for each in standings}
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
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(heading.say(language) for heading in headings)
    for rank, (entrant, *scores) in enumerate(standings, 1):
        cells = [cell for number in rounds for cell in games.get((entrant.number, number), ("", ""))]
        writer.writerow([rank, names[entrant.number], *(f"{score:g}" for score in scores), *cells])
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    """Puts an apostrophe before a name that a spreadsheet would evaluate, or read as a number or a date."""
    return f"'{name}" if _NOT_TEXT.match(unicodedata.normalize("NFKC", name)) else name
