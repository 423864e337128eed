import signal

import pytest

BOTS = """
import atexit, contextlib, itertools, os, random, signal, sys

GAMES = itertools.count(1)

def choose(view, game):
    print("thinking")
    return random.choice(game.legal_moves(view))

def first(view, game):
    atexit.register(lambda: print("Numba loaded:", "numba" in sys.modules, file=sys.stderr))
    return game.legal_moves(view)[0]

class Raises:
    def __init__(self, game, seed):
        self.bot, self.moves = game.bot("random", seed=seed), 0

    def choose(self, view):
        self.moves += 1
        return self.bot.choose(view) if self.moves < 2 else 1 / 0

class Cheat:
    def choose(self, view):
        return "R@z26"

cheat = Cheat()

def counted(game, seed):
    with open(f"playing-{os.getpid()}", "a") as games:
        games.write(".")
    return game.bot("random", seed=seed)

def kills_a_worker(game, seed):
    if "dask_worker" in sys.argv[0] and next(GAMES) == 5:
        with contextlib.suppress(FileExistsError):
            open("died", "x").close()
            os.kill(os.getpid(), signal.SIGKILL)
    return counted(game, seed)
"""


@pytest.fixture
def ctrl_c():
    """A shell starts a background job with Ctrl-C ignored, which its commands would inherit."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield signal.SIGINT
    signal.signal(signal.SIGINT, before)


@pytest.fixture
def folder(tmp_path):
    """A bot author's folder, with their module `mine`."""
    folder = tmp_path / "私のボット"
    folder.mkdir()
    (folder / "mine.py").write_text(BOTS)
    return folder
