"""Lets a level that does not search choose in many games at once. Importing this module compiles it."""

from taisen.core.adapters.encoding import NO_ACTION
from taisen.producer.adapters.encoding import kernels
from taisen.producer.adapters.encoding.kernels import Flags, Games, Integers
from taisen.producer.bots import jit
from taisen.producer.bots.network import Network
from taisen.producer.bots.policy import Options, choose_move
from taisen.producer.engine.log import Log
from taisen.producer.engine.pack import PackTables
from taisen.producer.engine.table import Table
from taisen.producer.structs import entry_points, new, without_dispatch


@without_dispatch
@entry_points(__name__, *kernels.SOURCES, *jit.SOURCES, nogil=True)
def choose_actions(
    games: Games,
    pack: PackTables,
    log: Log,
    network: Network,
    oversight: float,
    chosen: Flags,
    actions: Integers,
) -> None:
    options = new(Options)
    for row, slot in enumerate(games.slots):
        actions[row] = NO_ACTION
        if chosen[row]:
            move = choose_move(Table(slot.position, pack, log), network, oversight, slot.rng, options)
            actions[row] = games.action_of_move[move]
