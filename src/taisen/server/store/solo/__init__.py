"""Stores careers and the day's challenges. Both are changed only under a lock on the player's row."""
