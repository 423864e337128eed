"""The levels, and the appraisal of moves for hints and reviews. All of them use the same network."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import NamedTuple

from taisen.core import Bot, Budget
from taisen.producer.bots.network import chance_of
from taisen.producer.bots.playouts import Policy, play_to_end
from taisen.producer.bots.policy import WON, Options, choose_move
from taisen.producer.bots.search import Search, mean, race
from taisen.producer.bots.storage import network_for
from taisen.producer.cards.pack import Pack
from taisen.producer.codec.moves import format_move
from taisen.producer.codec.pack import compile_pack
from taisen.producer.codec.positions import position_of
from taisen.producer.engine.listing import list_moves
from taisen.producer.engine.log import SILENT
from taisen.producer.engine.moves import MoveList
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Table
from taisen.producer.state import ProducerState
from taisen.producer.structs import each, new, without_dispatch
from taisen.producer.view import View


class Depth(NamedTuple):
    """How far a level searches."""

    moves: int
    """How many of the network's favourite moves are rolled out."""
    turns: int
    """How many of the seat's turns a rollout finishes."""
    worlds: int


OVERSIGHTS = {"easy": 0.6, "normal": 0.0}
"""The levels that do not search, and how often each overlooks a move."""
DEPTHS = {"hard": Depth(moves=6, turns=3, worlds=12), "master": Depth(moves=7, turns=3, worlds=400)}
APPRAISED_TURNS = 2
APPRAISED_WORLDS = 1_000
ODDS_DISCOUNT = 0.7
"""Fitted to games between starter decks. `python -m benchmarks.sparring calibration` checks it."""

_choose_move = without_dispatch(choose_move)


class GreedyBot:
    """Makes the move whose result the network scores highest."""

    def __init__(self, pack: Pack, rng: Random, oversight: float) -> None:
        self._pack = compile_pack(pack)
        self._options = new(Options)
        self.policy = Policy(network_for(self._pack), oversight, Rng(rng.getrandbits(64)))

    def choose(self, view: View) -> str:
        table = Table(position_of(self._pack, view), self._pack.tables, SILENT)
        return format_move(self._pack, self._choose(table))

    def _choose(self, table: Table) -> int:
        return _choose_move(table, *self.policy, self._options)


class SearchBot(GreedyBot):
    """Puts the network's favourite moves to the test in rollouts."""

    def __init__(self, pack: Pack, rng: Random, depth: Depth, budget: Budget) -> None:
        super().__init__(pack, rng, oversight=0.0)
        self._depth, self._budget = depth, budget

    def _choose(self, table: Table) -> int:
        favourite = super()._choose(table)
        scores = dict(zip(each(self._options.moves), self._options.scores, strict=False))
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[: self._depth.moves]
        priors = {move: chance_of(scores[move]) for move in ranked if scores[move] > -WON}
        if len(priors) <= 1 or scores[favourite] == WON:
            return favourite
        search = Search(table, self.policy.network, list(priors), self._depth.turns, self.policy.rng)
        return race(search, priors, self._budget, self._depth.worlds)


def make_bot(level: str, pack: Pack, rng: Random, budget: Budget) -> Bot[View]:
    if level in OVERSIGHTS:
        return GreedyBot(pack, rng, OVERSIGHTS[level])
    return SearchBot(pack, rng, DEPTHS[level], budget)


def autoplay(state: ProducerState, levels: Sequence[str], seeds: Sequence[int]) -> bool:
    """Finishes a game as those levels would with those seeds, if neither searches. Says whether it did."""
    if not all(level in OVERSIGHTS for level in levels):
        return False
    first, second = (
        GreedyBot(state.pack.source, Random(seed), OVERSIGHTS[level]).policy
        for level, seed in zip(levels, seeds, strict=True)
    )
    play_to_end(state, first, second)
    return True


def appraise(pack: Pack, view: View, rng: Random, budget: Budget) -> dict[str, float]:
    """Returns each legal move's mean chance of winning. All meet the same worlds, at least one."""
    compiled, moves = compile_pack(pack), new(MoveList)
    table = Table(position_of(compiled, view), compiled.tables, SILENT)
    list_moves(table, moves)
    search = Search(table, network_for(compiled), each(moves), APPRAISED_TURNS, Rng(rng.getrandbits(64)))
    for _ in search.run(budget, APPRAISED_WORLDS):
        pass
    return {
        format_move(compiled, move): _calibrate(mean(chances)) for move, chances in search.chances.items()
    }


def _calibrate(chance: float) -> float:
    """Corrects the rollouts' optimism: a guessed rival holds any cards, and a real one has built a deck.

    This is Platt scaling: it raises the odds to the power 3/4 and discounts them. Moves keep their order.
    """
    win, loss = (sqrt(share * sqrt(share)) for share in (chance, 1 - chance))
    return round(ODDS_DISCOUNT * win / (ODDS_DISCOUNT * win + loss), 5)
