"""The library at a prompt, and the examples."""

import json
import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import taisen
from tests.hosting import play_out, run

EXAMPLES = Path(__file__).parents[2] / "examples"


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("code", ["import taisen; taisen.lab.Trial", "import taisen.cli"])
def test_heavy_libraries_wait_until_they_are_needed(code):
    loaded = set(python("-c", f"{code}; import sys; print(*sys.modules)").stdout.split())
    assert "taisen.lab" in loaded
    assert not loaded & {
        "numba",
        "numpy",
        "fastapi",
        "sqlalchemy",
        "jinja2",
        "joblib",
        "pettingzoo",
        "httpx2",
    }


def test_a_missing_extra_says_what_to_install():
    code = "import sys, taisen; sys.modules['pettingzoo'] = None; taisen.lab.env('territory')"
    assert 'pip install "taisen[env]"' in python("-c", code).stderr.splitlines()[-1]


@pytest.mark.parametrize("name", taisen.catalog.GAMES)
def test_every_position_can_be_shown(name):
    game = taisen.game(name)
    state, bot = game.start(seed=1), game.bot("random", seed=1)
    while state.to_move is not None:
        state.play(bot.choose(state.view(state.to_move)))
        assert str(state).splitlines()[-1] in ElementTree.fromstring(state._repr_svg_()).itertext()
    assert ("A draw" if state.outcome.winner is None else "wins") in repr(state)


def test_a_hand_is_shown_only_to_its_owner():
    state = taisen.game("producer").start(seed=1)
    card = state.view(0)["players"][0]["hand"][0]
    assert [card in shown for shown in (state.text(0), state.svg(0), str(state), state.svg())] == [1, 1, 0, 0]


def test_the_example_bot_beats_easy():
    options = "--bots", "attacker:Attacker", "easy", "--games", 20, "--workers", 1, "--json"
    assert json.loads(run("simulate", "territory", *options, cwd=EXAMPLES).stdout)["by_match"][0]["low"] > 0.5


def test_the_example_learner_beats_random():
    assert int(re.search(r"(\d+)%", python(EXAMPLES / "learner.py").stdout)[1]) >= 70


def test_the_example_reads_a_downloaded_record(server, tmp_path):
    red, blue, match = server.pair()
    play_out([red.socket(match), blue.socket(match)])
    (file := tmp_path / "棋譜.json").write_bytes(red.request("GET", f"api/matches/{match}/record").content)
    assert (
        str(taisen.replay(json.loads(file.read_bytes()))) in python(EXAMPLES / "read_record.py", file).stdout
    )
