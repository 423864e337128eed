"""Games whose shuffles come from a fast generator, for searches and simulations.

A real game's shuffles must be unpredictable, so they come from `taisen.core.rng` instead.
"""

from typing import Any

import numpy as np

from taisen.producer.engine.piles import Pile
from taisen.producer.engine.queries import player_to_move
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.engine.turns import deal, play, resume
from taisen.producer.structs import UInt64, assign, new, record, rule

# The constants of SplitMix64.
_STEP: Any = np.uint64(0x9E3779B97F4A7C15)
_FIRST_MIX: Any = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX: Any = np.uint64(0x94D049BB133111EB)


@record
class Rng:
    """Any number is a good seed."""

    state: UInt64


@rule
def random_bits(rng: Rng) -> int:
    """32 random bits. It relies on overflow, so only compiled code can call it."""
    rng.state += _STEP
    mixed = (rng.state ^ rng.state >> 30) * _FIRST_MIX
    mixed = (mixed ^ mixed >> 27) * _SECOND_MIX
    return int(mixed >> 32)


@rule
def random_below(rng: Rng, limit: int) -> int:
    return random_bits(rng) * limit >> 32


@rule
def random_fraction(rng: Rng) -> float:
    return random_bits(rng) / (1 << 32)


@rule
def shuffle(pile: Pile, rng: Rng) -> None:
    for index in range(1, pile.size):
        other = random_below(rng, index + 1)
        pile.items[index], pile.items[other] = pile.items[other], pile.items[index]


@rule
def simulate_deal(table: Table, first_deck: Pile, second_deck: Pile, rng: Rng) -> None:
    """Starts a new game on the table."""
    assign(table.position, new(Position))
    players = table.position.players
    assign(players[0].deck, first_deck)
    assign(players[1].deck, second_deck)
    shuffle(players[0].deck, rng)
    shuffle(players[1].deck, rng)
    deal(table, True)


@rule
def simulate_move(table: Table, move: int, rng: Rng) -> None:
    """Makes a legal move, with the shuffle that it may ask for."""
    play(table, move)
    if table.position.phase == Phase.SHUFFLE:
        shuffle(player_to_move(table).deck, rng)
        resume(table)
