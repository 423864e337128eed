"""`taisen check`."""

import json
import os
import tomllib
from pathlib import Path

import jsonschema
import pytest

import taisen
from tests.hosting import run

DATA = Path(__file__).parents[1] / "data"
PACK = DATA / "scenario-pack.toml"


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


def test_typed_moves_show_their_position_from_a_file_or_as_arguments(tmp_path):
    state = taisen.game("territory", field="square7").start()
    state.play("R@f6")
    state.play("R@g5")
    (file := tmp_path / "moves.txt").write_text("R@f6 R@g5")
    for arguments in [file], ["R@f6", "R@g5"]:
        printed = run("check", *arguments, "--field", "square7").stdout
        assert printed == f"The position after R@f6 R@g5.\n\n{state}\n"
    assert run("check", file, "--field", "ring").stderr == f"{file}: Move 1: The field has no cell f6.\n"
