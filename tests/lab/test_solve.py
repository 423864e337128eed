"""`taisen solve`."""

import json
import subprocess
import sys
from pathlib import Path

import taisen
from taisen.territory import solve
from tests.hosting import run

DATA = Path(__file__).parents[1] / "data"
LOPSIDED = "\n".join([".#" + "." * 13, *["." * 15] * 14])
"""With no symmetry, each of its 224 first moves is searched alone."""


def test_a_record_is_checked_and_solved_from_any_move(tmp_path):
    state = taisen.game("territory", field="square7", pieces=2).start()
    state.play("R@d4")
    value = solve(state).value
    state.play("R@a1")
    (file := tmp_path / "record.json").write_text(json.dumps(state.record()))
    assert str(state) in run("check", file).stdout
    solved = run("solve", "--record", file, "--after", 1).stdout
    assert f"perfect play: {value:+}" in solved
    assert solved == run("solve", "--field", "square7", "--pieces", 2, "R@d4").stdout


def test_a_record_of_the_other_game_is_refused_before_anything_is_printed():
    done = run("solve", "--record", "producer.json", cwd=DATA / "golden")
    assert (done.stdout, done.stderr) == ("", "producer.json: This is no record of Territory.\n")


def test_ctrl_c_stops_the_solver_with_the_best_move_so_far(ctrl_c):
    command = [sys.executable, "-m", "taisen", "solve", "--field", LOPSIDED, "--pieces", "3"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        first = process.stderr.readline()
        process.send_signal(ctrl_c)
        *progress, printed = first, *process.stderr, process.stdout.read()
    assert all(line.startswith("The best of") for line in progress)
    assert (process.returncode, "\nStopped. The best of" in printed) == (130, True)
