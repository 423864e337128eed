"""Measures Producer's levels against the first release's and against each other.

python -m benchmarks.sparring release master normal --seconds 0.01 [--pack trained|unseen|generated]
python -m benchmarks.sparring levels master hard --seconds 0.01 [--pack trained|unseen|debut]
python -m benchmarks.sparring calibration [--pack trained|unseen|debut]
python -m benchmarks.sparring simulate

`trained` is the release's pack, and `unseen` is the same pack played with the general weights.

A busy machine would starve a budget in seconds, so `--seconds` is turned into the work that each release gets
through in that time on an idle core. The CPU time that they really took is printed.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count, cycle, islice, permutations
from random import Random
from statistics import fmean, median
from time import process_time
from typing import Any

from benchmarks.sparring.release import Partner
from taisen import State
from taisen.core.tally import result_of
from taisen.lab import Rate, Trial
from taisen.producer import Producer, View
from taisen.producer.bots import storage
from taisen.producer.learning.decks import random_deck
from tools.pack_generator import generate_pack

GAMES_PER_GENERATED_PACK = 10
OUR_WORK_A_SECOND, THEIR_WORK_A_SECOND = 1_400_000, 100_000


def starter_deals(game: Producer) -> Iterator[State[View]]:
    """Every starter deck meets every other. Each deal comes twice, so that the bots can swap seats."""
    for seed, decks in zip(count(), cycle(permutations(game.starter_decks, 2))):
        yield from (game.start(seed, decks=decks) for _ in range(2))


def generated_deals() -> Iterator[State[View]]:
    """Deals in packs that the general weights were not trained on, and that the first release can read."""
    rng = Random("held out")
    while True:
        game = Producer(pack=_without_later_rules(generate_pack(rng)))
        for _ in range(GAMES_PER_GENERATED_PACK // 2):
            seed, decks = rng.getrandbits(64), [random_deck(game.pack, rng) for _ in range(2)]
            yield from (game.start(seed, decks=decks) for _ in range(2))


def _without_later_rules(pack: dict[str, Any]) -> dict[str, Any]:
    def keep_old_effects(table: dict[str, Any], key: str) -> None:
        later = {"aspire", "close", "duet", "quick", "steal", "staying", "second"}
        table[key] = [effect for effect in table[key] if later.isdisjoint(effect.values())]

    pack["cards"] = {id_: card for id_, card in pack["cards"].items() if "stays" not in card}
    for card in pack["cards"].values():
        card.pop("each_turn", None)
        keep_old_effects(card, "arrival" if card["type"] == "singer" else "effects")
        for ability in card.pop("ability", [])[-1:]:
            keep_old_effects(ability, "effects")
            card["ability"] = ability
    return pack


def release(options: argparse.Namespace, game: Producer, partner: Partner) -> None:
    """One of the levels against one of the release's, each with the same time."""
    deals = generated_deals() if options.pack == "generated" else starter_deals(game)
    (ours, theirs), their_work = options.levels, round(options.seconds * THEIR_WORK_A_SECOND)
    results, seconds = Counter[str](), {"ours": [], "theirs": []}
    for number, state in enumerate(
        islice(deals, options.first, options.first + options.games), options.first
    ):
        seat, bot = number % 2, state.game.bot(ours, seed=number, work=options.work)
        partner.start(state.game.options["pack"], theirs, seed=number, work=their_work)
        while state.to_move is not None:
            if len(moves := state.legal_moves()) == 1:
                move = moves[0]
            elif state.to_move == seat:
                view, began = state.view(seat), process_time()
                move = bot.choose(view)
                seconds["ours"].append(process_time() - began)
            else:
                move, spent = partner.choose(state.view(state.to_move))
                seconds["theirs"].append(spent)
            state.play(move)
        results[result_of(seat, state.outcome.winner)] += 1
    rate = Rate.of(results["win"], results["draw"], results["loss"])
    print(f"{ours} against the release's {theirs}, {options.pack} pack: {rate} of {rate.games:,} games")
    print("CPU time for a choice:", *(f"{side} {1e3 * fmean(own):.2f} ms" for side, own in seconds.items()))


def levels(options: argparse.Namespace, game: Producer, partner: Partner) -> None:
    trial, began = Trial.of(game, options.levels, work=options.work), process_time()
    rate = trial.play(range(options.first, options.first + options.games)).rate("bot", 0)
    pace = (process_time() - began) / rate.games
    print(
        f"{' against '.join(options.levels)}: {rate} of {rate.games:,} games, at {1e3 * pace:.1f} ms a game"
    )


def calibration(options: argparse.Namespace, game: Producer, partner: Partner) -> None:
    """How often `hard` wins from positions to which an appraisal gives some chance."""
    rng, bands = Random(0), defaultdict(list)
    for state in islice(starter_deals(game), 2 * options.first, 2 * (options.first + options.games), 2):
        bot, views = game.bot("hard"), []
        while state.to_move is not None:
            views.append(state.view(state.to_move))
            state.play(bot.choose(views[-1]))
        for view in rng.sample(views, 4):
            chance = max(game.appraise(view, seed=0, work=options.work).values())
            bands[min(int(5 * chance), 4)].append((chance, state.outcome.winner == view["seat"]))
    for _, band in sorted(bands.items()):
        chance, won = map(fmean, zip(*band, strict=True))
        print(f"{len(band):,} positions were given {chance:.0%}, and won {won:.0%}")


def simulate(options: argparse.Namespace, game: Producer, partner: Partner) -> None:
    """Simulated games in a second of one core. The two releases take turns, to meet the same load."""
    trial, paces = Trial.of(game), []
    trial.play(range(2))
    for first in range(0, options.games, 100):
        began = process_time()
        trial.play(range(first, first + 100))
        paces.append((100 / (process_time() - began), 100 / partner.time_trial(first, first + 100)))
    ours, theirs = map(median, zip(*paces, strict=True))
    ratio = median(one / other for one, other in paces)
    print(f"normal against normal: {ours:,.0f} games/s, and the release {theirs:,.0f}: {ratio:.1f} ×")


def main() -> None:
    measures = {measure.__name__: measure for measure in (release, levels, calibration, simulate)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("levels", nargs="*", default=["normal", "normal"])
    parser.add_argument("--games", type=int, default=1_000)
    parser.add_argument("--first", type=int, default=0, help="The number of the first game.")
    parser.add_argument("--seconds", type=float, default=0.01)
    parser.add_argument("--pack", choices=["trained", "unseen", "generated", "debut"], default="trained")
    options = parser.parse_args()
    options.work = round(options.seconds * OUR_WORK_A_SECOND)
    if options.pack == ("generated" if options.measure != "release" else "debut"):
        parser.error(f"{options.measure} cannot use the pack {options.pack}")
    if options.pack == "unseen":
        storage.MIN_LIKENESS = 2  # no pack is that alike, so the general weights play
    with Partner() as partner:
        game = Producer(pack="debut" if options.pack == "debut" else partner.pack())
        measures[options.measure](options, game, partner)


if __name__ == "__main__":
    main()
