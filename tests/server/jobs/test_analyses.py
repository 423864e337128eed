"""How much the study board's analysis may think, and that visitors share it."""

from collections import OrderedDict
from contextlib import asynccontextmanager

import pytest

import taisen
from taisen.core.lessons import position
from taisen.play.rulesets import encode_ruleset
from taisen.server.jobs import analyses
from taisen.server.jobs.scheduler import Length
from taisen.territory import solve
from tests.server.jobs.inline_job import InlineJob, run_async

RULESET = encode_ruleset(taisen.game("territory"))


class InlineScheduler:
    def __init__(self):
        self.lengths = []

    @asynccontextmanager
    async def job(self, length, *_):
        self.lengths.append(length)
        yield InlineJob()

    def deepen(self, moves, seen):
        return run_async(analyses.deepen(self, analyses.Position(RULESET, moves), seen, None, "somebody"))


@pytest.fixture
def scheduler(monkeypatch):
    monkeypatch.setattr(analyses, "_kept", OrderedDict())
    return InlineScheduler()


def test_only_the_first_step_goes_before_others_and_a_position_gets_no_more_than_its_steps(
    scheduler, monkeypatch
):
    monkeypatch.setattr(analyses, "STEPS", analyses.STEPS[:2])
    progress = [scheduler.deepen(("R@f6",), seen) for seen in (0, 1, 2, 99)]
    assert [(each.steps, each.finished) for each in progress] == [(1, False), *3 * [(2, True)]]
    assert scheduler.lengths == [Length.SHORT, Length.LONG]
    assert progress[1].analysis["depth"] > progress[0].analysis["depth"]


def test_long_steps_prove_a_position_in_which_one_move_is_too_much_for_a_short_one(monkeypatch):
    game, moves = taisen.game("territory", field="square7", pieces=4, lead="swap"), ("R@d3", "R@d5")
    request = analyses.solve, analyses.Position(encode_ruleset(game), moves), 300_000
    assert InlineJob().finish(*request)["value"] == solve(position(game, moves)).value

    monkeypatch.setattr(analyses, "STEPS", [1] * int(sum(analyses.STEPS)))
    assert InlineJob().finish(*request) is None


def test_a_second_visitor_gets_what_is_kept_until_other_positions_push_it_out(scheduler, monkeypatch):
    monkeypatch.setattr(analyses, "MAX_KEPT", 1)
    first = scheduler.deepen(("R@f6",), 0)
    assert scheduler.deepen(("R@f6",), 0) is first
    scheduler.deepen(("R@a1",), 0)
    assert scheduler.deepen(("R@f6",), 0) is not first
