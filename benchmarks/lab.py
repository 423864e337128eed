"""Measures the environments and the simulator.

python -m benchmarks.lab [environments] [vector] [rivals] [threads] [cores] [memory]

`environments` and `vector` need the `bench` extra. `memory` plays 110,000 games of each game, so it runs only
when it is named.
"""

import argparse
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random
from statistics import median
from typing import Any

import numpy as np
import psutil

import taisen
from taisen.lab import Trial, simulate

NUM_ENVS = 1_024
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
    from pettingzoo.classic import connect_four_v3

    envs = {"connect_four_v3": connect_four_v3.env()}
    envs |= {label: taisen.lab.env(name, **options) for label, (name, options) in ENVIRONMENTS.items()}
    rounds = [{label: steps_per_second(env) for label, env in envs.items()} for _ in range(5)]
    rates = {label: median(each[label] for each in rounds) for label in envs}
    for label, rate in rates.items():
        print(f"{label:20} {rate:8,.0f} steps/s  {rate / rates['connect_four_v3']:.2f} ×")


Clock = Callable[[], float]
Run = Callable[[], float]
"""Takes some steps, and returns how many games moved in each second that the steps took."""


def taisen_run(name: str, num_envs: int, steps: int, clock: Clock = time.process_time, **options: Any) -> Run:
    """Times steps of random play, with resets, observations and masks. Choosing the actions is not timed."""
    envs = taisen.lab.vector_env(name, num_envs, autoreset_mode="SameStep", **options)
    envs.reset()

    def run() -> float:
        seconds = 0.0
        for _ in range(steps):
            actions, start = envs.action_space.sample(), clock()
            results = envs.step(actions)  # a learner holds the last arrays while it gets the next
            seconds += clock() - start
        return len(results[1]) * steps / seconds

    return run


def pgx_run(name: str, steps: int, *, resets: bool) -> Run:
    """Times Pgx in the same way. Its resets cost it a new game in every step, so it is also timed without."""
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env, choose = pgx.make(name), jax.jit(act_randomly)
    init, step = (
        jax.jit(jax.vmap(env.init)),
        jax.jit(jax.vmap(auto_reset(env.step, env.init) if resets else env.step)),
    )

    def run() -> float:
        state, seconds = init(jax.random.split(jax.random.key(0), NUM_ENVS)), 0.0
        for key in jax.random.split(jax.random.key(1), steps):
            inputs = jax.block_until_ready(
                (choose(key, state.legal_action_mask), jax.random.split(key, NUM_ENVS))
            )
            start = time.process_time()
            state = jax.block_until_ready(step(state, *inputs))
            seconds += time.process_time() - start
        return NUM_ENVS * steps / seconds

    return run


def median_rates(runs: dict[str, Run]) -> dict[str, float]:
    """Lets the runs take turns, so that all meet the same machine. The first round only compiles."""
    _, *rounds = [{label: run() for label, run in runs.items()} for _ in range(6)]
    return {label: median(each[label] for each in rounds) for label in runs}


def vector() -> None:
    """Compares the vector environments with Pgx's nearest games, on one core and in CPU time."""
    process = psutil.Process()
    all_cores = process.cpu_affinity()
    process.cpu_affinity(all_cores[:1])  # JAX starts a thread for each core that it finds
    for name, pgx_name in ("territory", "othello"), ("producer", "sparrow_mahjong"):
        rates = median_rates(
            {
                name: taisen_run(name, NUM_ENVS, 300, threads=1),
                f"Pgx {pgx_name}": pgx_run(pgx_name, 30, resets=True),
                f"Pgx {pgx_name}, no resets": pgx_run(pgx_name, 30, resets=False),
            }
        )
        for label, rate in rates.items():
            print(f"{label:32} {rate:11,.0f} steps/s  {name} is {rates[name] / rate:.1f} × this")
    process.cpu_affinity(all_cores)


def rivals() -> None:
    """Counts only the learner's steps, on one core and in CPU time."""
    for name in taisen.catalog.GAMES:
        levels = "random", "easy", "normal"
        rates = median_rates(
            {level: taisen_run(name, NUM_ENVS, 15, rival=level, threads=1) for level in levels}
        )
        print(
            f"{name} against", ", ".join(f"{level} {rate:,.0f}" for level, rate in rates.items()), "steps/s"
        )


def threads() -> None:
    """Compares one thread with two by the wall clock, and shows how many a vector environment takes."""
    for name, rival in ("territory", None), ("producer", None), ("producer", "normal"):
        for num_envs in 256, 1_024, 4_096, 16_384:
            steps = max(3, (10_000 if rival else 200_000) // num_envs)
            runs = {
                str(count): taisen_run(name, num_envs, steps, time.perf_counter, rival=rival, threads=count)
                for count in (1, 2)
            }
            one, two = median_rates(runs).values()
            print(
                f"{name}, {rival or 'self-play'}, {num_envs:,} games: {one:,.0f} steps/s on one thread, "
                f"{two / one:.2f} × on two; it takes {taisen.lab.vector_env(name, num_envs, rival).threads}"
            )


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
    measures = {each.__name__: each for each in (environments, vector, rivals, threads, cores, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="|".join(measures))
    for measure in parser.parse_args().measures or ("environments", "vector", "rivals", "threads", "cores"):
        measures[measure]()
