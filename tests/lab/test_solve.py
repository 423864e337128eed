"""`taisen solve`."""

import json
import os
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
    terminal = os.environ | {"TTY_COMPATIBLE": "1", "TERM": "xterm", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, env=terminal) as process:
        bar = b""
        while b"R@" not in bar and process.poll() is None:
            bar += process.stderr.read1()
        process.send_signal(ctrl_c)
        printed, _ = process.communicate()
    assert (process.returncode, b"\nStopped. The best of" in printed) == (130, True)


def test_piped_it_prints_only_the_position_and_the_result():
    done = run("solve", "--field", ".#...\n.....", "--pieces", 2, "--komi", 3)
    state = taisen.game("territory", field=".#...\n.....", pieces=2, komi=3).start()
    value, move = solve(state)
    result = (
        f"Red minus Blue with perfect play: {value:+}\nWith a komi of 3: {value - 3:+}\nA best move: {move}\n"
    )
    assert (done.stdout, done.stderr) == (f"{state}\n\n{result}", "")
