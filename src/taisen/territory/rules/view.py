"""What a player or a spectator sees of a game."""

from typing import NotRequired, TypedDict


class View(TypedDict):
    seat: int | None
    to_move: int | None
    pieces: list[str]
    """The placing moves, in order."""
    board: list[str]
    """Red's cells are capitals. At the end it is the full field."""
    generations: NotRequired[list[list[str]]]
    """At the end, every board from placed to full."""
