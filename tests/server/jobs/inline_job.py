"""Runs a job's steps in the test's own process, where they can be counted."""

import asyncio
from concurrent.futures import ThreadPoolExecutor


def run_async(coroutine):
    """Runs it in a thread, since Playwright keeps an event loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


class InlineJob:
    def __init__(self):
        self.steps = []

    async def run(self, step, *args):
        self.steps.append((step, *args))
        return step(*args)

    def finish(self, function, *args):
        """Returns the result of a job function that is given this job."""
        return run_async(function(self, *args))
