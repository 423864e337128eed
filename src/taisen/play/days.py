"""The site's calendar, which daily puzzles and challenges share, and streaks of days."""

from collections.abc import Collection
from datetime import date, datetime, timedelta, timezone

JAPAN = timezone(timedelta(hours=9))
"""The day turns at the same moment for everybody, so that one table of results can hold them all."""
ONE_DAY = timedelta(days=1)


def day_of(unix_seconds: float) -> date:
    return datetime.fromtimestamp(unix_seconds, JAPAN).date()


def streak(days: Collection[date], today: date) -> int:
    """Counts the days in a row that end today or, since today can still be played, yesterday."""
    last = today if today in days else today - ONE_DAY
    length = 0
    while last - length * ONE_DAY in days:
        length += 1
    return length
