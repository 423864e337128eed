"""Measures what each card is worth in a deck, and writes the table by which the career builds decks.

    python -m tools.card_worth [--decks 8000]

Run it whenever the default pack or its weights change. It builds decks from random stocks, plays them against
the starter decks, and fits the lead in popularity to the cards by ridge regression. Each round builds its
decks by the last round's table with some noise, so the table is most exact for the decks that it leads to.
"""

import argparse
from collections import Counter
from random import Random
from statistics import fmean

import numpy as np

from taisen.producer import Producer
from taisen.producer.bots import autoplay
from taisen.producer.cards.constants import GOAL
from taisen.producer.cards.deck_rules import COPIES
from taisen.producer.career.building import DeckBuilder
from taisen.producer.career.content import FOLDER, Worth

ROUNDS = 6
NOISE = 35
"""The spread of the noise on a card's worth, by which each deck is built."""
MAX_LEAD = 25
"""The lead says more than the bare result does, but a rout is worth no more than a clear win."""
RIDGE = {"card": 20.0, "card by singer": 300.0, "drop": 300.0, "common": 0.001}
"""How strongly each kind of coefficient is pulled towards zero."""


def random_stock(game: Producer, lead: str, rng: Random) -> Counter[str]:
    """Returns a stock such as a career has at some point: the lead's line is the longest."""
    top = rng.randint(4, 10)
    reach = {singer: top if singer == lead else rng.randint(1, top - 1) for singer in game.pack.singers}
    share = rng.uniform(0.3, 0.8)
    return Counter(
        {
            id_: rng.randint(2, COPIES)
            for id_, card in game.pack.cards.items()
            if (card.class_ <= reach[card.singer] if card.type == "singer" else rng.random() < share)
        }
    )


def noisy_deck(builder: DeckBuilder, stock: Counter[str], lead: str, rng: Random) -> list[str]:
    noise = {card: rng.gauss(0, NOISE) for card in stock}
    return builder.fill(stock, [], lambda card, held: builder.copy_worth(lead, card, held) + noise[card])


def mean_lead(game: Producer, deck: list[str], rng: Random) -> float:
    """Plays each starter deck in both seats. The winner's popularity counts as the goal, however they won."""
    leads = []
    for starter in game.starter_decks.values():
        for seat in 0, 1:
            state = game.start(rng.getrandbits(64), decks=(starter, deck) if seat else (deck, starter))
            autoplay(state, ["normal", "normal"], [0, 0])  # type: ignore[arg-type]
            assert state.outcome
            winner, scores = state.outcome.winner, state.outcome.scores
            own, other = (GOAL if winner == each else min(scores[each], GOAL) for each in (seat, 1 - seat))
            leads.append(max(-MAX_LEAD, min(own - other, MAX_LEAD)))
    return fmean(leads)


def fit(game: Producer, samples: list[tuple[str, list[str], float]]) -> dict[str, Worth]:
    cards, singers = list(game.pack.cards), list(game.pack.singers)
    counts = np.array([[deck.count(card) for card in cards] for _, deck, _ in samples], float)
    leads = np.array([[singer == lead for singer in singers] for lead, _, _ in samples], float)
    repeats = counts * (counts - 1) / 2
    blocks = {
        "card": counts,
        "card by singer": (leads[:, :, None] * counts[:, None, :]).reshape(len(samples), -1),
        "drop": -repeats,
        "common": np.column_stack([-repeats.sum(axis=1), leads]),
    }
    features = np.hstack(list(blocks.values()))
    penalties = np.concatenate([np.full(block.shape[1], RIDGE[name]) for name, block in blocks.items()])
    results = 100 * np.array([result for _, _, result in samples])
    solution = np.linalg.solve(features.T @ features + np.diag(penalties), features.T @ results)
    shared, by_singer, drops, common = np.split(
        solution, np.cumsum([block.shape[1] for block in blocks.values()])[:-1]
    )
    first = shared + by_singer.reshape(len(singers), -1)
    return {
        card: Worth(
            first={singer: round(row[index]) for singer, row in zip(singers, first, strict=True)},
            drop=max(0, round(drops[index] + common[0])),
        )
        for index, card in enumerate(cards)
    }


def write(table: dict[str, Worth]) -> None:
    lines = ["# Written by `python -m tools.card_worth`. `Worth` in content.py explains the numbers."]
    for card, worth in table.items():
        first = ", ".join(f"{singer} = {value}" for singer, value in worth.first.items())
        lines.append(f"{card} = {{ first = {{ {first} }}, drop = {worth.drop} }}")
    (FOLDER / "worth.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--decks", type=int, default=8000)
    decks = parser.parse_args().decks
    game, rng = Producer(), Random(0)
    table: dict[str, Worth] = {}
    samples = []
    for round_number in range(ROUNDS):
        builder = DeckBuilder(game.pack, table)
        for _ in range(decks // ROUNDS):
            lead = rng.choice(list(game.pack.singers))
            deck = noisy_deck(builder, random_stock(game, lead, rng), lead, rng)
            samples.append((lead, deck, mean_lead(game, deck, rng)))
        table = fit(game, samples)
        print(f"Mean lead: {fmean(result for _, _, result in samples[-decks // ROUNDS :]):.1f}", flush=True)
        if round_number == 0:  # its decks were built blindly, and most are too poor to learn more from
            samples.clear()
    write(table)


if __name__ == "__main__":
    main()
