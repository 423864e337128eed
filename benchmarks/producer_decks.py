"""Searches for a deck that beats Producer's starter decks, with `normal` on both sides.

python -m benchmarks.producer_decks [--pack FILE] [--rounds N] [--games N] [--seed N]

Each line of descent has a taste for each copy of each card. It starts as a starter deck, or as one stuffed
with the cards of one verb, which may be strong only together. Every game is played with a new deck, drawn by
that taste, and after a round the taste moves towards the cards after whose drawing the game went better.
"""

import argparse
from collections import Counter
from collections.abc import Iterator

import numpy as np

from taisen.lab import Trial, simulate
from taisen.producer import Producer
from taisen.producer.bots.odds import chance
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.effects import Draw, Pay

THEMES = (Pay, Draw)
LOYALTY = 3.0  # the first taste for a starter's own cards, against noise of about 1
STRIDE = 40.0  # the taste gained by a card that would turn a sure loss into a sure win
DOUBT = 40  # the draws of a card that it takes to half believe their mean
HINDSIGHT = 0.75  # λ of TD(λ). The next few turns show a card's worth with far less luck than the result does
TRIAL_GAMES = 600


def first_tastes(game: Producer) -> dict[str, np.ndarray]:
    """By line of descent, a row for each card and a column for each copy."""
    copy, tastes = np.arange(COPIES), {}
    for name, deck in game.starter_decks.items():
        counts = np.array([[deck.count(id_)] for id_ in game.pack.cards])
        # A later copy is liked a little less, so that a deck can settle on one or two.
        tastes[name] = LOYALTY * (copy < counts) - copy / 2
    for verb in THEMES:
        plain = (getattr(card, "effects", ()) for card in game.pack.cards.values())
        themed = np.array([[any(isinstance(effect, verb) for effect in effects)] for effects in plain])
        nearest = max(game.starter_decks, key=lambda name: (tastes[name] * themed).sum())
        tastes[f"{nearest} + {verb.__name__.lower()}"] = np.where(themed, LOYALTY + 1, tastes[nearest])
    return tastes


class Climb:
    def __init__(self, game: Producer, seed: int) -> None:
        self.game, self.rng = game, np.random.default_rng(seed)
        self.ids, self.tastes = list(game.pack.cards), first_tastes(game)

    def deck(self, line: str, noise: float) -> list[str]:
        taste = self.tastes[line].ravel()
        liked = np.argsort(-taste - self.rng.gumbel(0, noise, taste.size))[:DECK_SIZE]
        return [self.ids[copy // COPIES] for copy in sorted(liked)]

    def round(self, games: int) -> None:
        gains, draws = np.zeros((2, len(self.tastes), len(self.ids)))
        for row, line in enumerate(self.tastes):
            seen = [draw for _ in range(games) for draw in self._draws(self.deck(line, noise=0.8))]
            cards, turns, gained = map(np.array, zip(*seen, strict=True))
            usual = np.bincount(turns, gained) / np.bincount(turns).clip(1)
            np.add.at(gains[row], cards, gained - usual[turns])
            np.add.at(draws[row], cards, 1)
        # What a card does in all lines stands in for what one line has seen too little of.
        shared = gains.sum(axis=0) / (draws.sum(axis=0) + DOUBT)
        for taste, effect in zip(
            self.tastes.values(), (gains + DOUBT * shared) / (draws + DOUBT), strict=True
        ):
            taste += STRIDE * effect[:, None]

    def _draws(self, deck: list[str]) -> Iterator[tuple[int, int, float]]:
        """Play a game. For each card drawn: its number, the turn, and the chance gained from then on."""
        seed, seat = int(self.rng.integers(2**62)), int(self.rng.integers(2))
        rival = str(self.rng.choice(list(self.game.pack.decks)))
        state = self.game.start(seed, decks=[rival, deck] if seat else [deck, rival])
        bot, table, chances = self.game.bot("normal", seed=seed), state.table, [0.5]
        while state.to_move is not None:
            mine = table.active == seat
            state.play(bot.choose(state.view(state.to_move)))
            if mine and table.active != seat:
                chances.append(chance(table, seat))
        outlook, gains = chance(table, seat), []
        for before in reversed(chances):
            gains.insert(0, outlook - before)
            outlook = HINDSIGHT * outlook + (1 - HINDSIGHT) * before
        turn = 0
        for event in state.events(seat):
            if event["type"] == "turn":
                turn = (event["turn"] - seat) // 2
            elif event["type"] == "draw" and event["seat"] == seat:
                yield self.ids.index(event["secret"]), turn, gains[turn]


def search(game: Producer, rounds: int, games: int, seed: int) -> None:
    climb = Climb(game, seed)
    for _ in range(rounds):
        climb.round(games)
    for line in climb.tastes:
        deck = climb.deck(line, noise=0)
        trial = Trial.of(game, decks={"found": deck}, against=list(game.starter_decks), seed=seed)
        print(f"from {line}: {simulate(trial, TRIAL_GAMES, workers=1).by_deck['found']}")
        print("   ", ", ".join(f"{count} {id_}" for id_, count in Counter(deck).items()), flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pack", default="debut")
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--games", type=int, default=120, help="for each line in each round")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    search(Producer(asked.pack), asked.rounds, asked.games, asked.seed)
