"""Installs the first release in an environment of its own, and talks to its bots."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any, Self

from platformdirs import user_cache_path

COMMIT = "1faae70"
REPOSITORY = Path(__file__).parents[2]
ENVIRONMENT = user_cache_path("taisen", appauthor=False) / f"release-{COMMIT}"
PYTHON = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin") / "python"


def install() -> None:
    finished = ENVIRONMENT / "installed"
    if not finished.exists():
        archive = ENVIRONMENT / "taisen.tar.gz"
        _run(sys.executable, "-m", "venv", ENVIRONMENT)
        _run("git", "-C", REPOSITORY, "archive", "--prefix=taisen/", "--output", archive, COMMIT)
        _run(PYTHON, "-I", "-m", "pip", "install", "--no-compile", archive)
        finished.touch()


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


class Partner:
    """A process in which the release's bots choose moves from views."""

    def __enter__(self) -> Self:
        install()
        command = [PYTHON, "-I", Path(__file__).with_name("partner.py")]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        return self

    def __exit__(self, *error: object) -> None:
        self._process.communicate()

    def pack(self) -> dict[str, Any]:
        return self._ask("pack")

    def start(self, pack: dict[str, Any], level: str, **options: Any) -> None:
        """Makes a new bot, with the options of `Game.bot`."""
        self._ask("start", pack, level, options)

    def choose(self, view: Any) -> tuple[str, float]:
        """Returns the bot's move, and the CPU seconds that it took."""
        move, seconds = self._ask("choose", view)
        return move, seconds

    def time_trial(self, first: int, end: int) -> float:
        """Returns the CPU seconds that it takes to simulate those games of `normal` against itself."""
        return self._ask("trial", first, end)

    def _ask(self, *request: object) -> Any:
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())
