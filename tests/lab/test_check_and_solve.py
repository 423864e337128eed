import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import jsonschema
import pytest

import taisen
from taisen.territory import solve
from tests.hosting import run

DATA = Path(__file__).parents[1] / "data"
PACK = DATA / "scenario-pack.toml"
LOPSIDED = "\n".join([".#" + "." * 13, *["." * 15] * 14])
"""With no symmetry, each of its 224 first moves is searched alone."""


def test_deck_lists_read_alike():
    lists = [file for file in (DATA / "decklists").iterdir() if not file.name.startswith("refuse")]
    [printed] = {run("check", file, "--pack", PACK).stdout for file in lists}
    assert printed.startswith("A deck of 50 cards.")


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("deck.txt", (DATA / "decklists/refuse-misspelt.txt").read_bytes(), "Line 13"),
        ("field.txt", b"...\n.x.", "Line 2, column 2"),
        ("small.txt", b"..\n..", "has 4 cells, and 5 pieces each need 10"),
        ("empty.txt", b"", "is no pack, field, deck list or record"),
        ("pack.toml", PACK.read_bytes().replace(b"fee =", b"price =", 1), "cards.ao-1"),
        ("record.json", b'{"format": 1', "not JSON"),
    ],
    ids=["deck", "field", "small field", "empty", "pack", "record"],
)
def test_a_fault_is_told_with_its_file_and_place(tmp_path, name, content, words):
    (tmp_path / name).write_bytes(content)
    done = run("check", name, "--pack", PACK, cwd=tmp_path)
    assert done.returncode == 1
    assert done.stderr.startswith(name)
    assert words in done.stderr


def test_a_full_width_field_in_shift_jis(tmp_path):
    (file := tmp_path / "盤.txt").write_bytes("．．＃\r\n．．．".encode("cp932"))
    assert run("check", file, "--pieces", 2).stdout == "A field of 5 cells, 3 wide and 2 high.\n\n..#\n...\n"


def test_card_text_reaches_a_cp932_console():
    console = os.environ | {"PYTHONIOENCODING": "cp932"}
    assert "どしゃ降り" in run("check", PACK, "--language", "ja", env=console, encoding="cp932").stdout


def test_the_schema_agrees_with_the_reader():
    validator = jsonschema.Draft202012Validator(json.loads(run("check", "--schema").stdout))
    pack = tomllib.loads(PACK.read_text(encoding="utf-8"))
    validator.validate(pack)
    validator.validate(taisen.game("producer").options["pack"])
    pack["cards"]["ao-1"]["fee"] = -1
    assert not validator.is_valid(pack)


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
