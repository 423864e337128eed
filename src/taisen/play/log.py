"""A match's log: the entries from which its position is rebuilt."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

ABORT_CAUSES = ("aborted", "no_show", "outdated", "cancelled")
"""A player called it off; a player made no first move in time; this release cannot play its rules; a
tournament's organiser stopped it."""


class Entry(Struct, frozen=True):
    """A move, a takeback or an early finish.

    For a `move`, `detail` is the move. For an `undo`, it is the number of moves that remain. For a `finish`,
    it is one of `EARLY_ENDINGS` or `ABORT_CAUSES`, and `seat` is the player who caused it.
    """

    n: int
    kind: Literal["move", "undo", "finish"]
    seat: int
    detail: str
    at: float


def remaining_moves(log: Iterable[Entry]) -> list[str]:
    """Returns the moves that were not taken back."""
    moves: list[str] = []
    for entry in log:
        if entry.kind == "move":
            moves.append(entry.detail)
        elif entry.kind == "undo":
            del moves[int(entry.detail) :]
    return moves
