"""Searches for the decks that beat the starter decks most often.

Each line of search keeps a preference for every card, and plays every game with a new deck drawn by those
preferences. After a round, it prefers the cards after whose drawing its games went better than the network
had expected. That says far more about a card than the result of a game in whose deck it merely lay.

A card that is fetched is good to have in the deck and poor to draw, so that measure would drop a singer's
upper classes. A line that starts from a starter deck therefore keeps one copy of each of its singer cards.
"""

from collections import Counter
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from taisen.producer.balance.arena import Arena, Workers
from taisen.producer.balance.game_summaries import Summary
from taisen.producer.cards.deck_rules import COPIES, DECK_SIZE
from taisen.producer.codec.pack import CompiledPack
from taisen.producer.engine.piles import Pile
from taisen.producer.learning.decks import random_deck
from taisen.producer.structs import each, fill, new

ByCard = NDArray[np.float64]

LINES = 8
ROUNDS = 16
NOISE = 0.7
"""The scale of the Gumbel noise on the preferences, by which a game's deck is drawn."""
COPY_PENALTIES = np.arange(COPIES) * 0.8
"""A later copy is preferred less, so that a deck can settle on one or two."""
LOWEST, HIGHEST = -2.8, 4.0
"""Limits on a preference, around that of a deck's last card. They keep every card on trial."""
KEPT_BONUS = 100.0
"""Far more than any preference and its noise."""
STEP = 40.0
"""The preference gained by a card whose drawing would turn a sure loss into a sure win."""
PRIOR_DRAWS = 60
"""How many draws it takes for a line to trust its own mean as much as that of all lines."""
TRACE_DECAY = 0.8
"""λ of TD(λ). The next few turns show a card's worth with far less luck than the result does."""


class SearchRun(NamedTuple):
    preferences: ByCard
    kept: ByCard
    """By copy: a bonus that keeps it in every deck, or 0."""
    rivals: list[list[str]]


class Evidence(NamedTuple):
    draws: ByCard
    gains: ByCard
    """The chance of winning that was gained after those draws, in all."""


def search_decks(workers: Workers, starters: list[list[str]], games: int, rng: Random) -> list[list[str]]:
    """Returns the deck at which each line ends, after that many games in each round."""
    pack = workers.pack
    origins = rng.sample(starters, min(len(starters), LINES - 2))
    kept = [_kept_singers(pack, deck) for deck in origins]
    kept += [_kept_singers(pack, [])] * (LINES - len(origins))
    origins += [random_deck(pack.source, rng) for _ in range(LINES - len(origins))]
    lines = np.array([_first_preferences(pack, deck) for deck in origins])
    for round_number in range(ROUNDS):
        runs = [SearchRun(line, bonus, starters) for line, bonus in zip(lines, kept, strict=True)]
        batches = workers.run(_play_line, runs, games)
        draws, gains = np.array(batches).sum(axis=1).transpose(1, 0, 2)
        step = STEP * min(1, 2 * (1 - round_number / ROUNDS))  # smaller steps at the end average out the luck
        lines = np.array(list(map(_within_limits, lines + step * _advantages(draws, gains), kept)))
    decks = (_best_cards(_by_copy(line) + bonus) for line, bonus in zip(lines, kept, strict=True))
    return [[pack.card_ids[card] for card in sorted(deck)] for deck in decks]


def _kept_singers(pack: CompiledPack, deck: list[str]) -> ByCard:
    bonus = np.zeros((len(pack.card_ids), COPIES))
    bonus[[pack.card_numbers[id_] for id_ in deck if id_ in pack.source.singer_cards], 0] = KEPT_BONUS
    return bonus.ravel()


def _first_preferences(pack: CompiledPack, deck: list[str]) -> ByCard:
    counts = Counter(deck)
    return np.array(
        [COPY_PENALTIES[counts[id_] - 1] + NOISE if counts[id_] else LOWEST for id_ in pack.card_ids]
    )


def _advantages(draws: ByCard, gains: ByCard) -> ByCard:
    """By line and card, how much better than its average card that card did."""
    excess = gains - draws * gains.sum(axis=1, keepdims=True) / draws.sum(axis=1, keepdims=True)
    shared = excess.sum(axis=0) / (draws.sum(axis=0) + PRIOR_DRAWS)
    advantages: ByCard = (excess + PRIOR_DRAWS * shared) / (draws + PRIOR_DRAWS)
    return advantages


def _within_limits(preferences: ByCard, kept: ByCard) -> ByCard:
    last_card: float = np.sort(_by_copy(preferences) + kept)[-DECK_SIZE]
    return np.clip(preferences - last_card, LOWEST, HIGHEST)


def _by_copy(preferences: ByCard) -> ByCard:
    return (preferences[:, None] - COPY_PENALTIES).ravel()


def _best_cards(by_copy: ByCard) -> list[int]:
    cards: list[int] = (np.argsort(-by_copy, kind="stable")[:DECK_SIZE] // COPIES).tolist()
    return cards


def _play_line(arena: Arena, line: SearchRun, games: range) -> Evidence:
    rng, deck = np.random.default_rng(arena.seed), new(Pile)
    by_copy = _by_copy(line.preferences) + line.kept
    rivals = [arena.pack.pile(rival) for rival in line.rivals]
    cards, gains = list[int](), list[float]()
    for number in games:
        fill(deck, _best_cards(by_copy + rng.gumbel(0, NOISE, len(by_copy))))
        seat = number % 2
        winner = arena.play(deck, rivals[number // 2 % len(rivals)], seat)
        gained = _gains(arena.summary, 0.5 if winner is None else float(winner == seat))
        cards += each(arena.summary.drawn)
        gains += [gained[turn] for turn in each(arena.summary.drawn_after)]
    size = len(line.preferences)
    return Evidence(
        np.bincount(cards, minlength=size).astype(float), np.bincount(cards, gains, size).astype(float)
    )


def _gains(summary: Summary, result: float) -> list[float]:
    """By the number of its turns that were over, how much the subject's chance rose from then on."""
    outlook, gains = result, []
    for chance in reversed([0.5, *summary.chances[: summary.own_turns]]):
        gains.append(outlook - chance)
        outlook = TRACE_DECAY * outlook + (1 - TRACE_DECAY) * chance
    return gains[::-1]
