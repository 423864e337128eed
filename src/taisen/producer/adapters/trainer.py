"""Improves the bots for one pack, for `taisen train`."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from random import Random

from taisen.core import Deal, InvalidInput
from taisen.core.adapters.training import Trainer
from taisen.core.tally import Rate, result_of
from taisen.producer.bots.card_features import card_features
from taisen.producer.bots.network import build_network
from taisen.producer.bots.playouts import Policy, play_to_end
from taisen.producer.bots.storage import file_name, load_weights, save_weights, trained_folder, weights_file
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.codec.pack import compile_pack
from taisen.producer.engine.rng import Rng
from taisen.producer.game import Producer
from taisen.producer.learning.decks import training_decks
from taisen.producer.learning.training import train_on_pack
from taisen.producer.state import ProducerState

MIN_CARDS = ceil(DECK_SIZE / COPIES)


class ProducerTrainer(Trainer):
    """Starts from the weights that the bots would use for the pack now."""

    def __init__(self, game: Producer) -> None:
        if len(game.pack.cards) < MIN_CARDS:
            raise InvalidInput("This pack has too few cards for a deck. It needs at least {n}.", n=MIN_CARDS)
        self._game, self._pack = game, compile_pack(game.pack)
        self._before = self._after = load_weights(weights_file(self._pack))

    @property
    def file(self) -> Path:
        return trained_folder() / file_name(self._pack)

    def train(self, games: int, *, seed: int, workers: int) -> Iterator[int]:
        for progress in train_on_pack(self._game.pack, self._before, games=games, seed=seed, workers=workers):
            self._after = progress.weights
            yield progress.games

    def compare(self, games: int, *, seed: int) -> Rate:
        rng, features, results = Random(seed), card_features(self._pack), Counter[str]()
        new, old = (
            Policy(build_network(weights, features), oversight=0.0, rng=Rng(0))
            for weights in (self._after, self._before)
        )
        starters = list(self._game.starter_decks.values())
        for _ in range(games // 2):
            deal = Deal(rng.getrandbits(64), training_decks(self._game.pack, starters, 2, rng), shuffle=True)
            for seat, policies in enumerate([(new, old), (old, new)]):
                state = ProducerState.dealt(self._game, self._game.pack, deal)
                play_to_end(state, *policies)
                assert state.outcome
                results[result_of(seat, state.outcome.winner)] += 1
        return Rate.of(results["win"], results["draw"], results["loss"])

    def save(self) -> None:
        save_weights(self._after, self.file, self._pack)
