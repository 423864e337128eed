"""Trains the network: rounds of self-play on all cores, each followed by one step of Adam."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from typing import NamedTuple, Self

import numpy as np

from taisen.producer.bots.card_features import card_features
from taisen.producer.bots.network import (
    CODE,
    HIDDEN,
    NUMBERS,
    ROLES,
    Matrix,
    Network,
    Weights,
    build_network,
    encode_cards,
    multiply,
)
from taisen.producer.cards.pack import Pack
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.log import Log
from taisen.producer.engine.pack import PackTables
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Position, Table
from taisen.producer.learning.dealer import Builder, Dealer
from taisen.producer.learning.decks import Deck, random_deck, training_decks
from taisen.producer.learning.selfplay import Episodes, Settings, learn_from_game
from taisen.producer.structs import new

SHARDS = 4
"""The parts of a round that can run at once. With up to this many workers, a seed gives the same weights."""
SHARD_GAMES = 8
PACK_DECKS = 1_000
RANDOM_ORIGINS = 3
"""The builders that start from a random deck. One more starts from each known deck."""
PACK_LEARNING_RATE = 0.002
FULL_RATE_GAMES = 100_000
SETTINGS = Settings(trace_decay=0.92, exploration=0.04)


class TrainingSetup(NamedTuple):
    """A pack to train on, and the dealer of its decks."""

    tables: PackTables
    features: Matrix
    dealer: Dealer

    @classmethod
    def of(cls, pack: Pack, decks: Sequence[Deck], origins: Sequence[Deck] = ()) -> Self:
        compiled = CompiledPack(pack)
        return cls(compiled.tables, card_features(compiled), Dealer(compiled, decks, origins))


class Progress(NamedTuple):
    games: int
    weights: Weights


def initial_weights(feature_count: int, rng: Random) -> Weights:
    def draw(rows: int, columns: int, limit: float) -> Matrix:
        values = [rng.uniform(-limit, limit) for _ in range(rows * columns)]
        return np.array(values, np.float32).reshape(rows, columns)

    return Weights(
        encoder=draw(feature_count, CODE, 0.25),
        roles=draw(CODE, ROLES * HIDDEN, 0.03),
        numbers=draw(NUMBERS, HIDDEN, 0.25),
        output=draw(1, HIDDEN, 0.15),
    )


def train(
    setups: Sequence[TrainingSetup],
    weights: Weights,
    *,
    games: int,
    learning_rate: float,
    workers: int,
    rng: Random,
) -> Iterator[Progress]:
    """Plays that many games, and yields the weights after each round. The learning rate falls to 0."""
    optimizer, round_size = Adam(weights), max(SHARDS, workers) * SHARD_GAMES
    with ThreadPoolExecutor(workers) as pool:
        for played in range(0, games, round_size):
            end = min(played + round_size, games)
            shards = [
                Shard(rng.choice(setups), min(SHARD_GAMES, end - first), rng)
                for first in range(played, end, SHARD_GAMES)
            ]
            gradients = list(pool.map(partial(Shard.play, weights=weights), shards))
            for shard in shards:
                shard.teach_builders()
            weights = optimizer.step(weights, gradients, learning_rate * (1 - played / games))
            yield Progress(end, weights)


def train_on_pack(
    pack: Pack, weights: Weights, *, games: int, seed: int, workers: int, decks: Sequence[Deck] = ()
) -> Iterator[Progress]:
    """Trains for one pack, with its starter decks, any further `decks`, and decks that are built on them."""
    rng = Random(seed)
    starters = [list(Counter(deck.cards).elements()) for deck in pack.decks.values()]
    known = [*starters, *decks]
    origins = [*known, *(random_deck(pack, rng) for _ in range(RANDOM_ORIGINS))]
    setup = TrainingSetup.of(pack, training_decks(pack, known, min(games, PACK_DECKS), rng), origins)
    # A short run has no time to recover from large steps.
    rate = PACK_LEARNING_RATE * sqrt(min(1, games / FULL_RATE_GAMES))
    return train([setup], weights, games=games, learning_rate=rate, workers=workers, rng=rng)


class Shard:
    """The games of a round that one worker plays. Only `play` runs beside other shards."""

    def __init__(self, setup: TrainingSetup, games: int, rng: Random) -> None:
        self._setup, self._rng = setup, Rng(rng.getrandbits(64))
        self._deals = [[setup.dealer.deal(seat, rng) for seat in range(2)] for _ in range(games)]
        self._worths: list[tuple[Builder, Matrix]] = []

    def play(self, weights: Weights) -> Weights:
        """Plays the games, and returns the direction in which they would have the weights move."""
        network = build_network(weights, self._setup.features)
        gradient = Network(np.zeros_like(network.rows), np.zeros_like(network.output))
        table, episodes = Table(new(Position), self._setup.tables, new(Log)), new(Episodes)
        for first, second in self._deals:
            seats = list(zip((first, second), episodes.of_seat, strict=True))
            for dealt, episode in seats:
                episode.rated_turn = dealt.rated_turn
            learn_from_game(
                table, first.cards, second.cards, network, SETTINGS, self._rng, episodes, gradient
            )
            for dealt, episode in seats:
                if dealt.builder and not episode.rated_turn:
                    self._worths.append((dealt.builder, np.array(episode.worths)[: table.pack.card_count]))
        return _through_encoder(gradient, weights, self._setup.features)

    def teach_builders(self) -> None:
        for builder, worths in self._worths:
            builder.learn(worths)


def _through_encoder(gradient: Network, weights: Weights, features: Matrix) -> Weights:
    """Carries the gradient of the cards' rows back to the weights that they were made from."""
    codes = encode_cards(weights, features)
    card_rows = gradient.rows[NUMBERS:].reshape(len(features), -1)
    code_errors = multiply(card_rows, weights.roles.T) * (codes > 0)
    return Weights(
        encoder=multiply(features.T, code_errors),
        roles=multiply(codes.T, card_rows),
        numbers=gradient.rows[:NUMBERS],
        output=gradient.output,
    )


class Adam:
    """The optimizer of Kingma and Ba, climbing the gradient."""

    MEAN_DECAY, SQUARE_DECAY, EPSILON = 0.9, 0.99, 0.01

    def __init__(self, weights: Weights) -> None:
        self._means = [np.zeros_like(matrix) for matrix in weights]
        self._squares = [np.zeros_like(matrix) for matrix in weights]
        self._square_bias = 1.0

    def step(self, weights: Weights, gradients: list[Weights], learning_rate: float) -> Weights:
        """The mean's bias is left in, which makes the first steps small."""
        self._square_bias *= self.SQUARE_DECAY
        rate, moved = learning_rate * sqrt(1 - self._square_bias), []
        for matrix, mean, square, *parts in zip(weights, self._means, self._squares, *gradients, strict=True):
            gradient = sum(parts)
            mean += (1 - self.MEAN_DECAY) * (gradient - mean)
            square += (1 - self.SQUARE_DECAY) * (gradient * gradient - square)
            moved.append(matrix + rate * mean / (np.sqrt(square) + self.EPSILON))
        return Weights(*moved)
