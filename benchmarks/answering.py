"""Counts what answering costs two people in a game of Producer: `python -m benchmarks.answering [PACK]`.

`normal` plays every pairing of the starter decks. The table's own scripts, run in Node.js, then say for each
move whether it takes a tap, or the screen changes hands.
"""

import json
import subprocess
import sys
from itertools import product
from pathlib import Path

import taisen

GAMES_PER_PAIRING = 4
COUNTER = Path(__file__).with_suffix(".js")


def play(game, decks, seed):
    """Returns each move of a game, with as much of its scene as decides how a player is asked."""
    state, bot, steps = game.start(seed, decks=decks), game.bot("normal", seed=seed), []
    while (seat := state.to_move) is not None:
        view = state.view(seat)
        move = bot.choose(view)
        scene = {
            "seat": seat,
            "legal": state.legal_moves(),
            "view": {key: view[key] for key in ("turn", "pending")},
        }
        steps.append({"scene": scene, "move": move})
        state.play(move)
    return steps


def main(pack="debut"):
    game = taisen.game("producer", pack=pack)
    pairings = list(product(game.starter_decks, repeat=2)) * GAMES_PER_PAIRING
    games = [play(game, decks, seed) for seed, decks in enumerate(pairings)]
    subprocess.run(["node", COUNTER], input=json.dumps(games), text=True, check=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
