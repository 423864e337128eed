"""Measures how good a game a pack makes, for `taisen balance`."""
