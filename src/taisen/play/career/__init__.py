"""Solo play against a game's rivals: the career, and the day's challenge."""
