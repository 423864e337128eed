"""The routes of the career and of the day's challenge."""
