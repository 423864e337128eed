"""Trains the weights that ship with Producer: `python -m tools.train_producer [NAME]`.

`general` learns from generated packs, and never sees a built-in one. Each pack's weights start from those.
The files come out the same on any machine, with any number of cores.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from joblib import cpu_count  # type: ignore[import-untyped]
from rich.progress import Progress as ProgressBar

from taisen.producer.bots.network import Weights
from taisen.producer.bots.storage import GENERAL, SHIPPED, load_weights, save_weights
from taisen.producer.cards.loader import installed, load_pack
from taisen.producer.codec.pack import compile_pack
from taisen.producer.learning.decks import training_decks
from taisen.producer.learning.training import (
    SHARDS,
    Progress,
    TrainingSetup,
    initial_weights,
    train,
    train_on_pack,
)
from tools.pack_generator import generate_pack

GENERATED_PACKS = 1_000
DECKS_PER_PACK = 24
GENERAL_GAMES = 500_000
GENERAL_LEARNING_RATE = 0.002
PACK_GAMES = {"debut": 200_000, "debut-0.1.0": 250_000}
PACKS = installed(None) | {"debut-0.1.0": Path(__file__).parents[1] / "tests/data/golden/debut-0.1.0.toml"}
"""Matches that were stored with the first release carry its pack, so that keeps its weights."""
WORKERS = min(cpu_count(), SHARDS)


def train_general() -> None:
    rng = Random(0)
    packs = (load_pack(generate_pack(rng)) for _ in range(GENERATED_PACKS))
    setups = [TrainingSetup.of(pack, training_decks(pack, [], DECKS_PER_PACK, rng)) for pack in packs]
    weights = initial_weights(setups[0].features.shape[1], rng)
    rounds = train(
        setups,
        weights,
        games=GENERAL_GAMES,
        learning_rate=GENERAL_LEARNING_RATE,
        workers=WORKERS,
        rng=rng,
    )
    save_weights(_finish("general", rounds, GENERAL_GAMES), GENERAL)


def train_pack(name: str) -> None:
    pack = load_pack(PACKS[name])
    rounds = train_on_pack(pack, load_weights(GENERAL), games=PACK_GAMES[name], seed=0, workers=WORKERS)
    save_weights(_finish(name, rounds, PACK_GAMES[name]), SHIPPED / f"{name}.npz", compile_pack(pack))


def _finish(name: str, rounds: Iterator[Progress], games: int) -> Weights:
    with ProgressBar(refresh_per_second=1) as bar:
        task = bar.add_task(name, total=games)
        for progress in rounds:
            bar.update(task, completed=progress.games)
    return progress.weights


if __name__ == "__main__":
    steps = {"general": train_general} | {name: partial(train_pack, name) for name in PACKS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", choices=steps, help="By default, all.")
    chosen = parser.parse_args().name
    for name in [chosen] if chosen else steps:
        steps[name]()
