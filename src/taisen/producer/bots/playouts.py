"""Plays whole games between two policies without leaving compiled code."""

from functools import partial
from typing import NamedTuple

from taisen.producer.bots.jit import compiled
from taisen.producer.bots.network import Network
from taisen.producer.bots.policy import Options, choose_move
from taisen.producer.engine.log import SILENT, Log, Transcript, has_room, transcribe
from taisen.producer.engine.pack import PackTables
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.engine.turns import play
from taisen.producer.state import ProducerState
from taisen.producer.structs import new, without_dispatch


class Policy(NamedTuple):
    """The arguments of `choose_move` that make one player."""

    network: Network
    oversight: float
    rng: Rng


def play_to_end(state: ProducerState, first: Policy, second: Policy) -> None:
    """Makes all the remaining moves, as the two seats' policies would from their views."""
    state.play_to_end(partial(_play_on, first, second, SILENT))


@without_dispatch
@compiled
def _play_on(
    first: Policy,
    second: Policy,
    silent: Log,
    position: Position,
    pack: PackTables,
    log: Log,
    transcript: Transcript,
) -> None:
    options = new(Options)
    while position.phase < Phase.OVER and has_room(transcript, log):
        policy = second if position.to_move else first
        move = choose_move(
            Table(position, pack, silent), policy.network, policy.oversight, policy.rng, options
        )
        transcribe(transcript, log, move)
        play(Table(position, pack, log), move)
