"""Analyses and solves positions, and measures a field's komi, all in short steps."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from taisen.core import State, lessons
from taisen.core.adapters.study import Analysis, Study
from taisen.play.rulesets import load_game, spec_of
from taisen.server.jobs.scheduler import Job, Length, Scheduler

MAX_STEPS = 40
FIRST_STEP_DIVISOR = 16
"""The first step gets this share of a hint's work, so that values appear at once. The others get it all."""
MAX_KEPT = 200


class Position(NamedTuple):
    ruleset: str
    moves: tuple[str, ...]

    def state(self) -> State[Any]:
        return lessons.position(load_game(self.ruleset), self.moves)

    def analyse(self, work: int, checkpoint: Any) -> Analysis:
        """Searches one step further, in a worker."""
        return _study(self.ruleset).analyse(self.state(), work, checkpoint)


class Progress(NamedTuple):
    analysis: Analysis
    steps: int

    @property
    def finished(self) -> bool:
        return self.analysis["checkpoint"] is None or self.steps >= MAX_STEPS


_kept: OrderedDict[Position, Progress] = OrderedDict()
"""The positions that were deepened last. All visitors share them, so a popular one is searched once."""


async def deepen(
    scheduler: Scheduler, position: Position, seen: int, abandoned: Callable[[], Awaitable[bool]], player: str
) -> Progress:
    """Returns an analysis of more than `seen` steps if one is kept, and otherwise searches one step more."""
    if progress := _newer_than(position, seen):
        return progress
    length = Length.LONG if position in _kept else Length.SHORT
    # The position owns the job too, so that all who watch it wait for the same step.
    async with scheduler.job(length, abandoned, player, repr(position)) as job:
        if progress := _newer_than(position, seen):
            return progress
        previous, steps = _kept.get(position) or (None, 0)
        checkpoint = previous and previous["checkpoint"]
        work = spec_of(position.ruleset).hint_work(load_game(position.ruleset))
        analysis = await job.run(position.analyse, work if steps else work // FIRST_STEP_DIVISOR, checkpoint)
        _kept[position] = progress = Progress(analysis, steps + 1)
    _kept.move_to_end(position)
    if len(_kept) > MAX_KEPT:
        _kept.popitem(last=False)
    return progress


def _newer_than(position: Position, seen: int) -> Progress | None:
    progress = _kept.get(position)
    return progress if progress and (progress.steps > seen or progress.finished) else None


async def solve(job: Job, position: Position, work: int) -> Analysis | None:
    """Searches in steps of that much work until the position's value is proven, or gives up."""
    checkpoint = None
    for _ in range(MAX_STEPS):
        analysis = await job.run(position.analyse, work, checkpoint)
        if analysis["proven"]:
            return analysis
        if (checkpoint := analysis["checkpoint"]) is None:
            break
    return None


async def measure_komi(job: Job, ruleset: str) -> int:
    """Plays the games from which a komi is measured, one in each step."""
    study = _study(ruleset)
    margins = [await job.run(_sample_margin, ruleset, seed) for seed in range(study.komi_samples)]
    return study.fairest_komi(margins)


def _sample_margin(ruleset: str, seed: int) -> int:
    return _study(ruleset).sample_margin(load_game(ruleset), seed)


def _study(ruleset: str) -> Study[Any]:
    spec = spec_of(ruleset)
    return spec.require(spec.study)
