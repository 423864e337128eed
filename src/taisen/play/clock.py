"""Time controls."""

from msgspec import Struct


class Clock(Struct, frozen=True):
    """`bank` seconds for the game plus `increment` after each move or, with `per_move`, for every move."""

    bank: float
    increment: float = 0
    per_move: bool = False


ANSWER_SECONDS = 5.0
"""In a timed match between people, the free seconds for an answer, after which the server passes."""
FIRST_MOVE_SECONDS = 45.0
"""In a quick match, the seconds that each player has for a first move."""
BREAK_SECONDS = 20.0
"""The seconds between two legs, in which the players watch the end of the first."""
