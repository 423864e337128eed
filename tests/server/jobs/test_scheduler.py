"""The order in which jobs get the workers."""

import asyncio
import os

import pytest

from taisen.server.errors import Unavailable
from taisen.server.jobs.scheduler import Length, Scheduler
from taisen.server.runtime.worker_pools import Workers
from tests.server.jobs.inline_job import run_async


async def connected():
    return False


async def settle():
    """Lets every task run until it has to wait."""
    for _ in range(10):
        await asyncio.sleep(0)


def order_of_steps(*jobs):
    """Queues jobs of `(name, owner, length, steps)` behind a busy worker, and lists their steps by name."""
    order = []

    async def run(scheduler, name, owner, length, steps):
        async with scheduler.job(length, connected, owner):
            for _ in range(steps):
                async with scheduler.worker(length):
                    order.append(name)
                    await settle()

    async def main():
        scheduler = Scheduler(max_workers=1)
        async with asyncio.TaskGroup() as tasks, scheduler.worker(Length.LONG):
            for job in jobs:
                tasks.create_task(run(scheduler, *job))
            await settle()
        assert scheduler.steps == 0

    run_async(main())
    return "".join(order)


def test_short_jobs_go_first_even_past_their_owners_long_one_and_long_jobs_take_turns():
    jobs = ("A", "ann", Length.LONG, 3), ("B", "bob", Length.LONG, 2), ("a", "ann", Length.SHORT, 1)
    assert order_of_steps(*jobs) == "aABABA"


@pytest.mark.parametrize("length", Length)
def test_a_player_has_one_job_of_a_length_at_a_time(length):
    jobs = [(name, "ann", length, 2) for name in "123"]
    assert order_of_steps(*jobs, ("b", "bob", length, 2)) == "1b1b2233"


def test_closing_ends_running_waiting_and_later_jobs():
    async def hold(scheduler, owner):
        async with scheduler.job(Length.LONG, connected, owner), scheduler.worker(Length.LONG):
            await asyncio.Event().wait()

    async def main():
        scheduler = Scheduler(max_workers=1)
        jobs = [asyncio.create_task(hold(scheduler, owner)) for owner in ("ann", "ann", "bob")]
        await settle()
        assert scheduler.steps == 2
        scheduler.close()
        errors = await asyncio.gather(*jobs, hold(scheduler, "eve"), return_exceptions=True)
        assert [type(error) for error in errors] == 4 * [Unavailable]
        assert scheduler.steps == 0

    run_async(main())


def test_a_step_that_waits_gets_another_worker_if_more_are_allowed():
    async def main():
        scheduler = Scheduler(max_workers=2)
        async with (
            asyncio.timeout(300),
            scheduler.job(Length.SHORT, connected, "ann") as job,
            scheduler.worker(Length.LONG),
        ):
            return await job.run(os.getpid)

    assert run_async(main()) != os.getpid()


def test_only_the_cores_that_the_process_may_use_are_counted(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 64)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1}, raising=False)
    assert Workers().bot_workers == 2
