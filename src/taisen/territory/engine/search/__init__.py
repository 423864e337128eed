"""Searches positions: for the best move, for perfect play, or for a value of every move."""
