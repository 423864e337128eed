"""Times every command and library call, on a small input and a large one.

python -m benchmarks.interfaces [WORD ...]

Words choose the rows that hold them. Every figure is CPU time, but for a bot's longest move.
"""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from contextlib import chdir, closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import taisen
from taisen.producer.cards.loader import BUILT_IN
from taisen.server.store.connecting import open_engine
from taisen.territory import evaluate
from tests.hosting import Server

Measure = Callable[[], float]
Row = tuple[str, list[Measure]]

RNG = Random(0)
FIELDS = {
    "small": {"field": "\n".join(["." * 7] * 7), "pieces": 3},
    "large": {"field": "\n".join(["." * 26] * 26), "pieces": 12},
}
EFFECT = '    { do = "popularity", amount = 1, who = "both", per = "face_down", only = "behind" },\n'


def gibberish(letters: str, length: int) -> str:
    return "".join(RNG.choices(letters, k=length))


def write_inputs() -> None:
    """Writes the input files. The large pack has 500 cards with the longest names and the most effects."""
    pack, latin = (BUILT_IN / "debut.toml").read_text(encoding="utf-8"), "abcdefghijklmnopqrstuvwxyz"
    files = {"small.toml": pack} | {f"{size}.txt": options["field"] for size, options in FIELDS.items()}
    for number in range(500 - len(taisen.game("producer").pack.cards)):
        name = f'en = "{gibberish(latin, 60)}", ja = "{gibberish("アイウエオカキクケコサシスセソ", 60)}"'
        pack += (
            f'[cards.x{number}]\ntype = "event"\ncost = 0\nname = {{ {name} }}\neffects = [\n{8 * EFFECT}]\n'
        )
    files |= {"large.toml": pack, "novel.txt": "これはデッキではありません。\n" * 1_000_000}
    files["deck.txt"] = "\n".join(taisen.game("producer").deck(None, 0))
    files["typos.txt"] = "".join(f"3 {gibberish(latin, 60)}\n" for _ in range(300))
    for name, text in files.items():
        Path(name).write_text(text, encoding="utf-8")
    for size in FIELDS:
        for name, game in games(size).items():
            Path(f"{size}-{name}.json").write_text(json.dumps(played(game).record()))
    for name, megabytes in ("small.db", 1), ("large.db", 200):
        with open_engine(name), closing(sqlite3.connect(name)) as database, database:
            database.execute("CREATE TABLE filling (bytes)")
            database.executemany("INSERT INTO filling VALUES (randomblob(1000))", [()] * 1000 * megabytes)


def games(size: str) -> dict[str, taisen.Game[Any]]:
    return {
        "territory": taisen.game("territory", **FIELDS[size]),
        "producer": taisen.game("producer", pack=f"{size}.toml"),
    }


def played(game: taisen.Game[Any], moves: int = 10_000) -> taisen.State[Any]:
    state, rng = game.start(seed=0), Random(0)
    while state.to_move is not None and len(state.moves) < moves:
        state.play(rng.choice(state.legal_moves()))
    return state


def process(line: str, status: int = 0, cold: bool = False) -> float:
    """Returns the CPU time of a whole Python process. A `cold` one has an empty Numba cache."""
    environment = os.environ | ({"NUMBA_CACHE_DIR": tempfile.mkdtemp(dir=".")} if cold else {})
    before = sum(os.times()[2:4])
    done = subprocess.run([sys.executable, *line.split()], capture_output=True, env=environment, check=False)
    assert done.returncode == status, done.stderr
    return sum(os.times()[2:4]) - before


def command(line: str, runs: int = 3, **more: Any) -> Measure:
    return lambda: min(process(f"-m taisen {line}", **more) for _ in range(runs))


