"""Measures the environments and the simulator.

python -m benchmarks.lab [environments] [cores] [memory]

`memory` plays 110,000 games of each game, so it runs only when it is named.
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from random import Random
from statistics import median
from typing import Any

import numpy as np
import psutil
from pettingzoo.classic import connect_four_v3

import taisen
from taisen.lab import Trial, simulate

ENVIRONMENTS = {
    "territory": ("territory", {}),
    "territory, 15 × 15": ("territory", {"field": "square15", "pieces": 12}),
    "producer": ("producer", {}),
}


def steps_per_second(env: Any, seconds: float = 0.5) -> float:
    """Random masked play, as in PettingZoo's `performance_benchmark`, but counting only real moves."""
    rng, steps, start = Random(0), 0, time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        env.reset(seed=steps)
        for _ in env.agent_iter():
            seen, _, over, _, _ = env.last()
            env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"]).tolist()))
            steps += not over
    return steps / elapsed


def environments() -> None:
    envs = {"connect_four_v3": connect_four_v3.env()}
    envs |= {label: taisen.lab.env(name, **options) for label, (name, options) in ENVIRONMENTS.items()}
    rounds = [{label: steps_per_second(env) for label, env in envs.items()} for _ in range(5)]
    rates = {label: median(each[label] for each in rounds) for label in envs}
    for label, rate in rates.items():
        print(f"{label:20} {rate:8,.0f} steps/s  {rate / rates['connect_four_v3']:.2f} ×")


def cores(games: int = 3000) -> None:
    """Compares one worker with two by the wall clock, including the workers' start."""
    trial, seconds = Trial.of(taisen.game("producer")), {}
    for workers in (1, 2):
        start = time.perf_counter()
        simulate(trial, games, workers=workers)
        seconds[workers] = time.perf_counter() - start
    print(
        f"{games:,} games of Producer: {games / seconds[1]:.0f} a second on one core, "
        f"{games / seconds[2]:.0f} on two, {seconds[1] / seconds[2]:.2f} ×"
    )


def peak_megabytes(*arguments: str) -> float:
    """Returns the most memory that the command and its workers held at once."""
    command, peak = psutil.Popen([sys.executable, "-m", "taisen", *arguments], stdout=subprocess.DEVNULL), 0
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            peak = max(peak, sum(each.memory_info().rss for each in [command, *command.children(True)]))
        time.sleep(0.1)
    return peak / 1e6


def memory() -> None:
    for game in taisen.catalog.GAMES:
        command = "simulate", game, "--bots", "random", "random", "--workers", "2", "--games"
        few, many = (peak_megabytes(*command, games) for games in ("10000", "100000"))
        print(f"{game}: {few:.0f} MB for 10,000 games, {many:.0f} MB for 100,000")


if __name__ == "__main__":
    measures = {"environments": environments, "cores": cores, "memory": memory}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="|".join(measures))
    for measure in parser.parse_args().measures or ("environments", "cores"):
        measures[measure]()
