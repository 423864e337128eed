"""Measures Territory's speed and strength: `python -m benchmarks.territory [PART ...]`."""

import argparse

from benchmarks.territory import release as release
from benchmarks.territory import speed as speed
from benchmarks.territory import strength as strength

PARTS = {
    "evaluate": lambda _: speed.measure_evaluate(),
    "solve": lambda _: speed.measure_solve(),
    "clock": lambda _: speed.measure_move_time(),
    "largest": lambda _: speed.measure_largest_games(),
    "threads": lambda _: speed.measure_threads(),
    "default": lambda _: speed.measure_growth_of_cost(),
    "release-solve": lambda _: release.solve(),
    "release-master": lambda options: release.master(options.matches, options.seconds),
    "levels": lambda options: strength.levels(options.matches, options.seconds),
    "easy": lambda options: strength.easy(options.matches),
    "swing": lambda options: strength.swing(options.matches, options.seconds),
    "depth2": lambda options: strength.baseline(2, options.matches, options.seconds),
    "depth4": lambda options: strength.baseline(4, options.matches, options.seconds),
    "mcts": lambda options: strength.mcts(options.matches, options.seconds),
}
SHORT_RUN = ["evaluate", "solve", "levels", "depth2"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=SHORT_RUN, help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--matches", type=int, default=10, help="two-leg matches for each pairing")
    parser.add_argument("--seconds", type=float, default=0.2, help="time for a move")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    speed.warm_up()
    for part in options.parts:
        PARTS[part](options)


if __name__ == "__main__":
    main()
