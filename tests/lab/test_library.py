"""The library at a prompt, and the examples."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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
        "gymnasium",
        "pyspiel",
        "httpx2",
    }


@pytest.mark.parametrize(
    ("module", "call", "extra"),
    [
        ("pettingzoo", "env('territory')", "env"),
        ("gymnasium", "vector_env('territory', 2)", "env"),
        ("pyspiel", "openspiel_game('territory')", "openspiel"),
    ],
)
def test_a_missing_extra_says_what_to_install(module, call, extra):
    code = f"import sys, taisen; sys.modules['{module}'] = None; taisen.lab.{call}"
    assert f'pip install "taisen[{extra}]"' in python("-c", code).stderr.splitlines()[-1]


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


def test_the_example_learner_is_trained_saved_rated_and_connected(server, tmp_path):
    shutil.copy(EXAMPLES / "learner.py", tmp_path)
    subprocess.run([sys.executable, "learner.py", "--games", "2000"], cwd=tmp_path, check=True)
    rated = run(
        "rate",
        "territory",
        "--bots",
        "learner:bot",
        "easy",
        "--games",
        40,
        "--workers",
        2,
        "--json",
        cwd=tmp_path,
    )
    assert json.loads(rated.stdout)["by_pairing"]["learner:bot"]["easy"]["low"] > 0.5

    host = server.guest()
    match = host.create(["me", "open"], options={"field": "heart"})
    with ThreadPoolExecutor(1) as thread:
        bot = thread.submit(run, "connect", f"{server.url}m/{match}", "--bot", "learner:bot", cwd=tmp_path)
        socket = host.socket(match)
        while not socket.until(lambda state: state["legal"] or state["outcome"])["outcome"]:
            socket.move(socket.state["legal"][0])
    assert (socket.state["outcome"]["winner"], socket.state["outcome"]["reason"]) == (1, "full")
    assert "Won" in bot.result().stdout


def test_the_example_reads_a_downloaded_record(server, tmp_path):
    red, blue, match = server.pair()
    play_out([red.socket(match), blue.socket(match)])
    (file := tmp_path / "棋譜.json").write_bytes(red.request("GET", f"api/matches/{match}/record").content)
    assert (
        str(taisen.replay(json.loads(file.read_bytes()))) in python(EXAMPLES / "read_record.py", file).stdout
    )
