"""Chooses the computer's move. This runs in a worker, which is given only the computer's own view."""

import time
from typing import Any

from taisen.play.rulesets import load_game


def choose_move(ruleset: str, level: str, view: Any, seconds: float) -> tuple[str, float]:
    """Returns a legal move, and the seconds that it took to choose."""
    game, start = load_game(ruleset), time.monotonic()
    move = game.bot(level, seconds=seconds).choose(view)
    game.sample(view).play(move)  # raises if the bot's move is illegal
    return move, time.monotonic() - start
