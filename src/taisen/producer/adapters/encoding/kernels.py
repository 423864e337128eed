"""The compiled functions that step many games. Importing this module compiles or loads them."""

from typing import Annotated, NamedTuple

import numpy as np
from numba import boolean, float32, float64, from_dtype, int8, int16, int64
from numpy.typing import NDArray

from taisen.core.adapters.encoding import NO_ACTION, NOBODY
from taisen.producer.adapters.encoding.observation import Layout, write_observation
from taisen.producer.engine.listing import list_moves
from taisen.producer.engine.log import Log
from taisen.producer.engine.moves import MoveList
from taisen.producer.engine.pack import NONE, PackTables
from taisen.producer.engine.piles import Pile
from taisen.producer.engine.rng import Rng, simulate_deal, simulate_move
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.engine.turns import deal, play, resume
from taisen.producer.structs import (
    Int64,
    assign,
    dtype_of,
    each,
    entry_points,
    new,
    record,
    rule,
    without_dispatch,
)

SOURCES = (
    __name__,
    "taisen.core.adapters.encoding",
    "taisen.producer.adapters.encoding.observation",
    "taisen.producer.view",
)
compiled = entry_points(*SOURCES, nogil=True)

DEAL, DEAL_SHUFFLED, RESUME = (NO_ACTION - number for number in (1, 2, 3))
"""What `advance` can be given in place of an action."""

Integers = Annotated[NDArray[np.int64], int64[::1]]
Flags = Annotated[NDArray[np.bool_], boolean[::1]]
Vectors = Annotated[NDArray[np.float32], float32[:, ::1]]


@record
class Slot:
    """One of the games."""

    position: Position
    rng: Rng
    decks: Annotated[list[Int64], 2]
    """The number of the deck that each seat is dealt."""
    asks_for_shuffles: bool
    """If so, the game stops for the caller to shuffle, and otherwise it shuffles with `rng`."""
    legal: MoveList


class Games(NamedTuple):
    slots: Annotated[NDArray[np.void], from_dtype(dtype_of(Slot))[::1]]
    seats: Integers
    masks: Annotated[NDArray[np.int8], int8[:, ::1]]
    results: Annotated[NDArray[np.float64], float64[::1]]
    decks: Annotated[NDArray[np.void], from_dtype(dtype_of(Pile))[::1]]
    action_of_move: Annotated[NDArray[np.int16], int16[::1]]


@rule
def _deal(table: Table, games: Games, slot: Slot, shuffle: bool) -> None:
    slot.asks_for_shuffles = False
    if shuffle:
        simulate_deal(table, games.decks[slot.decks[0]], games.decks[slot.decks[1]], slot.rng)
        return
    assign(table.position, new(Position))
    for seat in range(2):
        assign(table.position.players[seat].deck, games.decks[slot.decks[seat]])
    deal(table, False)


@rule
def _move_of(games: Games, slot: Slot, action: int) -> int:
    for move in each(slot.legal):
        if games.action_of_move[move] == action:
            return move
    raise AssertionError("The action is not legal.")


@rule
def _report(table: Table, games: Games, slot: Slot, row: int) -> None:
    """Brings the game's legal moves, mask, seat and result up to date."""
    position = table.position
    for move in each(slot.legal):
        games.masks[row, games.action_of_move[move]] = 0
    list_moves(table, slot.legal)
    for move in each(slot.legal):
        games.masks[row, games.action_of_move[move]] = 1
    if position.phase == Phase.OVER:
        games.seats[row] = NOBODY
        games.results[row] = 0 if position.winner == NONE else 1 - 2 * position.winner
    else:
        games.seats[row] = position.to_move


@without_dispatch
@compiled
def advance(games: Games, pack: PackTables, log: Log, actions: Integers) -> bool:
    """Plays an action in each game, and says whether any of them then waits for a shuffle."""
    any_waits = False
    for row, action in enumerate(actions):
        if action == NO_ACTION:
            continue
        slot = games.slots[row]
        table = Table(slot.position, pack, log)
        if action == RESUME:
            resume(table)
        elif action < 0:
            _deal(table, games, slot, action == DEAL_SHUFFLED)
        elif slot.asks_for_shuffles:
            play(table, _move_of(games, slot, action))
        else:
            simulate_move(table, _move_of(games, slot, action), slot.rng)
        if table.position.phase == Phase.SHUFFLE:
            any_waits = True
        else:
            _report(table, games, slot, row)
    return any_waits


@without_dispatch
@compiled
def observe_games(
    games: Games, layout: Layout, rows: Integers, seats: Integers, observations: Vectors
) -> None:
    for index, row in enumerate(rows):
        write_observation(layout, games.slots[row].position, seats[row], observations[index])
