"""Producer matches on the scenario pack, which the shared test server offers."""

import tomllib
from pathlib import Path

from tests.hosting import play

PACK_FILE = Path(__file__).parents[1] / "data" / "scenario-pack.toml"
PACK = {"pack": PACK_FILE.stem}
DECK = (3 * list(tomllib.loads(PACK_FILE.read_text(encoding="utf-8"))["cards"]))[:50]


def open_window(sockets):
    """Set happenings and end turns until a player is asked to answer. Returns that player's socket."""
    while "pass" not in (mover := next(socket for socket in sockets if socket.state["legal"])).state["legal"]:
        legal = mover.state["legal"]
        play(sockets, next((move for move in legal if move.startswith(("set", "discard"))), "end"))
    return mover
