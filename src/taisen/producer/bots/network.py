"""The value network: one hidden layer over sparse inputs, as in the NNUE of chess engines.

An input is a row of the hidden layer's weights, with a factor. The first rows are for plain numbers such as
funds. After them, each card of the pack has a row for each `Role`, which an encoder makes from its features.

A seed must play alike on any machine. So all arithmetic runs in a fixed order and uses only the operations
that IEEE 754 defines exactly: no `exp`, no BLAS and no `fastmath`.
"""

from enum import IntEnum, auto
from math import sqrt
from typing import Annotated, NamedTuple, cast

import numpy as np
from numba import float32
from numpy.typing import NDArray

from taisen.producer.bots.jit import compiled
from taisen.producer.structs import Float32, Int32, each, new, record, rule

Matrix = Annotated[NDArray[np.float32], float32[:, ::1]]


class Role(IntEnum):
    """What a card is to the player, where it lies."""

    PROMOTABLE = 0
    """A singer card in hand that could take her stage for free."""
    IN_SEQUENCE = auto()
    """One for which the hand holds every class between."""
    IN_TRAINING = auto()
    """One that waits only for more voice."""
    RECRUIT = auto()
    """One whose stage is empty."""
    FOLLOWS_RECRUIT = auto()
    OUT_OF_REACH = auto()
    """One that is higher than her stage, with a gap between."""
    USELESS = auto()
    PERFORMABLE = auto()
    """An event in hand that somebody on stage meets."""
    UNPERFORMABLE = auto()
    PLAYABLE_NOW = auto()
    HELD = auto()
    """Any other card in hand."""
    SET = auto()
    ON_STAGE = auto()
    READY = auto()
    """On stage, and still to perform in this turn."""
    STAYING = auto()
    RIVAL_ON_STAGE = auto()
    RIVAL_STAYING = auto()
    # The rest are only for the unseen card, which is the pack's average. They let the worth of a number
    # depend on the kind of game that the pack makes.
    PACK = auto()
    HAND_SIZE = auto()
    RIVAL_HAND_SIZE = auto()
    FUNDS = auto()
    RIVAL_FUNDS = auto()
    LEAD = auto()


ROLES = len(Role)
NUMBERS = 64
"""The rows that are kept for plain numbers."""
HIDDEN = 64
CODE = 32
"""The width of the encoder's hidden layer."""
MAX_INPUTS = 256
_ZERO = cast(float, np.float32(0))
"""A plain 0.0 would turn the sums into double precision."""


class Weights(NamedTuple):
    """Everything that is learned. No shape depends on the pack."""

    encoder: Matrix
    """Features × `CODE`."""
    roles: Matrix
    """`CODE` × (`ROLES` · `HIDDEN`)."""
    numbers: Matrix
    """`NUMBERS` × `HIDDEN`."""
    output: Matrix
    """1 × `HIDDEN`."""


class Network(NamedTuple):
    """The weights as they apply to one pack."""

    rows: Matrix
    output: Matrix


@record
class Input:
    row: Int32
    factor: Float32


@record
class Inputs:
    size: Int32
    items: Annotated[list[Input], MAX_INPUTS]


@record
class Layer:
    units: Annotated[list[Float32], HIDDEN]


def encode_cards(weights: Weights, features: Matrix) -> Matrix:
    return np.maximum(multiply(features, weights.encoder), 0)


def build_network(weights: Weights, features: Matrix) -> Network:
    card_rows = multiply(encode_cards(weights, features), weights.roles).reshape(-1, HIDDEN)
    return Network(np.concatenate([weights.numbers, card_rows]), weights.output)


def multiply(left: Matrix, right: Matrix) -> Matrix:
    """Returns the matrix product. Unlike `@`, it rounds alike on any machine."""
    product = np.zeros((len(left), right.shape[1]), np.float32)
    _add_product(np.ascontiguousarray(left), np.ascontiguousarray(right), product)
    return product


@compiled
def _add_product(left: Matrix, right: Matrix, product: Matrix) -> None:
    for row in range(left.shape[0]):
        for inner in range(left.shape[1]):
            factor = left[row, inner]
            if factor:
                for column in range(right.shape[1]):
                    product[row, column] += factor * right[inner, column]


@rule
def activate(network: Network, inputs: Inputs, hidden: Layer) -> None:
    """Computes the hidden layer."""
    sums = new(Layer)
    for item in each(inputs):
        row, factor = np.uint32(item.row), item.factor
        for unit in range(HIDDEN):
            sums.units[unit] += factor * network.rows[row, unit]
    for unit in range(HIDDEN):
        hidden.units[unit] = max(sums.units[unit], _ZERO)


@rule
def read_out(network: Network, hidden: Layer) -> float:
    score = _ZERO
    for unit in range(HIDDEN):
        score += hidden.units[unit] * network.output[0, unit]
    return float(score)


@rule
def chance_of(score: float) -> float:
    """Turns a score into a chance of winning, by a sigmoid that needs no `exp`."""
    return 0.5 + 0.5 * score / sqrt(4 + score * score)
