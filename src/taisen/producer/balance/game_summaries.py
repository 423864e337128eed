"""Plays one game between two learned bots in compiled code, and sums it up."""

from typing import Annotated

from taisen.producer.bots.jit import SOURCES
from taisen.producer.bots.network import Inputs, Network, chance_of
from taisen.producer.bots.policy import Options, choose_move, evaluate
from taisen.producer.cards.deck_rules import DECK_SIZE
from taisen.producer.engine.log import EventType, Log
from taisen.producer.engine.moves import Kind, make_move
from taisen.producer.engine.pack import Effects, Verb
from taisen.producer.engine.piles import Pile, contains, push
from taisen.producer.engine.rng import Rng, simulate_deal, simulate_move
from taisen.producer.engine.table import Phase, Table
from taisen.producer.structs import (
    Float32,
    Int8,
    Int32,
    Int64,
    assign,
    each,
    entry_points,
    new,
    record,
    rule,
    without_dispatch,
)

MAX_TURNS = 2 * DECK_SIZE

compiled = entry_points(*SOURCES, __name__)


@record
class Subject:
    """The seat that a game is about."""

    seat: Int8
    idle_turns: Int8
    """How many of its first turns it ends at once."""


@record
class Summary:
    moves: Int32
    passes: Int32
    events: Int32
    trainings: Int32
    """The uses of abilities that raise a voice."""
    other_abilities: Int32
    top_class: Int8
    leads: Annotated[list[Int64], MAX_TURNS]
    """By turn: seat 0's popularity less seat 1's, as that turn opens."""
    own_turns: Int32
    chances: Annotated[list[Float32], MAX_TURNS]
    """The subject's chance of winning after each of its `own_turns`."""
    drawn: Pile
    drawn_after: Pile
    """For each card that the subject has drawn, how many of its turns were over by then."""
    played: Pile
    """The different cards that the subject has hired, promoted to, held or sprung."""


@rule
def _read_log(table: Table, network: Network, seat: int, summary: Summary) -> None:
    players = table.position.players
    for event in each(table.log):
        is_play = event.type == EventType.DECLARE and event.detail <= Kind.HAPPEN
        if is_play and event.seat == seat and not contains(summary.played, event.card):
            push(summary.played, event.card)
        match event.type:
            case EventType.PASS:
                summary.passes += 1
            case EventType.ARRIVE:
                summary.top_class = max(summary.top_class, table.pack.cards[event.card].class_)
            case EventType.DECLARE if event.detail == Kind.EVENT:
                summary.events += 1
            case EventType.DECLARE if event.detail == Kind.USE:
                if _raises_voice(table.pack.cards[event.card].abilities.items[event.ability].effects):
                    summary.trainings += 1
                else:
                    summary.other_abilities += 1
            case EventType.DRAW if event.seat == seat:
                push(summary.drawn, event.card)
                push(summary.drawn_after, summary.own_turns)
            case EventType.TURN:
                summary.leads[event.total] = players[0].popularity - players[1].popularity
                if event.seat != seat and event.total > 1:
                    summary.chances[summary.own_turns] = chance_of(
                        evaluate(table, seat, network, new(Inputs))
                    )
                    summary.own_turns += 1


@rule
def _raises_voice(effects: Effects) -> bool:
    for effect in each(effects):
        if (effect.verb == Verb.VOICE or effect.verb == Verb.CHORUS) and effect.amount > 0:
            return True
    return False


@without_dispatch
@compiled
def play_game(
    table: Table,
    silent: Log,
    first: Pile,
    second: Pile,
    network: Network,
    subject: Subject,
    rng: Rng,
    summary: Summary,
) -> None:
    """Leaves the last position on the table, whose log must be recording."""
    position, options = table.position, new(Options)
    unlogged = Table(position, table.pack, silent)
    assign(summary, new(Summary))
    table.log.size = 0
    simulate_deal(table, first, second, rng)
    while True:
        _read_log(table, network, subject.seat, summary)
        if position.phase == Phase.OVER:
            return
        is_idle = position.to_move == subject.seat and position.turn <= 2 * subject.idle_turns
        if is_idle and position.phase == Phase.MAIN:
            move = make_move(Kind.END, 0, 0)
        else:
            move = choose_move(unlogged, network, 0.0, rng, options)
        table.log.size = 0
        simulate_move(table, move, rng)
        summary.moves += 1
