"""The levels, and the appraisal of moves for hints and reviews. All of them use the same network."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from taisen.core import Bot, Budget
from taisen.producer.bots.plans import SAME_SCORE, Plan
from taisen.producer.bots.playouts import Policy, play_to_end
from taisen.producer.bots.policy import WON, Options, choose_move
from taisen.producer.bots.search import Search
from taisen.producer.bots.storage import network_for
from taisen.producer.cards.pack import Pack
from taisen.producer.codec.moves import format_move
from taisen.producer.codec.pack import CompiledPack, compile_pack
from taisen.producer.codec.positions import position_of
from taisen.producer.engine.log import SILENT
from taisen.producer.engine.moves import Kind, kind_of
from taisen.producer.engine.queries import player_to_move
from taisen.producer.engine.rng import Rng
from taisen.producer.engine.table import Table
from taisen.producer.state import ProducerState
from taisen.producer.structs import new, without_dispatch
from taisen.producer.view import View


class Depth(NamedTuple):
    """How far a level searches."""

    width: int
    """How many unfinished plans it keeps at a time."""
    plans: int
    """How many of its favourite plans are rolled out."""
    worlds: int
    tries_every_move: bool


OVERSIGHTS = {"easy": 0.6, "normal": 0.0}
"""The levels that do not search, and how often each overlooks a move."""
DEPTHS = {
    "hard": Depth(width=8, plans=4, worlds=2, tries_every_move=False),
    "master": Depth(width=12, plans=6, worlds=1_000, tries_every_move=True),
}
AMPLE_BUDGET = 0.02
"""Every move is tried only if planning took less of the budget. In few worlds, a poor move wins by luck."""
APPRAISED_WORLDS = 1_000
PLANS_PER_MOVE = 2
"""Plans that begin alike can be told apart after that move, so the search is spent on those that do not."""
ODDS_DISCOUNT = 0.45
"""Corrects the rollouts' optimism: a guessed rival holds any cards, and a real one has built a deck.

It is fitted to games between starter decks.
`python -m benchmarks.sparring calibration --pack debut` checks it.
"""

_choose_move = without_dispatch(choose_move)


class GreedyBot:
    """Makes the move whose result the network scores highest."""

    def __init__(self, pack: Pack, rng: Random, oversight: float) -> None:
        self._pack = compile_pack(pack)
        self._options = new(Options)
        self.policy = Policy(network_for(self._pack), oversight, Rng(rng.getrandbits(64)))

    def choose(self, view: View) -> str:
        return format_move(self._pack, _choose_move(_table_of(self._pack, view), *self.policy, self._options))


class SearchBot:
    """Plans the rest of its turn, and puts the best plans to the test in rollouts."""

    def __init__(self, pack: Pack, rng: Random, depth: Depth, budget: Budget) -> None:
        self._pack = compile_pack(pack)
        self._network = network_for(self._pack)
        self._rng, self._depth, self._budget = rng, depth, budget

    def choose(self, view: View) -> str:
        search = Search(_table_of(self._pack, view), self._network, self._rng, self._budget)
        plans = search.plan(self._depth.width, new(Plan))
        if plans[0].score == WON:
            return format_move(self._pack, plans[0].items[0])
        candidates = _favourites(plans, self._depth.plans)
        if self._depth.tries_every_move and search.spent() < AMPLE_BUDGET:
            _add_other_moves(search, candidates)
        candidates = [plan for plan in candidates if plan.score > -WON] or plans
        return format_move(self._pack, search.race(candidates, self._depth.worlds))


def _favourites(plans: list[Plan], count: int) -> list[Plan]:
    begun, favourites = Counter[int](), []
    for plan in plans:
        begun[plan.items[0]] += 1
        if begun[plan.items[0]] <= PLANS_PER_MOVE:
            favourites.append(plan)
    return favourites[:count]


def _add_other_moves(search: Search, plans: list[Plan]) -> None:
    """Adds the best plan after each legal move, for the threats and chances that the network does not see."""
    has_singer = player_to_move(search.table).singers.size > 0  # without one, `end` may be ruled out
    for other in search.plan_each_move():
        is_new = all(abs(other.plan.score - plan.score) > SAME_SCORE for plan in plans)
        if is_new and (has_singer or kind_of(other.move) != Kind.END):
            plans.append(other.plan)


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
    compiled = compile_pack(pack)
    search = Search(_table_of(compiled, view), network_for(compiled), rng, budget)
    candidates = search.plan_each_move()
    for _ in search.run(candidates, APPRAISED_WORLDS):
        pass
    return {format_move(compiled, one.move): round(one.mean_chance(ODDS_DISCOUNT), 5) for one in candidates}


def _table_of(pack: CompiledPack, view: View) -> Table:
    return Table(position_of(pack, view), pack.tables, SILENT)
