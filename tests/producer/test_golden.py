"""Games that release 0.1.0 played, with a digest of all that it showed at every move."""

import hashlib
import json
import tomllib
from pathlib import Path

import pytest

import taisen

GOLDEN = Path(__file__).parents[1] / "data" / "golden"
FIRST_PACK = tomllib.loads((GOLDEN / "debut-0.1.0.toml").read_text(encoding="utf-8"))
GAMES = [
    json.loads(line) for line in (GOLDEN / "producer-0.1.0.jsonl").read_text(encoding="utf-8").splitlines()
]
SEATS = (0, 1, None)


def as_first_released(state):
    """What a state shows of its last move, without what later releases have added."""
    views = [state.view(seat) for seat in SEATS]
    for view in views:
        view["pick"] = view["pick"] and {key: view["pick"][key] for key in ("what", "verb", "source", "step")}
    return [
        views,
        [state.events(seat, max(0, len(state.moves) - 1)) for seat in SEATS],
        [move for move in state.legal_moves() if not (move.startswith("happen") and move.count(" ") == 2)],
        {move: str(reason) for move, reason in state.hindrances().items()},
    ]


def digest(state, moves):
    seen = [as_first_released(state)]
    for move in moves:
        state.play(move)
        seen.append(as_first_released(state))
    return hashlib.sha256(json.dumps(seen).encode()).hexdigest()[:16]


@pytest.mark.parametrize("number", range(len(GAMES)))
def test_a_released_record_replays_with_the_same_views_events_moves_and_reasons(number):
    record = {"options": {"pack": FIRST_PACK}} | GAMES[number]["record"]
    state = taisen.replay(record | {"moves": [], "outcome": None})
    assert digest(state, record["moves"]) == GAMES[number]["digest"]
    assert state.record() == record
