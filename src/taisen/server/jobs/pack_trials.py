"""Lets bots try a player's pack, in a process of its own, so that no move and no hint waits for it."""

import os
import signal
import sys
from typing import Any

import anyio
import msgspec

from taisen import catalog
from taisen.core.adapters.packs import Content
from taisen.play.errors import NotNow
from taisen.server.errors import Unavailable
from taisen.server.jobs.pool import COMPILE_TIMEOUT

_one_at_a_time = anyio.Semaphore(1)
_waiting_players: set[str] = set()


async def try_out(
    player: str, game: str, content: Content, previous: dict[str, Any] | None
) -> dict[str, Any]:
    """Returns what `Packs.try_out` does. If the call is cancelled, the process is killed."""
    if player in _waiting_players:
        raise NotNow("The computer is trying one of your packs already. Wait for its report.")
    _waiting_players.add(player)
    try:
        async with _one_at_a_time:
            with anyio.move_on_after(COMPILE_TIMEOUT):
                done = await anyio.run_process(
                    [sys.executable, "-P", "-m", __name__],
                    input=msgspec.json.encode([game, content, previous]),
                    stderr=None,
                    check=False,
                )
                if done.returncode == 0:
                    return msgspec.json.decode(done.stdout, type=dict[str, Any])
    finally:
        _waiting_players.remove(player)
    raise Unavailable("The computer is busy. Try again in a moment.")


def _main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback
    game, content, previous = msgspec.json.decode(sys.stdin.buffer.read())
    spec = catalog.find(game)
    spec.game().start()  # As in the pool, the priority drops only after the compiled code has loaded.
    if hasattr(os, "nice"):
        os.nice(10)
    sys.stdout.buffer.write(msgspec.json.encode(spec.require(spec.packs).try_out(content, previous)))


if __name__ == "__main__":
    _main()
