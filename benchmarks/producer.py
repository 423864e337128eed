"""Measures Producer's engine, its bots and the balance of its first pack, on one core.

python benchmarks/producer.py [speed] [levels] [balance] [--games N]
"""

import argparse
import time
import timeit
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice, permutations
from math import sqrt
from random import Random
from statistics import median

from taisen import State
from taisen.producer import Producer, View

GAME = Producer()
PAIRINGS = list(permutations(GAME.starter_decks, 2))


def games(count: int) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Seeds and decks, with every deck against every other from both seats."""
    return enumerate(islice(cycle(PAIRINGS), count))


def play(seed: int, decks: tuple[str, ...], levels: tuple[str, str]) -> State[View]:
    state = GAME.start(seed, decks=decks)
    bots = [GAME.bot(level, seed=2 * seed + seat) for seat, level in enumerate(levels)]
    while state.to_move is not None:
        state.play(bots[state.to_move].choose(state.view(state.to_move)))
    return state


def points(state: State[View], seat: int) -> float:
    assert state.outcome
    return 0.5 if state.outcome.winner is None else float(state.outcome.winner == seat)


def share(won: float, played: int) -> str:
    rate = won / played
    return f"{rate:.1%} ± {196 * sqrt(rate * (1 - rate) / played):.1f}"


def speed(count: int) -> None:
    dice, moves, began = Random(0), 0, time.process_time()
    for seed, decks in games(count):
        state = GAME.start(seed, decks=decks)
        while state.to_move is not None:
            state.play(dice.choice(state.legal_moves()))
        moves += len(state.moves)
    print(f"random play: {moves / (time.process_time() - began):,.0f} moves/s")

    state = GAME.start(0)
    for move in play(0, PAIRINGS[0], ("normal", "normal")).moves[:60]:
        state.play(move)
    view = state.view(0)
    for name, call in (
        ("copy", state.copy),
        ("view", lambda: state.view(0)),
        ("sample", lambda: GAME.sample(view, 1)),
    ):
        best = min(timeit.repeat(call, timer=time.process_time, number=1_000))
        print(f"{name} after 60 moves: {best * 1_000:.1f} µs")


def levels(count: int) -> None:
    for strong, weak in (("normal", "random"), ("normal", "easy"), ("easy", "random")):
        won, began = 0.0, time.process_time()
        for seed, decks in games(count):
            seat = seed // len(PAIRINGS) % 2
            won += points(play(seed, decks, (weak, strong) if seat else (strong, weak)), seat)
        pace = count / (time.process_time() - began)
        print(f"{strong} against {weak}: {share(won, count)}, {pace:.0f} games/s")


def balance(count: int) -> None:
    won: dict[tuple[str, str], float] = dict.fromkeys(PAIRINGS, 0.0)
    endings: Counter[str] = Counter()
    first, promotions, stars, turns = 0.0, 0, 0, []
    for seed, (one, other) in games(count):
        state = play(seed, (one, other), ("normal", "normal"))
        assert state.outcome
        first += points(state, 0)
        won[one, other] += points(state, 0)
        won[other, one] += points(state, 1)
        endings[state.outcome.reason] += 1
        turns.append(state.view(None)["turn"] / 2)
        promotions += sum(move.startswith("promote") for move in state.moves)
        arrivals = (event["card"] for event in state.events(None) if event["type"] == "arrive")
        stars += any(GAME.pack.singer_cards[card].class_ >= 9 for card in arrivals)

    each = 2 * count // len(PAIRINGS)
    for deck in GAME.starter_decks:
        row = [score for (one, _), score in won.items() if one == deck]
        print(f"{deck:14} {share(sum(row), each * len(row))}  ", *(f"{score / each:.0%}" for score in row))
    print(f"first player: {share(first, count)}; median turns each: {median(turns)}")
    print(f"promotions a player: {promotions / count / 2:.1f}; games with class 9–10: {stars / count:.0%}")
    print("endings:", ", ".join(f"{reason} {n / count:.1%}" for reason, n in endings.most_common()))


if __name__ == "__main__":
    measures = {"speed": speed, "levels": levels, "balance": balance}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="|".join(measures))
    parser.add_argument("--games", type=int, default=2_000)
    arguments = parser.parse_args()
    for measure in arguments.measures or measures:
        measures[measure](arguments.games)
