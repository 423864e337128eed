"""The compiled functions that a state calls. Importing this module compiles them, or loads them from disk."""

import threading
from typing import Any, cast

from taisen.producer.engine import turns
from taisen.producer.engine.determinize import determinize
from taisen.producer.engine.listing import Hindrances, list_hindrances, list_moves
from taisen.producer.engine.log import Log, Transcript
from taisen.producer.engine.moves import MoveList
from taisen.producer.engine.pack import PackTables
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Position, Table
from taisen.producer.structs import entry_points, new, without_dispatch

compiled = entry_points(__name__)

DEAL, DEAL_SHUFFLED, RESUME = -1, -2, -3
"""What `advance` can be given in place of a move. Unless a shuffle is due, `RESUME` only lists the moves."""


class Buffers(threading.local):
    """Where the compiled functions leave their results. Each thread has its own."""

    def __init__(self) -> None:
        self.log, self.moves, self.hindrances = new(Log), new(MoveList), new(Hindrances)
        self.transcript = new(Transcript)
        self.log.recording = True
        self.log_bytes = memoryview(cast(Any, self.log.items)).cast("B")


BUFFERS = Buffers()


@without_dispatch
@compiled
def advance(position: Position, pack: PackTables, log: Log, moves: MoveList, move: int) -> None:
    """Plays a legal move, and leaves its events in `log` and the next legal moves in `moves`.

    This is one function, since each entry point compiles its own copy of the rules that it calls.
    """
    table = Table(position, pack, log)
    if move != RESUME:
        log.size = 0
    if move >= 0:
        turns.play(table, move)
    elif move == RESUME:
        turns.resume(table)
    else:
        turns.deal(table, move == DEAL_SHUFFLED)
    list_moves(table, moves)


@without_dispatch
@compiled
def find_hindrances(position: Position, pack: PackTables, log: Log, found: Hindrances) -> None:
    list_hindrances(Table(position, pack, log), found)


@without_dispatch
@compiled
def guess_secrets(position: Position, pack: PackTables, log: Log, rng: Rng) -> None:
    determinize(Table(position, pack, log), rng)
