import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from taisen.server.runtime.pacer import Pacer


def test_other_work_runs_between_paced_jobs_and_a_failure_frees_the_turn():
    async def main():
        pacer, order = Pacer(), []

        def job():
            order.append("page")
            asyncio.get_running_loop().call_soon(order.append, "move")

        with pytest.raises(ZeroDivisionError):
            await pacer.run(lambda: 1 / 0)
        await asyncio.wait_for(asyncio.gather(*(pacer.run(job) for _ in range(3))), 60)
        return order

    with ThreadPoolExecutor() as pool:  # the browser tests leave an event loop running in the main thread
        assert pool.submit(asyncio.run, main()).result() == ["page", "move"] * 3
