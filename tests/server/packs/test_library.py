"""How work on players' packs is kept from holding up anything else."""

import asyncio
import threading

import taisen
from taisen.server.library import Library
from taisen.server.settings import Settings
from tests.hosting import run_async
from tests.server.packs.support import content


def library(address):
    return Library(None, Settings(database=""), address)


def test_a_flood_of_work_on_packs_holds_up_no_match_and_lets_other_addresses_take_turns():
    release, order = threading.Event(), []

    def job(address):
        assert release.wait(60)
        order.append(address)

    async def flood():
        jobs = [asyncio.create_task(library(each).run(job, each)) for each in ["ao"] * 50 + ["beni"]]
        await asyncio.sleep(0)  # lets them all begin to wait
        await library("ao").game("producer", {"pack": "debut"})
        release.set()
        await asyncio.gather(*jobs)

    run_async(flood())
    assert order[:3] == ["ao", "beni", "ao"]


def test_a_pack_is_worded_once_and_the_event_loop_goes_on_meanwhile():
    first, same = (taisen.game("producer", pack=content(cost=777)) for _ in range(2))

    async def describe():
        wording = asyncio.create_task(library("ao").describe(first, "ja"))
        await asyncio.sleep(0)
        assert not wording.done()
        assert await wording is await library("beni").describe(same, "ja")
        assert await library("ao").describe(same, "en") == same.describe("en")

    run_async(describe())
