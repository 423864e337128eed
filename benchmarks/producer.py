"""Measures Producer's engine, its bots and the balance of its first pack, in CPU time on one core.

python -m benchmarks.producer [speed] [levels] [balance] [openings] [waiting] [challengers]
                              [appraisal] [clock] [--games N] [--bots A B]
"""

import argparse
from collections import Counter, deque
from collections.abc import Iterator
from itertools import count, cycle, islice, permutations, takewhile
from pathlib import Path
from random import Random
from statistics import fmean, median
from time import perf_counter, process_time

import pyspiel

from taisen import State
from taisen.lab import Rate, Trial, simulate
from taisen.producer import Producer, View

GAME = Producer()
PAIRINGS = list(permutations(GAME.starter_decks, 2))
CHALLENGERS = Path(__file__).with_name("challengers")
"""Deck lists: the strongest that searches have found against the starters, one of each kind."""
QUICK_MATCHES = (["easy", "random"], ["normal", "easy"], ["normal", "random"])
WORK_A_SECOND = 100_000
"""What a search gets through on an idle core. A budget in seconds would starve it on a busy one."""


def deals() -> Iterator[State[View]]:
    """New games, with every deck against every other from both seats."""
    return (GAME.start(seed, decks=decks) for seed, decks in zip(count(), cycle(PAIRINGS)))


def speed() -> None:
    """Random play beside OpenSpiel's gin rummy. They take turns, so that both meet the same load."""
    rng, gin_rummy, states, paces = Random(0), pyspiel.load_game("gin_rummy"), deals(), []
    for _ in range(15):
        moves, began = 0, process_time()
        for state in islice(states, 60):
            while state.to_move is not None:
                state.play(rng.choice(state.legal_moves()))
            moves += len(state.moves)
        ours, began = moves / (process_time() - began), process_time()
        hands = [gin_rummy.new_initial_state() for _ in range(60)]
        for hand in hands:
            while not hand.is_terminal():
                hand.apply_action(rng.choice(hand.legal_actions()))
        seconds = process_time() - began
        # OpenSpiel makes an action of each card that is dealt or drawn. In Producer that is part of a move.
        by_player = [action.player >= 0 for hand in hands for action in hand.full_history()]
        paces.append((ours, sum(by_player) / seconds, len(by_player) / seconds))
    print(f"random play: {median(pace[0] for pace in paces):,.0f} moves/s")
    for column, what in (1, "players' moves"), (2, "actions, chance's included"):
        theirs, ratio = median(p[column] for p in paces), median(p[0] / p[column] for p in paces)
        print(f"  {ratio:.2f} × gin_rummy's {theirs:,.0f} {what}")


def levels(bots: list[str], games: int) -> None:
    began = process_time()
    results = simulate(Trial.of(GAME, bots, work=WORK_A_SECOND), games, workers=1)
    pace = games / (process_time() - began)
    print(f"{bots[0]} against {bots[1]}, {games:,} games: {results.by_bot[0]}, {pace:.3g} games/s")


def balance(bots: list[str], games: int) -> None:
    results = simulate(Trial.of(GAME, bots, work=WORK_A_SECOND), games, workers=1)
    figures = results.figures
    for deck, rate in results.by_deck.items():
        print(f"{deck:14} {rate}  ", *(f"{rate.rate:.0%}" for rate in results.by_pairing[deck].values()))
    print(f"first player: {results.by_seat[0]}; median turns each: {figures['median_turns']}")
    print("endings:", ", ".join(f"{reason} {n / games:.1%}" for reason, n in results.endings.items()))
    print(f"promotions a player: {figures['promotions_per_player']:.1f}")
    print(f"games with class 9–10: {figures['share_with_a_star']:.0%}")
    least = sorted(figures["cards"].items(), key=lambda entry: entry[1].play_rate)[:5]
    print("played least when drawn:", ", ".join(f"{id_} {card.play_rate:.0%}" for id_, card in least))


