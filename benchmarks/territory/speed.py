"""Measures how fast Territory grows and solves, beside the baseline."""

import time
from random import Random
from statistics import geometric_mean, median

import taisen
from benchmarks import territory_baseline
from taisen.territory import evaluate, solve

SOLVED_SIDE_BY_SIDE = [
    # side, pieces placed at random, options
    (11, 0, {"pieces": 2}),
    (9, 0, {"pieces": 2, "hands": "free"}),
    (5, 0, {"pieces": 3}),
    (7, 0, {"pieces": 3}),
    (6, 0, {"pieces": 3, "hands": "free"}),
    (6, 0, {"pieces": 3, "lead": "swap"}),
    (6, 0, {"pieces": 3, "clash": "elder"}),
    (6, 2, {"pieces": 4}),
    (9, 5, {"pieces": 5}),
    (13, 6, {"pieces": 5}),
]
LARGEST = [(26, 2), (19, 3), (8, 4), (5, 5), (4, 6)]
SNAKE = "\n".join(["." * 26, "#" * 25 + ".", "." * 26, "." + "#" * 25] * 6 + ["." * 26, "#" * 25 + "."])
"""One long corridor, which takes the most generations to fill."""


def square(side):
    return "\n".join(["." * side] * side)


def field_with_holes(side, rng):
    """Returns a square with a tenth of its cells missing, which leaves it no symmetry."""
    while True:
        holes = rng.sample(range(side * side), side * side // 10 + 1)
        field = "\n".join("".join(".#"[y * side + x in holes] for x in range(side)) for y in range(side))
        try:
            taisen.game("territory", field=field)
        except taisen.InvalidInput:  # the holes cut a part off
            continue
        return field


def after_random_moves(game, count, rng):
    state = game.start(seed=0)
    for _ in range(count):
        state.play(rng.choice(state.legal_moves()))
    return state


def timed(function, *arguments, clock=time.process_time, **options):
    start = clock()
    return function(*arguments, **options), clock() - start


def warm_up():
    """Compiles for narrow and wide fields, so that no figure includes it."""
    for field in "." * 4, "." * 17:
        state = taisen.game("territory", field=field, pieces=2).start()
        solve(state)
        state.play("R@a1")
        evaluate(state)
    territory_baseline.best_move(["...."], [], 1)


def measure_evaluate():
    print("evaluate for the last of 10 pieces: million growths a second, median of 5 fields")
    rng = Random(2027)
    for side, has_holes in (9, False), (9, True), (11, False), (11, True), (15, True), (17, True), (19, True):
        ours, theirs = [], []
        for _ in range(5):
            field = field_with_holes(side, rng) if has_holes else square(side)
            game = taisen.game("territory", field=field)
            states = [after_random_moves(game, 9, rng) for _ in range(2_000)]
            growths, seconds = timed(sum, map(len, map(evaluate, states)))
            ours.append(growths / seconds / 1e6)
            theirs.append(territory_baseline.growths_per_second(field.split(), 5, count=5_000) / 1e6)
        ratio = median(a / b for a, b in zip(ours, theirs, strict=True))
        name = f"{side} × {side}{', holes' * has_holes}"
        print(f"  {name:16}{median(ours):5.1f}   baseline {median(theirs):.2f}   {ratio:.1f} ×")


def measure_solve():
    print("solve on fields with holes: seconds")
    rng, ratios = Random(2027), []
    for side, placed, options in SOLVED_SIDE_BY_SIDE:
        field = field_with_holes(side, rng)
        state = after_random_moves(taisen.game("territory", field=field, **options), placed, rng)
        solution, ours = timed(solve, state)
        (_, value), theirs = timed(territory_baseline.best_move, field.split(), state.moves, **options)
        if solution.value != value:
            raise SystemExit(f"solve gives {solution.value}, the baseline {value}: {state.record()}")
        ratios.append(theirs / ours)
        name = f"{side} × {side}, {placed} placed, {options}"
        print(f"  {name:52}{ours:.3f}   baseline {theirs:5.2f}   {ratios[-1]:.0f} ×")
    print(f"  geometric mean {geometric_mean(ratios):.0f} ×")


def measure_largest_games():
    print("solve from the empty field")
    for side, pieces in LARGEST:
        solution, seconds = timed(solve, taisen.game("territory", field=square(side), pieces=pieces).start())
        print(f"  {side} × {side}, {pieces} pieces: {solution.value:+} by {solution.move}, {seconds:.1f} s")


def measure_move_time():
    print("master's longest move on 26 × 26, 12 pieces, free hands: seconds on the wall")
    for name, field in ("square", square(26)), ("corridor", SNAKE):
        game = taisen.game("territory", field=field, pieces=12, hands="free", clash="elder")
        for seconds in 0.2, 1.0:
            bot = game.bot("master", seed=0, seconds=seconds)
            views = [after_random_moves(game, count, Random(0)).view(count % 2) for count in range(0, 24, 3)]
            longest = max(timed(bot.choose, view, clock=time.monotonic)[1] for view in views)
            print(f"  {name:9} given {seconds}: {longest:.3f}")
