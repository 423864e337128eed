"""The course of a study: train, play the starter decks, idle, and search for decks."""

from collections import Counter
from math import ceil
from random import Random

from taisen.core.adapters.balance import BalanceOptions, BalanceReport, RunJobs, ShowProgress
from taisen.producer.balance.arena import Workers
from taisen.producer.balance.findings import findings
from taisen.producer.balance.metrics import (
    IDLE_TURNS,
    DeckFigures,
    Figures,
    SearchFigures,
    cards_better_from_behind,
    measure_decks,
    measure_idling,
    measure_play,
)
from taisen.producer.balance.search import LINES, ROUNDS, search_decks
from taisen.producer.bots.card_features import card_features
from taisen.producer.bots.network import Network, build_network
from taisen.producer.bots.storage import load_weights, weights_file
from taisen.producer.cards.deck_rules import require_enough_cards
from taisen.producer.codec.pack import compile_pack
from taisen.producer.game import Producer
from taisen.producer.learning.decks import random_deck
from taisen.producer.learning.training import train_on_pack

TRAINING_GAMES = 80_000
STARTER_GAMES = 20_000
IDLE_GAMES = 3_000
"""For each seat and number of idle turns."""
ROUND_GAMES = 1_000
"""For each line of the search, in each round."""
DECK_GAMES = 3_000
"""For each deck that is measured against the starters."""
STAND_IN_DECKS = 4
"""With fewer than two starter decks, random decks make up this number."""


class Study:
    def __init__(
        self, game: Producer, options: BalanceOptions, run_jobs: RunJobs, show: ShowProgress
    ) -> None:
        require_enough_cards(game.pack.cards)
        self._pack, self._options, self._run_jobs, self._show = (
            compile_pack(game.pack),
            options,
            run_jobs,
            show,
        )
        self._rng = Random(options.seed)
        self._starters = game.starter_decks
        self._stand_ins = STAND_IN_DECKS - len(self._starters) if len(self._starters) < 2 else 0
        for number in range(1, self._stand_ins + 1):
            self._starters[f"random deck {number}"] = random_deck(game.pack, self._rng)
        self._played, self._caption = 0, ""

    def run(self) -> BalanceReport:
        workers = Workers(self._pack, self._train(), self._rng, self._run_jobs, self._count_games)
        self._caption = "Playing the starter decks"
        figures = Figures(
            seed=self._options.seed,
            training_games=self._training_games,
            stand_in_decks=self._stand_ins,
            play=measure_play(workers, self._starters, self._scaled(STARTER_GAMES)),
            idling=measure_idling(workers, self._starters, self._scaled(IDLE_GAMES)),
            better_from_behind=cards_better_from_behind(self._pack.source),
            given_decks=dict(
                zip(self._options.decks, self._measure(workers, [*self._options.decks.values()]), strict=True)
            ),
            search=self._search(workers) if self._options.search else None,
        )
        return BalanceReport(
            list(findings(self._pack.source, figures)), figures, "producer/balance/report.html"
        )

    @property
    def _training_games(self) -> int:
        return self._scaled(TRAINING_GAMES) if self._options.train else 0

    def _train(self) -> Network:
        """Starts from the weights with which the bots play this pack, and saves nothing."""
        self._caption = "Training"
        weights = load_weights(weights_file(self._pack))
        if self._options.train:
            seed, threads = self._rng.getrandbits(64), self._options.threads
            for progress in train_on_pack(
                self._pack.source, weights, games=self._training_games, seed=seed, workers=threads
            ):
                weights = progress.weights
                self._count_games(progress.games - self._played)
        return build_network(weights, card_features(self._pack))

    def _search(self, workers: Workers) -> SearchFigures:
        self._caption = "Searching for decks"
        found = search_decks(workers, list(self._starters.values()), self._scaled(ROUND_GAMES), self._rng)
        decks = sorted(self._measure(workers, found), key=lambda deck: deck.rate.rate, reverse=True)
        # The best of several rates is flattered by luck, so that deck plays again.
        (best,) = self._measure(workers, [list(Counter(decks[0].cards).elements())])
        return SearchFigures.of(self._pack.source, [best, *decks[1:]])

    def _measure(self, workers: Workers, decks: list[list[str]]) -> list[DeckFigures]:
        rates = measure_decks(workers, decks, self._starters, self._scaled(DECK_GAMES))
        return [DeckFigures(rate, dict(Counter(deck))) for deck, rate in zip(decks, rates, strict=True)]

    def _scaled(self, games: int) -> int:
        return ceil(games * self._options.effort)

    def _count_games(self, games: int) -> None:
        total = (
            self._training_games
            + self._scaled(STARTER_GAMES)
            + 2 * len(IDLE_TURNS) * self._scaled(IDLE_GAMES)
        )
        total += len(self._options.decks) * self._scaled(DECK_GAMES)
        if self._options.search:
            total += LINES * ROUNDS * self._scaled(ROUND_GAMES) + (LINES + 1) * self._scaled(DECK_GAMES)
        self._played += games
        self._show(self._played / total, self._caption)
