import json
import signal
import subprocess
import sys
import threading
from pathlib import Path
from random import Random

import pytest

import taisen
from taisen.territory import solve
from tests.territory.test_growth import random_game

SOLVED = (Path(__file__).parents[1] / "data" / "territory-solved.jsonl").read_text().splitlines()


def after(state, move):
    state = state.copy()
    state.play(move)
    return state


def minimax(state):
    """Returns Red's margin by playing out every line."""
    if state.to_move is None:
        return state.scores[0] - state.scores[1]
    return (min if state.to_move else max)(minimax(after(state, move)) for move in state.legal_moves())


def endgame(options, rng, lines=1_500):
    """Returns a random position from which there are at most so many ways to the end."""
    state = taisen.game("territory", **options, early_go=rng.random() < 0.5).start(seed=0)
    earlier = []
    while state.to_move is not None:
        earlier.append(state)
        state = after(state, rng.choice([move for move in state.legal_moves() if move != "go"]))
    while earlier and (lines := lines / len(earlier[-1].legal_moves())) >= 1:
        state = earlier.pop()
    return state


@pytest.mark.parametrize("line", SOLVED, ids=range(1, len(SOLVED) + 1))
def test_solved_games(line):
    case = json.loads(line)
    state = taisen.game("territory", field="\n".join(case["field"]), **case["options"]).start()
    while state.to_move is not None:
        solution = solve(state)
        assert solution.value == case["value"]
        state.play(solution.move)
    assert solve(state) == (case["value"], None)


@pytest.mark.parametrize("side", [3, 6])
@pytest.mark.parametrize("seed", range(30))
def test_solve_and_appraise_agree_with_playing_out_every_line(side, seed):
    options, rng = random_game(side, seed)
    state = endgame(options, rng)
    margins = {move: minimax(after(state, move)) for move in state.legal_moves()}
    solution = solve(state)
    assert solution.value == margins[solution.move] == (min if state.to_move else max)(margins.values())

    size, sign = options["field"].count("."), -1 if state.to_move else 1
    shares = {move: (size + sign * margin) / (2 * size) for move, margin in margins.items()}
    assert state.game.appraise(state.view(state.to_move), work=10**9) == pytest.approx(shares)


@pytest.mark.parametrize("lead", ["red", "swap"])
@pytest.mark.parametrize("hands", ["same", "free"])
@pytest.mark.parametrize("early_go", [False, True])
def test_a_position_is_worth_as_much_as_its_best_move(lead, hands, early_go):
    """These games are too long to play out, and have symmetries that moves keep or break."""
    options = {"lead": lead, "hands": hands, "early_go": early_go}
    state = taisen.game("territory", field="####\n#...\n#...\n#...", pieces=4, **options).start()
    for move in "R@c3", "R@b2", "P@d4":
        values = [solve(after(state, other)).value for other in state.legal_moves()]
        assert solve(state).value == (min if state.to_move else max)(values)
        state.play(move)


def test_go_is_the_solution_when_playing_on_would_lose():
    state = taisen.game("territory", field="......", pieces=2, hands="free", early_go=True).start()
    state.play("P@c1")
    state.play("R@b1")
    assert solve(state) == (6, "go")


def test_progress_rises_to_the_solution():
    reports = []
    state = taisen.game("territory", field=".#...\n.....\n.....", pieces=2).start()
    solution = solve(state, progress=lambda done, best: reports.append((done, best)))
    assert [done for done, _ in reports] == [moves / 14 for moves in range(1, 15)]
    assert [best.value for _, best in reports] == sorted(best.value for _, best in reports)
    assert reports[-1] == (1, solution)


@pytest.mark.parametrize("seed", range(8))
def test_threads_find_the_same_solution(seed):
    rng = Random(seed)
    options = {
        "hands": rng.choice(["same", "free"]),
        "lead": rng.choice(["red", "swap"]),
        "early_go": seed % 2 == 1,
    }
    state = taisen.game("territory", field=".#..\n....\n....\n...#", pieces=4, **options).start()
    for _ in range(seed % 4):
        state.play(rng.choice([move for move in state.legal_moves() if move != "go"]))
    shares = []
    assert solve(state, lambda share, _: shares.append(share), threads=3) == solve(state, threads=1)
    assert shares == sorted(set(shares))
    assert shares[-1] == 1


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_stops_a_hopeless_solve(threads):
    assert solve(taisen.game("territory", field="......", pieces=3).start(), threads=threads).move  # compiles
    hopeless = taisen.game("territory", field="square15", pieces=12).start()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job ignores it
    with pytest.raises(KeyboardInterrupt):  # noqa: PT012  the key may come at any time after this
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        solve(hopeless, threads=threads)


def test_the_threads_stop_with_the_search():
    def interrupt(share, best):
        raise KeyboardInterrupt

    before = threading.active_count()
    with pytest.raises(KeyboardInterrupt):
        solve(taisen.game("territory", field="square7", pieces=3).start(), interrupt, threads=2)
    assert threading.active_count() <= before


def test_numba_waits_for_growth_and_the_search_for_a_bot():
    script = """
import sys, taisen
state = taisen.game("territory", pieces=1).start()
state.play("R@a1")
assert "numba" not in sys.modules
state.play("R@b1")
assert "numba" in sys.modules and "taisen.territory.engine.search" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
