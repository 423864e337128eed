"""The manual names all that users can call, and only that. Its examples run, and so do the release's."""

import json
import re
import shlex
import sys
import textwrap
from collections import Counter
from importlib.util import find_spec
from pathlib import Path
from typing import get_args

import pytest
import typer.main
from typer.testing import CliRunner

import taisen
from taisen.cli import app
from taisen.play.commands import Action
from taisen.server.messages import Clocks, Details, SeatedPlayer, StateMessage

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "taisen"
DOCS = ROOT / "docs"
MANUAL = [*sorted(ROOT.glob("*.md")), *sorted(DOCS.glob("*.md"))]
RELEASED = ROOT / "tests" / "data" / "manual-0.1.0"
WITH_EXAMPLES = [*MANUAL, *sorted(RELEASED.glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands

# Arguments that keep an example short. Commands that are not listed need a server, and are only parsed.
SHORTENING = {
    "simulate": ["--games", "4", "--workers", "1"],
    "balance": ["--pack", "debut", "--effort", "0.001", "--workers", "1"],
    "train": ["--pack", "debut", "--games", "10", "--workers", "1"],
    "check": [],
    "solve": [],
}


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", read(page), re.DOTALL | re.MULTILINE)
    return [textwrap.dedent(block) for block in found]


def code_spans(page):
    return re.findall(r"`([^`\n]+)`", re.sub(r"```.*?```", "", read(page), flags=re.DOTALL))


def pages_with(language):
    pages = [page for page in WITH_EXAMPLES if blocks(page, language)]
    return [pytest.param(page, id=f"{page.parent.name}/{page.name}") for page in pages]


def command_lines():
    lines = [line for page in WITH_EXAMPLES for block in blocks(page, "sh") for line in block.splitlines()]
    return [line for line in dict.fromkeys(lines) if line.startswith("taisen ")]


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    """A working directory with the files that the examples suppose the reader to have."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAISEN_WEIGHTS", str(tmp_path / "weights"))
    monkeypatch.setattr(sys, "path", sys.path.copy())  # loading a bot adds its folder
    state = taisen.game("territory", field="square7", pieces=4).start()
    while state.to_move is not None:
        state.play(state.legal_moves()[0])
    files = {
        "mybot.py": blocks(DOCS / "bots.md", "python")[0],
        "my-pack.toml": "\n".join(blocks(DOCS / "packs.md", "toml")),
        "mine.txt": "\n".join(taisen.game("producer").starter_decks["prima-donna"]),
        "match.json": json.dumps(state.record()),
    }
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")


# The examples


def test_the_readmes_example_plays_a_whole_game(capsys):
    (example,) = blocks(ROOT / "README.md", "python")
    names = {}
    exec(example, names)
    assert sum(names["state"].outcome.scores) == 121
    assert "reason='full'" in capsys.readouterr().out


@pytest.mark.parametrize("page", pages_with("python"))
def test_a_pages_python_runs_from_top_to_bottom(page, readers_folder, request, capsys):
    program = "\n".join(blocks(page, "python"))
    if (site := "http://127.0.0.1:8000/") in program:
        program = program.replace(site, request.getfixturevalue("server").url)
    exec(program, {})
    assert bool(capsys.readouterr().out) == ("print(" in program)


@pytest.mark.parametrize("line", command_lines())
def test_a_command_runs_or_at_least_parses(line, readers_folder):
    _, name, *arguments = shlex.split(line, comments=True)
    if name in SHORTENING and "--cluster" not in arguments:
        result = CliRunner().invoke(app, [name, *arguments, *SHORTENING[name]], catch_exceptions=False)
        assert (result.exit_code, bool(result.stdout)) == (0, True), result.output
    else:
        assert COMMANDS[name].make_context(name, arguments).params


@pytest.mark.parametrize(
    ("name", "ending"), [("learner", "games.\n"), ("read_record", "'reason': 'full'}\n"), ("attacker", "")]
)
def test_the_releases_example_programs_run(name, ending, readers_folder, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", [name, "match.json"])
    exec(read(RELEASED / "examples" / f"{name}.py.txt").replace("10_000, 400", "20, 4"), names := {})
    assert capsys.readouterr().out.endswith(ending)
    if name == "attacker":
        game = taisen.game("territory")
        assert names["Attacker"](game).choose(game.start().view(0)) in game.start().legal_moves()


@pytest.mark.parametrize("manual", [DOCS, RELEASED], ids=["today", "0.1.0"])
def test_the_sample_pack_loads(manual, readers_folder):
    Path("my-pack.toml").write_text("\n".join(blocks(manual / "packs.md", "toml")), encoding="utf-8")
    assert "Downpour" in CliRunner().invoke(app, ["check", "my-pack.toml"]).stdout


def test_the_sample_lines_of_a_deck_list_all_mean_the_same():
    lines = blocks(DOCS / "text-formats.md", "text")[0].splitlines()
    game = taisen.game("producer")
    others = [card for card in game.starter_decks["prima-donna"] if card != "street-live"][:47]
    assert len(lines) > 1
    for line in lines:
        assert Counter(game.read_deck("\n".join([*others, line])))["street-live"] == 3, line


def test_the_sample_field_is_read_as_drawn():
    drawing = blocks(DOCS / "text-formats.md", "text")[1]
    assert taisen.game("territory", field=drawing).start().view(0)["board"] == drawing.split()


# What the manual names


@pytest.mark.parametrize(
    "page", [*MANUAL, *sorted(PACKAGE.rglob("*.md"))], ids=lambda page: str(page.relative_to(ROOT))
)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]


def test_the_readme_links_to_every_page():
    linked = set(re.findall(r"\]\(docs/([\w-]+\.md)\)", read(ROOT / "README.md")))
    assert linked == {page.name for page in DOCS.glob("*.md")}


def test_source_paths_exist():
    """A path may leave out the folders that its page has already named. `NAME` stands for any game."""
    folders = [ROOT / name for name in ("src", "tests", "benchmarks", "tools", "examples", "docs")]
    paths = [*ROOT.iterdir(), *(path for folder in folders for path in folder.rglob("*"))]
    existing = [f"/{path.relative_to(ROOT).as_posix()}" for path in paths]
    source_path = re.compile(r"\w[\w.-]*(/[\w.-]*)+|\w[\w.-]*\.(py|js|css|html|md|po|svg|toml|txt)")
    named = {span for page in MANUAL for span in code_spans(page) if source_path.fullmatch(span)}
    assert "core/spec.py" in named
    missing = {
        span
        for span in named
        if not any(path.endswith("/" + span.replace("NAME", "territory").rstrip("/")) for path in existing)
    }
    assert missing == {"mybot.py", "my-pack.toml"}  # the reader writes these


def test_modules_and_make_targets_exist():
    spans = "\n".join(span for page in MANUAL for span in code_spans(page))
    modules = set(re.findall(r"^python -m ([\w.]+)", spans, re.MULTILINE))
    assert "benchmarks.territory" in modules
    assert [module for module in modules if not find_spec(module)] == []
    targets = set(re.findall(r"^make ([\w-]+)", spans, re.MULTILINE))
    assert targets == set(re.search(r"^\.PHONY: (.*)", read(ROOT / "Makefile"), re.MULTILINE)[1].split())


# What the manual must name


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_described(name):
    pages = "\n".join(text for text in map(read, DOCS.glob("*.md")) if f"taisen {name}" in text)
    shown = [parameter for parameter in COMMANDS[name].params if not parameter.hidden]
    options = {option for parameter in shown for option in parameter.opts if option.startswith("--")}
    assert pages
    assert options - set(re.findall(r"--[\w-]+", pages)) == set()


def test_the_page_on_packs_names_every_key_and_value_of_the_format():
    def words(node):
        if isinstance(node, dict):
            yield from (*node.get("properties", ()), *node.get("enum", ()))
            node = list(node.values())
        if isinstance(node, list):
            for child in node:
                yield from words(child)

    schema = json.loads(CliRunner().invoke(app, ["check", "--schema"]).stdout)
    named = re.findall(r"\w+", " ".join(code_spans(DOCS / "packs.md")))
    assert "each_turn" in set(words(schema))
    assert set(words(schema)) - set(named) == set()


def test_the_protocol_lists_exactly_the_servers_requests(server):
    served = {
        f"{method.upper()} {re.sub(r'{.*?}', '*', path)}"
        for path, methods in server.stranger().get("openapi.json")["paths"].items()
        for method in methods
        if path.startswith("/api/")
    }
    requests = (re.fullmatch(r"([A-Z]+) (/api/\S+)", span) for span in code_spans(DOCS / "protocol.md"))
    listed = {f"{request[1]} {re.sub(r'[A-Z]+', '*', request[2])}" for request in requests if request}
    assert "POST /api/matches" in served
    assert listed == served


def test_the_protocol_names_every_action_and_field_of_the_socket():
    fields = [key for part in (StateMessage, Details, SeatedPlayer, Clocks) for key in part.__annotations__]
    assert {*get_args(Action), *fields} - set(code_spans(DOCS / "protocol.md")) == set()
