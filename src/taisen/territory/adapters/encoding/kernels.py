"""The compiled functions that write observations and masks, and place the pieces of many games."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from taisen.core.adapters.encoding import NO_ACTION, NOBODY
from taisen.core.jit import Compiler
from taisen.territory.rules.options import HANDS, Rules

compiled = Compiler(
    __name__,
    "taisen.core.adapters.encoding",
    nogil=True,
    error_model="numpy",
    no_cfunc_wrapper=True,
    _nrt=False,
)

Bytes = NDArray[np.int8]
Integers = NDArray[np.int64]

PLANES = (
    *(f"{side} {hand}" for side in ("own", "rival") for hand in ("rock", "scissors", "paper")),
    "number",
    "cell",
    "blue",
)
OWN, RIVAL, NUMBER, CELL, BLUE = map(PLANES.index, ("own rock", "rival rock", "number", "cell", "blue"))
RESTART = NO_ACTION - 1
"""In place of an action, for a game that is to begin again."""


class Tables(NamedTuple):
    """The answers of one game's `Rules`, in a form that compiled code can read."""

    seats: Integers
    """Who places each piece."""
    open_masks: Bytes
    """For each turn and the hand before it, the mask if every cell were free."""
    blanks: Bytes
    """For each seat, its flat observation of the empty field."""
    offsets: Integers
    """For each cell, where its planes begin in a flat observation."""


class Games(NamedTuple):
    placed: Integers
    """Each game's placements, of which the first `counts` are made."""
    counts: Integers
    seats: Integers
    masks: Bytes


def tabulate(rules: Rules) -> Tables:
    open_masks = np.zeros((len(rules.seats), len(HANDS), len(rules.moves) + 1), np.int8)
    for turn, previous_hand in np.ndindex(open_masks.shape[:2]):
        mask = open_masks[turn, previous_hand]
        for hand in rules.hands_after([previous_hand * rules.size] * turn):
            mask[hand * rules.size : (hand + 1) * rules.size] = 1
        mask[-1] = rules.may_go(turn)
    cells = np.array([mark == "." for row in rules.field.rows for mark in row])
    blanks = np.zeros((2, len(cells), len(PLANES)), np.int8)
    blanks[:, :, CELL], blanks[1, :, BLUE] = cells, 1
    return Tables(
        np.array(rules.seats), open_masks, blanks.reshape(2, -1), np.flatnonzero(cells) * len(PLANES)
    )


@compiled
def _copy(source: Bytes, target: Bytes) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@compiled
def write_observation(tables: Tables, placed: Integers, seat: int, observation: Bytes) -> None:
    _copy(tables.blanks[seat], observation)
    for turn, placement in enumerate(placed):
        hand, cell = divmod(placement, len(tables.offsets))
        side = OWN if tables.seats[turn] == seat else RIVAL
        observation[tables.offsets[cell] + side + hand] = 1
        observation[tables.offsets[cell] + NUMBER] = turn + 1


@compiled
def write_mask(tables: Tables, placed: Integers, mask: Bytes) -> None:
    size = len(tables.offsets)
    previous_hand = placed[-1] // size if len(placed) else 0
    _copy(tables.open_masks[len(placed), previous_hand], mask)
    for placement in placed:
        for action in range(placement % size, len(mask) - 1, size):
            mask[action] = 0


@compiled
def observe_games(tables: Tables, games: Games, rows: Integers, seats: Integers, observations: Bytes) -> None:
    for index, row in enumerate(rows):
        write_observation(tables, games.placed[row, : games.counts[row]], seats[row], observations[index])


@compiled
def place_pieces(tables: Tables, games: Games, actions: Integers) -> None:
    """Plays an action in each game. Growing the games that this ends is left to the caller."""
    go = games.masks.shape[1] - 1
    for row, action in enumerate(actions):
        if action == NO_ACTION:
            continue
        if action == RESTART:
            games.counts[row] = 0
        elif action != go:
            games.placed[row, games.counts[row]] = action
            games.counts[row] += 1
        count = games.counts[row]
        if action == go or count == len(tables.seats):
            games.seats[row] = NOBODY
        else:
            games.seats[row] = tables.seats[count]
            write_mask(tables, games.placed[row, :count], games.masks[row])