def challengers(bots: list[str], games: int) -> None:
    for file in sorted(CHALLENGERS.iterdir()):
        decks = {file.stem: GAME.read_deck(file.read_text(encoding="utf-8"))}
        trial = Trial.of(GAME, bots, work=WORK_A_SECOND, decks=decks, against=list(GAME.starter_decks))
        print(f"{file.stem:16} {simulate(trial, games, workers=1).by_deck[file.stem]}")


def positions(state: State[View]) -> Iterator[tuple[View, str]]:
    """Play a game, giving each view and the move that `normal` made in it."""
    bot = GAME.bot("normal", seed=0)
    while state.to_move is not None:
        view = state.view(state.to_move)
        yield view, (move := bot.choose(view))
        state.play(move)


def openings(games: int) -> None:
    """The hands with which a player plays no card in two turns. To set one is not enough."""
    idle = 0
    for state in islice(deals(), games):
        opening = takewhile(lambda position: position[0]["turn"] <= 4, positions(state))
        idle += 2 - len({view["seat"] for view, move in opening if move.startswith(("hire", "happen"))})
    print(f"opening hands with nothing to do for two turns: {Rate.of(idle, 0, 2 * games - idle)}")


def waiting(games: int) -> None:
    """How the first player fares by ending the first turn at once, which leaves the rival to begin."""
    winners = Counter[int | None]()
    for state in islice(deals(), games):
        state.play("end")
        deque(positions(state), maxlen=0)
        assert state.outcome
        winners[state.outcome.winner] += 1
    print(f"a first player who sits the first turn out: {Rate.of(winners[0], winners[None], winners[1])}")


def appraisal(games: int, looks: int = 60) -> None:
    """Whether a glance's chances come true, and how far its 0.05 s are from 1 s in the first positions."""
    errors, false_alarms, bands = [], 0, [[] for _ in range(5)]
    for state in islice(deals(), games):
        views = [view for view, _ in positions(state)]
        assert state.outcome
        for view in views[10::20]:
            glance = GAME.appraise(view, seed=0, work=WORK_A_SECOND // 20)
            said = max(glance.values())
            bands[min(4, int(5 * said))].append((said, state.outcome.winner == view["seat"]))
            if len(errors) < looks:
                look = GAME.appraise(view, seed=1, work=WORK_A_SECOND)
                best = max(look, key=look.__getitem__)
                errors.append(abs(glance[best] - look[best]))
                false_alarms += said - glance[best] > 0.05
    print(f"a glance at {len(errors):,} positions is off by {fmean(errors):.1%} on average")
    print(f"  and has the best move lose over 5% in {false_alarms / len(errors):.1%} of them")
    for said, won in (zip(*band, strict=True) for band in bands if band):
        print(f"  {len(said):,} were given {fmean(said):.0%}, and won {fmean(won):.0%}")


def clock(seconds: float = 0.1) -> None:
    """What `master` takes of a budget in seconds. This alone is wall time, so it needs an idle core."""
    bot, times = GAME.bot("master", seed=0, seconds=seconds), []
    for view, _ in positions(GAME.start(0)):
        began = perf_counter()
        bot.choose(view)
        times.append(perf_counter() - began)
    print(f"master, given {seconds} s a move: {fmean(times):.3f} s on average, {max(times):.3f} s at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", default=["speed", "levels", "balance", "openings", "clock"])
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--bots", nargs=2, choices=GAME.levels)
    asked = parser.parse_args()
    for measure in asked.measures:
        match measure:
            case "speed":
                speed()
            case "levels":
                for bots in [asked.bots] if asked.bots else QUICK_MATCHES:
                    levels(bots, asked.games)
            case "balance":
                balance(asked.bots or ["normal", "normal"], asked.games)
            case "openings":
                openings(asked.games)
            case "waiting":
                waiting(asked.games)
            case "challengers":
                challengers(asked.bots or ["normal", "normal"], asked.games)
            case "appraisal":
                appraisal(asked.games)
            case "clock":
                clock()
            case _:
                parser.error(f"there is no measure {measure!r}")


if __name__ == "__main__":
    main()
