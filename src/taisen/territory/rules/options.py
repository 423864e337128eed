"""Defines a game's options, and the moves and turn order that follow from them."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from taisen.core import InvalidInput
from taisen.territory.rules.field import cell_name, find_field, symmetries

GO = "go"
HANDS = "RSP"
"""Rock, scissors, paper: each beats the next."""
MAX_KOMI = 10_000
_ANY_HAND = range(len(HANDS))


def cells_held(board: Iterable[str]) -> tuple[int, int]:
    """Counts Red's and Blue's cells on a drawn board."""
    count = "".join(board).count
    return count("R") + count("S") + count("P"), count("r") + count("s") + count("p")


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    field: str = "square11"
    pieces: Annotated[int, Meta(ge=1, le=12)] = 5
    hands: Literal["same", "free"] = "same"
    early_go: bool = False
    lead: Literal["red", "swap"] = "red"
    clash: Literal["occupant", "elder"] = "occupant"
    komi: Annotated[int, Meta(ge=-MAX_KOMI, le=MAX_KOMI)] = 0


class Rules:
    """The field, moves and turn order for one set of options.

    Inside the package a placement is a number: `hand * len(field.cells) + cell`.
    """

    def __init__(self, options: Options) -> None:
        self.options = options
        self.field = find_field(options.field)
        self.size = len(self.field.cells)
        if self.size < 2 * options.pieces:
            raise InvalidInput(
                "The field has {cells} cells, and {pieces} pieces each need {needed}.",
                cells=self.size,
                pieces=options.pieces,
                needed=2 * options.pieces,
            )
        self.moves = [f"{hand}@{cell_name(cell)}" for hand in HANDS for cell in self.field.cells]
        self.placements = {move: placement for placement, move in enumerate(self.moves)}
        leaders = [number % 2 if options.lead == "swap" else 0 for number in range(options.pieces)]
        self.seats = [seat for leader in leaders for seat in (leader, 1 - leader)]
        """Who places each piece."""
        self.signs = [1 - 2 * seat for seat in self.seats]
        """For each piece, the factor that turns Red's margin into the mover's."""

    @cached_property
    def symmetries(self) -> list[list[int]]:
        """The field's symmetries as the new number of every cell, beginning with the identity."""
        return list(symmetries(self.field.cells))

    def hands_after(self, placed: Sequence[int]) -> Sequence[int]:
        """Returns the hands that the next piece may show."""
        if self.options.hands == "same" and len(placed) % 2:
            return (placed[-1] // self.size,)
        return _ANY_HAND

    def winner(self, red: int, blue: int) -> int | None:
        """Returns the seat that wins with these cells once komi is counted, or `None` for a draw."""
        lead = red - blue - self.options.komi
        return None if lead == 0 else int(lead < 0)

    def share(self, turn: int, margin: int) -> float:
        """Returns the share of the field, with komi, that Red's margin leaves to that turn's mover."""
        lead = self.signs[turn] * (margin - self.options.komi)
        return min(max(0.5 + lead / (2 * self.size), 0.0), 1.0)

    def may_go(self, turn: int) -> bool:
        """Whether growth may be started in place of that turn's piece."""
        return self.options.early_go and turn > 0 and turn % 2 == 0
