"""Analyses and solves positions, and measures a field's komi, all in short steps."""

from collections import OrderedDict
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from taisen.core import State, lessons
from taisen.core.adapters.study import Analysis, Study
from taisen.play.rulesets import load_game, spec_of
from taisen.server.jobs.scheduler import Job, Length, Scheduler

SHORT_STEPS = 1 / 16, *[1] * 8
"""The work of an analysis's first steps, in hints. The very first is tiny, so that values appear at once."""
STEPS = *SHORT_STEPS, *[4] * 8
"""Later steps are longer, since a search can only go on from a move that it has finished within one step."""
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
        return self.analysis["checkpoint"] is None or self.steps >= len(STEPS)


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
        work = spec_of(position.ruleset).hint_work(load_game(position.ruleset))
        _kept[position] = progress = await next_step(job, position, _kept.get(position), work)
    _kept.move_to_end(position)
    if len(_kept) > MAX_KEPT:
        _kept.popitem(last=False)
    return progress


def _newer_than(position: Position, seen: int) -> Progress | None:
    progress = _kept.get(position)
    return progress if progress and (progress.steps > seen or progress.finished) else None


async def next_step(job: Job, position: Position, earlier: Progress | None, hint_work: int) -> Progress:
    """Searches one step further than an analysis that is not finished."""
    checkpoint, steps = (earlier.analysis["checkpoint"], earlier.steps) if earlier else (None, 0)
    analysis = await job.run(position.analyse, int(STEPS[steps] * hint_work), checkpoint)
    if analysis["checkpoint"] is None and not analysis["solved"] and steps < len(SHORT_STEPS):
        # Short steps gain nothing more, but a long one may.
        analysis["checkpoint"] = checkpoint
        return Progress(analysis, len(SHORT_STEPS))
    return Progress(analysis, steps + 1)


async def solve(job: Job, position: Position, hint_work: int) -> Analysis | None:
    """Searches step by step until the position's value is proven, or gives up."""
    progress = await next_step(job, position, None, hint_work)
    while not progress.analysis["proven"]:
        if progress.finished:
            return None
        progress = await next_step(job, position, progress, hint_work)
    return progress.analysis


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