def commands(server: Server) -> Iterator[Row]:
    def sized(line: str, **more: Any) -> list[Measure]:
        return [command(line.format(size), **more) for size in FIELDS]

    def connect() -> float:
        match = server.guest().create(["open", "bot:random"])
        return process(f"-m taisen connect {server.url}m/{match} --bot random")

    yield "import taisen", [lambda: min(process("-c __import__('taisen')") for _ in range(3))]
    yield "taisen --help", [command("--help")]
    yield "check a pack", sized("check {}.toml")
    yield "check a field", sized("check {}.txt")
    yield (
        "check a deck list",
        [command("check deck.txt"), command("check typos.txt --pack large.toml", status=1)],
    )
    yield "check a wrong file", [command(f"check {file}", status=1) for file in ("small.db", "novel.txt")]
    for name in taisen.catalog.GAMES:
        yield f"check a record, {name}", sized(f"check {{}}-{name}.json")
    yield "solve", [command("solve --field square7 --pieces 2"), command("solve --field heart --pieces 3")]
    for what in "territory", "producer", "producer --report report.html":
        line = f"simulate {what} --workers 1 --games"
        yield (
            f"simulate {what}".removesuffix(" report.html"),
            [command(f"{line} 10"), command(f"{line} 1000", runs=1)],
        )
    for name in taisen.catalog.GAMES:
        line = f"rate {name} --bots random easy --workers 1 --games"
        yield f"rate {name}", [command(f"{line} 100", runs=1), command(f"{line} 1000", runs=1)]
    yield "backup", sized("backup {0}-copy.db --database {0}.db", runs=1)
    yield "connect", [connect]
    yield "first compile, growth", sized("check {}-territory.json", runs=1, cold=True)
    yield "first compile, search", sized("solve --field {}.txt --pieces 1", runs=1, cold=True)


def calls(size: str) -> Iterator[tuple[str, Callable[[], object]]]:
    both = games(size)
    yield "taisen.game, territory", partial(taisen.game, "territory", **FIELDS[size])
    yield "taisen.game, producer", partial(taisen.game, "producer", pack=f"{size}.toml")
    for name, game in both.items():
        state = played(game, 5)
        yield f"start, {name}", game.start
        yield f"replay, {name}", partial(taisen.replay, json.loads(Path(f"{size}-{name}.json").read_bytes()))
        yield f"sample, {name}", partial(game.sample, state.view(state.to_move))
        yield f"taisen.lab.env, {name}", partial(taisen.lab.env, name, **game.options)
        yield f"taisen.lab.vector_env, {name}", partial(taisen.lab.vector_env, name, 64, **game.options)
    yield "evaluate", partial(evaluate, played(both["territory"], 2 * FIELDS[size]["pieces"] - 2))
    yield "describe a pack", partial(both["producer"].describe, "ja")
    for what, file in ("read_deck", "deck.txt"), ("read_deck, 300 bad lines", "typos.txt"):
        yield what, partial(both["producer"].read_deck, Path(file).read_text(encoding="utf-8"))


def call(function: Callable[[], object]) -> Measure:
    """Measures the fastest of ten calls, which leaves out loading."""

    def once() -> None:
        with suppress(taisen.InvalidInput):
            function()

    return lambda: min(timeit.repeat(once, timer=time.process_time, number=1, repeat=10))


def longest_move(game: taisen.Game[Any]) -> float:
    bot, state, longest = game.bot("master", seed=0, seconds=0.1), game.start(seed=0), 0.0
    bot.choose(state.view(0))  # loads what it needs
    while state.to_move is not None and len(state.moves) < 40:
        began = time.perf_counter()
        move = bot.choose(state.view(state.to_move))
        longest = max(longest, time.perf_counter() - began)
        state.play(move)
    return longest


def library() -> Iterator[Row]:
    for (what, small), (_, large) in zip(calls("small"), calls("large"), strict=True):
        yield what, [call(small), call(large)]
    for name in taisen.catalog.GAMES:
        yield f"master given 0.1 s, {name}", [partial(longest_move, games(size)[name]) for size in FIELDS]


def format_seconds(seconds: float) -> str:
    scale, unit = (1, "s") if seconds >= 0.1 else (1e3, "ms") if seconds >= 1e-4 else (1e6, "µs")
    return f"{float(f'{scale * seconds:.2g}'):g} {unit}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, chdir(folder), Server("site.db") as server:
        write_inputs()
        print("| interface | small | large |\n| --- | --- | --- |")
        for what, measures in (*commands(server), *library()):
            if not sys.argv[1:] or any(word in what for word in sys.argv[1:]):
                figures = [format_seconds(measure()) for measure in measures]
                print(f"| {what} | {figures[0]} | {''.join(figures[1:])} |", flush=True)


if __name__ == "__main__":
    main()
