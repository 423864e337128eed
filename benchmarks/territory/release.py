"""Measures `master` and `solve` side by side with the first release's, in CPU time."""

import json
import subprocess
import sys
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from random import Random
from statistics import geometric_mean, mean

import taisen
from benchmarks.sparring.release import PYTHON, install
from benchmarks.territory.speed import after_random_moves
from taisen.lab import Rate
from taisen.territory import random_field

FIRST_FIELD = 3_000_000
"""The engine was tuned on no field from this seed on."""
SOLVED = [
    # pieces placed at random, options
    (0, {"pieces": 3}),
    (0, {"pieces": 3, "lead": "swap"}),
    (0, {"pieces": 3, "clash": "elder"}),
    (2, {"pieces": 4}),
    (3, {"pieces": 4, "hands": "free"}),
    (4, {"pieces": 5}),
    (5, {"pieces": 5}),
    (6, {"pieces": 5}),
]


@contextmanager
def player(*python):
    """Starts a player in that Python, and yields a function that returns its answer and CPU seconds."""
    command = [*python, Path(__file__).with_name("player.py")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(task, state, **settings):
            request = [task, state.game.stored_options, state.moves, settings]
            print(json.dumps(request), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        ask("solve", taisen.game("territory", field="....", pieces=2).start())  # compiles
        yield ask


@contextmanager
def both_releases():
    install()
    with player(sys.executable) as ours, player(PYTHON, "-I") as theirs:
        yield ours, theirs


def master(matches, seconds):
    """Each match is played from the empty field, on a random field of its own."""
    leads, spent, seeds = [], [0, 0], count()
    with both_releases() as players:
        for number in range(matches):
            game, lead = taisen.game("territory", field=random_field(FIRST_FIELD + number)), 0
            for seat in 0, 1:
                state = game.start(seed=0)
                while state.to_move is not None:
                    side = int(state.to_move != seat)
                    move, took = players[side]("choose", state, seed=next(seeds), seconds=seconds)
                    spent[side] += took
                    state.play(move)
                lead += state.scores[seat] - state.scores[1 - seat]
            leads.append(lead)
            if len(leads) % 20 == 0 or len(leads) == matches:
                wins = sum(lead > 0 for lead in leads)
                print(
                    f"master against the release's: won {wins} and drew {leads.count(0)} of {len(leads)}, "
                    f"{Rate.of(wins, 0, len(leads) - wins)}, by {mean(leads):+.1f} cells; "
                    f"{spent[0]:.0f} s of CPU time against {spent[1]:.0f} s",
                    flush=True,
                )


def solve():
    print("solve on one thread, on random fields: seconds")
    rng, ratios = Random(0), []
    with both_releases() as players:
        for number, (placed, options) in enumerate(2 * SOLVED):
            game = taisen.game("territory", field=random_field(FIRST_FIELD + number), **options)
            state = after_random_moves(game, placed, rng)
            (value, ours), (their_value, theirs) = (ask("solve", state) for ask in players)
            if value != their_value:
                raise SystemExit(f"solve gives {value}, the release {their_value}: {state.record()}")
            ratios.append(theirs / ours)
            name = f"{game.engine.rules.size} cells, {placed} placed, {options}"
            print(f"  {name:56}{ours:6.3f}   release {theirs:6.3f}   {ratios[-1]:.1f} ×", flush=True)
    print(f"  geometric mean {geometric_mean(ratios):.2f} ×")
