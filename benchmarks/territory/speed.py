"""Measures how fast Territory grows and solves, beside the baseline."""

import time
from random import Random
from statistics import geometric_mean, median

import taisen
from benchmarks import territory_baseline
from taisen.territory import evaluate, read_moves, solve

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
LARGEST = [(26, 2), (19, 3), (8, 4), (5, 5), (4, 6), (11, 4)]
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
        solution, ours = timed(solve, state, threads=1)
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
        report_solution(side, pieces)


def report_solution(side, pieces):
    state = taisen.game("territory", field=square(side), pieces=pieces).start()
    (value, move), seconds = timed(solve, state, threads=1)
    print(f"  {side} × {side}, {pieces} pieces: {value:+} by {move}, {seconds:.3f} s", flush=True)


def measure_growth_of_cost():
    print("solve with one more piece each time, from which the default game's cost is estimated")
    for side, pieces in (5, 3), (5, 4), (5, 5), (7, 3), (7, 4), (11, 2), (11, 3):
        report_solution(side, pieces)


def measure_threads():
    print("solve on one thread and on two: seconds on the wall, so it needs two idle cores")
    solve(taisen.game("territory", field=square(3), pieces=3).start(), threads=2)  # compiles
    ratios = []
    for field, moves, pieces in ("garden", [], 3), ("square7", [], 4), ("square11", ["R@f6", "R@g5"], 4):
        state = read_moves(taisen.game("territory", field=field, pieces=pieces), " ".join(moves))
        one, two = (timed(solve, state, threads=threads, clock=time.monotonic)[1] for threads in (1, 2))
        ratios.append(one / two)
        print(f"  {field}, {pieces} pieces, {len(moves)} placed: {one:.2f} and {two:.2f}   {one / two:.2f} ×")
    print(f"  geometric mean {geometric_mean(ratios):.2f} ×")


def measure_move_time():
    print("master's longest move on 26 × 26, 12 pieces, free hands: seconds on the wall")
    for name, field in ("square", square(26)), ("corridor", SNAKE):
        game = taisen.game("territory", field=field, pieces=12, hands="free", clash="elder")
        for seconds in 0.2, 1.0:
            bot = game.bot("master", seed=0, seconds=seconds)
            views = [after_random_moves(game, count, Random(0)).view(count % 2) for count in range(0, 24, 3)]
            longest = max(timed(bot.choose, view, clock=time.monotonic)[1] for view in views)
            print(f"  {name:9} given {seconds}: {longest:.3f}")
