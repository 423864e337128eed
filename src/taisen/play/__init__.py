"""Matches, clocks, series, matchmaking and ratings as pure values, with no input or output."""
