"""What visitors and programs get while a server is still compiling the games."""

import sys
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.support.accessibility import serious_faults
from tests.browser.support.matches import at_move, page_of
from tests.hosting import Server, eventually

HELD_BACK = """
import asyncio, pathlib, sys
from taisen.cli import main
from taisen.server.runtime.worker_pools import Workers

async def warm_up(self, real=Workers.warm_up):
    while pathlib.Path("compiling").exists():
        await asyncio.sleep(0.05)
    if pathlib.Path("broken").exists():
        raise RuntimeError("cannot compile")
    await real(self)

Workers.warm_up = warm_up
main()
"""


def test_pages_say_that_they_wait_and_go_on_by_themselves(visitor, tmp_path):
    with Server(tmp_path / "taisen.db", command=(sys.executable, "-c", HELD_BACK), cwd=tmp_path) as server:
        regular = server.guest()
        match = regular.create(["me", "me"])
        server.kill()
        (tmp_path / "compiling").touch()
        server.launch()

        newcomer = visitor(at=server)
        expect(newcomer.locator("#starting")).to_be_visible()
        newcomer.get_by_role("button", name="Play the computer").first.tap()
        home, table = (page_of(visitor, regular, path) for path in ("./", f"m/{match}"))
        for page in home, table:
            expect(page.get_by_role("heading", name="Getting the games ready")).to_be_visible()
        assert serious_faults(table) == []
        assert regular.health() == 503
        with ThreadPoolExecutor(1) as thread:
            state = thread.submit(server.guest().state, match)
            assert "Territory" in regular.page("rules/territory")
            assert not state.done()
            (tmp_path / "compiling").unlink()
            assert state.result()["n"] == 0
        expect(home.locator("#unfinished a")).to_have_attribute("href", f"m/{match}")
        at_move(table, 0)
        at_move(newcomer, 0)
        eventually(lambda: regular.health() == 200)

        server.kill()
        (tmp_path / "broken").touch()
        server.launch()
        assert server.process.wait(60) == 1
        assert "cannot compile" in server.forget_log()
