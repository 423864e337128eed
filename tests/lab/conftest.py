import pytest

BOTS = """
import os, random

def choose(view, game):
    print("thinking")
    return random.choice(game.legal_moves(view))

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

def marks(view, game, seed):
    open(f"playing-{os.getpid()}", "a").write(".")
    return random.Random(seed + view["turn"]).choice(game.legal_moves(view))
"""


@pytest.fixture
def folder(tmp_path):
    """A bot author's folder, with their module `mine`."""
    folder = tmp_path / "私のボット"
    folder.mkdir()
    (folder / "mine.py").write_text(BOTS)
    return folder
