"""Measures Producer's engine, in CPU time on one core.

python -m benchmarks.producer [speed] [server] [compiling]
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from itertools import count, cycle, permutations, product
from random import Random
from statistics import median
from time import process_time

import pyspiel
import uvloop

from benchmarks.serving.load import TaisenMatch, wave
from taisen.producer import Producer
from taisen.producer.codec.pack import compile_pack
from taisen.producer.engine.listing import list_moves
from taisen.producer.engine.log import SILENT
from taisen.producer.engine.moves import MoveList
from taisen.producer.engine.piles import Pile
from taisen.producer.engine.rng import Rng, random_below, simulate_deal, simulate_move
from taisen.producer.engine.table import Phase, Position, Table
from taisen.producer.structs import entry_points, new
from tests.hosting import Server

GAME = Producer()
PAIRINGS = list(permutations(GAME.starter_decks, 2))
ROUNDS = 15
RNG, SEEDS = Random(0), count()


def play_through_api() -> int:
    moves = 0
    for decks, _ in zip(cycle(PAIRINGS), range(100)):
        state = GAME.start(next(SEEDS), decks=decks)
        while state.to_move is not None:
            state.play(RNG.choice(state.legal_moves()))
        moves += len(state.moves)
    return moves


def play_gin_rummy() -> int:
    """OpenSpiel makes an action of each card that is dealt or drawn. In Producer that is part of a move."""
    game, actions = pyspiel.load_game("gin_rummy"), 0
    for _ in range(30):
        hand = game.new_initial_state()
        while not hand.is_terminal():
            hand.apply_action(RNG.choice(hand.legal_actions()))
        actions += hand.move_number()
    return actions


@entry_points("benchmarks.producer")
def random_games(table: Table, first_deck: Pile, second_deck: Pile, games: int, rng: Rng) -> int:
    moves, made = new(MoveList), 0
    for _ in range(games):
        simulate_deal(table, first_deck, second_deck, rng)
        while table.position.phase != Phase.OVER:
            list_moves(table, moves)
            simulate_move(table, moves.items[random_below(rng, moves.size)], rng)
            made += 1
    return made


def play_compiled() -> int:
    pack = compile_pack(GAME.pack)
    table, piles = Table(new(Position), pack.tables, SILENT), GAME.starter_decks
    return sum(
        random_games(table, pack.pile(piles[first]), pack.pile(piles[second]), 100, Rng(next(SEEDS)))
        for first, second in PAIRINGS
    )


def pace(play: Callable[[], int]) -> float:
    began = process_time()
    return play() / (process_time() - began)


def speed() -> None:
    """Random play beside OpenSpiel's gin rummy. They take turns, so that all meet the same load."""
    rounds = [
        [pace(play) for play in (play_gin_rummy, play_through_api, play_compiled)] for _ in range(ROUNDS)
    ]
    print(f"gin_rummy, chance's actions included: {median(paces[0] for paces in rounds):,.0f} actions/s")
    for column, what in (1, "through the public API"), (2, "inside compiled code"):
        ours, ratio = median(p[column] for p in rounds), median(p[column] / p[0] for p in rounds)
        print(f"{what}: {ours:,.0f} moves/s, {ratio:.1f} ×")


def server() -> None:
    """A server's CPU time for a move. A page asks for its legal moves, which a program need not."""

    def new_match(game: str, asks: bool) -> TaisenMatch:
        match = TaisenMatch([node], RNG, game)
        match.script = None if asks else match.script
        return match

    async def cost(game: str, asks: bool) -> float:
        result = await wave(lambda: new_match(game, asks), [node.process.pid], count=50, max_moves=30)
        return 1e6 * result.cpu / len(result.latencies)

    async def rounds() -> list[list[float]]:
        loads = ("producer", True), ("territory", True), ("territory", False)
        return [[await cost(*load) for load in loads] for _ in range(2 + ROUNDS // 2)]

    with tempfile.TemporaryDirectory() as folder, Server(f"{folder}/taisen.db", "--no-rate-limits") as node:
        costs = uvloop.run(rounds())[2:]  # the first rounds warm the server up
    print(f"a Producer move, with legal moves and reasons: {median(each[0] for each in costs):.0f} µs")
    for column, what in (1, "with legal moves"), (2, "without them"):
        theirs, ratio = median(c[column] for c in costs), median(c[0] / c[column] for c in costs)
        print(f"  {ratio:.2f} × a Territory move {what}, {theirs:.0f} µs")


COMPILED = {
    "the rules": "import taisen; taisen.game('producer').start()",
    "the bots": "import taisen.producer.bots",
    "the rest of both games": "from taisen.server.jobs.pool import warm_up_games; warm_up_games(True)",
    "training": (
        "from taisen.producer.spec import PRODUCER;"
        "next(PRODUCER.trainer(PRODUCER.game()).train(1, seed=0, workers=1))"
    ),
}


def compiling() -> None:
    """Each part in a new process: from an empty cache, and then with the cache that this leaves.

    A part's own time is the difference between the two, since each process first loads the parts above it.
    """
    with tempfile.TemporaryDirectory() as cache:
        for verb, (part, script) in product(("compiling", "loading"), COMPILED.items()):
            print(verb, part, end=": ", flush=True)
            timed = f"import time; {script}; print(f'{{time.process_time():.1f}} s')"
            subprocess.run(
                [sys.executable, "-c", timed], env=os.environ | {"NUMBA_CACHE_DIR": cache}, check=True
            )


if __name__ == "__main__":
    measures = {"speed": speed, "server": server, "compiling": compiling}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="|".join(measures), default=list(measures))
    for name in parser.parse_args().measures:
        measures.get(name, parser.print_help)()
