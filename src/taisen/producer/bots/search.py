"""Information-set search: plans are played out side by side, in one sampled world after another."""

from math import sqrt
from operator import sub
from random import Random
from statistics import fmean

from taisen.core import Budget
from taisen.producer.bots.playout import Plan, Playouts
from taisen.producer.bots.values import WIN
from taisen.producer.cards.pack import Pack
from taisen.producer.engine.table import Table
from taisen.producer.engine.view import View

BREADTH = 10  # the moves that are played out
FEWEST_WORLDS = 6  # before a plan is dropped
CONFIDENCE = 1.8  # the standard errors by which a plan may trail and stay in the race
TRIFLE = 0.003  # a chance that is not worth thinking about
APPRAISED_WORLDS = 200


def plans(table: Table, ranks: dict[str, float]) -> list[Plan]:
    """What is worth playing out, the favourite first."""
    favourite, *others = sorted(ranks, key=ranks.__getitem__, reverse=True)
    early_end = "end" if any(_is_a_gift(table, move) for move in ranks if ranks[move] > 0) else None
    others = [move for move in others if ranks[move] > -WIN and move != early_end]
    if not others or ranks[favourite] == WIN:
        return [Plan(favourite)]
    found = [Plan(move) for move in (favourite, *others[: BREADTH - 1])]
    # Whatever comes first, a playout goes on to make the favourite move. Doing without is a plan of its own.
    kind, *words = favourite.split(" ")
    if kind in ("hire", "promote", "event", "set", "happen"):
        shunned = frozenset(move for move in ranks if move.split(" ")[1:2] == words[:1])
        found += [Plan(move, shunned) for move in others if move not in shunned][:1]
    return found


def _is_a_gift(table: Table, move: str) -> bool:
    """Whether it uses an ability that there is no reason to go without."""
    kind, _, singer = move.partition(" ")
    ability = table.players[table.to_move].stages[singer].card.ability if kind == "use" else None
    return ability is not None and ability.harmless


def race(field: list[Plan], playouts: Playouts, worlds: int) -> Plan:
    """The best plan. Those that fall behind are dropped, so a clear choice takes little time."""
    results: dict[Plan, list[float]] = {plan: [] for plan in field}
    leader = field[0]
    for played in range(1, worlds + 1):
        if len(results) == 1 or playouts.spent:
            break
        world = playouts.world()
        for plan, chances in results.items():
            if playouts.spent:
                return leader
            chances.append(playouts.play(plan, world))
        leader = max(results, key=lambda plan: fmean(results[plan]) + TRIFLE * (plan == field[0]))
        if played >= FEWEST_WORLDS:
            lead = results[leader]
            results = {plan: own for plan, own in results.items() if own is lead or _may_pass(own, lead)}
    return leader


def _may_pass(chances: list[float], lead: list[float]) -> bool:
    gaps = list(map(sub, chances, lead))
    mean = fmean(gaps)
    error = sqrt(sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1) / len(gaps))
    return mean + CONFIDENCE * error > TRIFLE


def appraise(pack: Pack, view: View, moves: list[str], rng: Random, budget: Budget) -> dict[str, float]:
    """Each move's mean chance over the same worlds, of which there is at least one."""
    playouts = Playouts(pack, view, rng, budget, turns=1)
    results: dict[str, list[float]] = {move: [] for move in moves}
    for _ in range(APPRAISED_WORLDS):
        world = playouts.world()
        for move, chances in results.items():
            chances.append(playouts.play(Plan(move), world))
        if playouts.spent:
            break
    return {move: fmean(chances) for move, chances in results.items()}
