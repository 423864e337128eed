"""Searches for a deck that beats Producer's starter decks, with `normal` on both sides.

python -m benchmarks.producer_decks [--pack FILE] [--rounds N] [--games N] [--seed N]

Each line of descent has a taste for each copy of each card. It starts as a starter deck, or as one stuffed
with the cards of one verb, which may be strong only together. Every game is played with a new deck, drawn by
that taste, and after a round the taste moves towards the cards that won when they were drawn.
"""

import argparse
from collections import Counter

import numpy as np

from taisen.lab import Trial, simulate
from taisen.producer import Producer
from taisen.producer.decks import COPIES, DECK_SIZE
from taisen.producer.effects import Draw, Pay

LOYALTY = 3.5  # the first taste for a starter's own cards, against noise of about 1
DRAWN = 22  # the cards of a deck that a usual game sees
STRIDE = 22.0  # the taste gained by a card that would turn a sure loss into a sure win
RIDGE = 250.0
TRIAL_GAMES = 600
THEMES = (Pay, Draw)


class Climb:
    def __init__(self, game: Producer, seed: int) -> None:
        self.game, self.dice = game, np.random.default_rng(seed)
        self.ids, self.starters = np.array(list(game.pack.cards)), list(game.starter_decks.values())
        copy, self.tastes = np.arange(COPIES), {}
        for name, deck in game.starter_decks.items():
            counts = np.array([[deck.count(id_)] for id_ in self.ids])
            # A later copy is liked a little less, so that a deck can settle on one or two.
            self.tastes[name] = LOYALTY * (copy < counts) - copy / 4
        for verb in THEMES:
            plain = (getattr(card, "effects", ()) for card in game.pack.cards.values())
            themed = np.array([[any(isinstance(effect, verb) for effect in effects)] for effects in plain])
            nearest = max(game.starter_decks, key=lambda name: (self.tastes[name] * themed).sum())
            self.tastes[f"{nearest} + {verb.__name__.lower()}"] = np.where(
                themed, LOYALTY + 1, self.tastes[nearest]
            )

    def deck(self, line: str, noise: float) -> np.ndarray:
        """The numbers of the cards that this line of descent likes best."""
        taste = self.tastes[line].ravel()
        return np.argsort(-taste - self.dice.gumbel(0, noise, taste.size))[:DECK_SIZE] // COPIES

    def round(self, games: int) -> float:
        """Play, learn, and return the share of games won."""
        lines = list(self.tastes)
        drawn, won = np.zeros((games, 1 + len(lines), len(self.ids))), np.zeros(games)
        for number in range(games):
            line = number % len(lines)
            cards = self.dice.permutation(self.deck(lines[line], noise=0.8))
            # A card has an effect that all lines share, and a further one in each.
            drawn[number, [0, 1 + line]] = np.bincount(cards[:DRAWN], minlength=len(self.ids))
            won[number] = self._wins(self.ids[cards].tolist())
        for line in range(len(lines)):
            drawn[line :: len(lines)] -= drawn[line :: len(lines)].mean(axis=0)
        terms = drawn.reshape(games, -1)
        effects = np.linalg.solve(terms.T @ terms + RIDGE * np.eye(terms.shape[1]), terms.T @ won)
        shared, *own = effects.reshape(-1, len(self.ids), 1)
        for taste, effect in zip(self.tastes.values(), own, strict=True):
            taste += STRIDE * (shared + effect)
        return float(won.mean())

    def _wins(self, deck: list[str]) -> bool:
        seed, seat = int(self.dice.integers(2**62)), int(self.dice.integers(2))
        rival = self.dice.permutation(self.starters[self.dice.integers(len(self.starters))]).tolist()
        state = self.game.start(seed, decks=[rival, deck] if seat else [deck, rival], shuffle=False)
        bot = self.game.bot("normal", seed=seed)
        while state.to_move is not None:
            state.play(bot.choose(state.view(state.to_move)))
        assert state.outcome
        return state.outcome.winner == seat


def search(game: Producer, rounds: int, games: int, seed: int) -> Climb:
    climb = Climb(game, seed)
    for number in range(1, rounds + 1):
        print(f"round {number}: the trial decks won {climb.round(games):.1%}", flush=True)
    for line in climb.tastes:
        deck = climb.ids[np.sort(climb.deck(line, noise=0))].tolist()
        trial = Trial.of(game, decks={"found": deck}, against=list(game.starter_decks), seed=seed)
        print(f"from {line}: {simulate(trial, TRIAL_GAMES, workers=1).by_deck['found']}")
        print("   ", ", ".join(f"{count} {id_}" for id_, count in Counter(deck).items()))
    return climb


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", default="debut")
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--games", type=int, default=1_750, help="in each round")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    search(Producer(asked.pack), asked.rounds, asked.games, asked.seed)
