"""Find Territory's puzzles: `python -m tools.puzzles` writes them anew, the same on any machine."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

import msgspec

from taisen.core import State
from taisen.territory import Territory, evaluate, solve
from taisen.territory.adapters.lessons import PUZZLES, PuzzleData

EACH_LEVEL = 24
SHAPES = ("square7", "heart", "square9", "torii", "diamond", "cross", "hourglass", "islands")
"""The fields whose cells are large enough for a finger."""


class Level(NamedTuple):
    left: int
    """The pieces still to be placed, the rival's included."""
    most_keys: int
    """How many first moves may win."""


LEVELS = {1: Level(1, 8), 2: Level(2, 5), 3: Level(3, 3), 4: Level(4, 4)}


def keys(state: State[Any], moves: Iterable[str]) -> Iterator[str]:
    """Those of the moves that win against any defence."""
    for move in moves:
        after = state.copy()
        after.play(move)
        if solve(after).value * _sign(state) > 0:
            yield move


def greedy_moves(state: State[Any]) -> set[str]:
    """The moves that would take most if the rival never answered."""
    gains = {move: margin * _sign(state) for move, margin in evaluate(state).items()}
    most = max(gains.values())
    return {move for move, gain in gains.items() if gain == most}


def _sign(state: State[Any]) -> int:
    return -1 if state.to_move else 1


def _opening(game: Territory, placed: int, rng: Random) -> State[Any]:
    """A position such as two casual players reach."""
    state = game.start(seed=0)
    for _ in range(placed):
        bot = game.bot(rng.choice(["easy", "easy", "normal"]), seed=rng.getrandbits(64))
        state.play(bot.choose(state.view(state.to_move)))
    return state


def _find(number: int, field: str, rng: Random) -> tuple[int, PuzzleData]:
    """A puzzle of that level, after the number of its keys."""
    level = LEVELS[number]
    while True:
        pieces = rng.randint(2, 3) + (level.left > 1)
        state = _opening(Territory(field=field, pieces=pieces), 2 * pieces - level.left, rng)
        if solve(state).value * _sign(state) <= 0:
            continue
        if level.left > 1 and any(keys(state, greedy_moves(state))):
            continue
        found = list(islice(keys(state, state.legal_moves()), level.most_keys + 1))
        if len(found) <= level.most_keys:
            return len(found), PuzzleData(number, field, pieces, state.moves)


def main() -> None:
    positions: list[PuzzleData] = []
    for number in LEVELS:
        rng, fields = Random(number), cycle(SHAPES)
        found = [_find(number, next(fields), rng) for _ in range(EACH_LEVEL)]
        positions += [position for _, position in sorted(found, key=lambda pair: -pair[0])]
    PUZZLES.write_bytes(msgspec.json.Encoder().encode_lines(positions))


if __name__ == "__main__":
    main()
