"""Find Territory's puzzles: `python -m tools.puzzles` writes them anew, the same on any machine."""

from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from random import Random
from typing import Any, NamedTuple

import msgspec

from taisen.core import State
from taisen.territory import Territory, evaluate, random_field
from taisen.territory.adapters.lessons import PUZZLES, PuzzleData
from taisen.territory.engine.search.root import Search
from taisen.territory.state import TerritoryState

FIRST_SET, SECOND_SET = 24, {1: 280, 2: 300, 3: 300, 4: 80}
"""The puzzles of each level in each set. Links hold a puzzle's line number, so a set must never change."""
SHAPES = ("square7", "heart", "square9", "torii", "diamond", "cross", "hourglass", "islands")
"""The fields whose cells are large enough for a finger."""


class Level(NamedTuple):
    left: int
    """The pieces still to be placed, the rival's included."""
    most_keys: int
    """How many first moves may win."""


LEVELS = {1: Level(1, 8), 2: Level(2, 5), 3: Level(3, 3), 4: Level(4, 4)}


def keys(state: State[Any], moves: Iterable[str]) -> Iterator[str]:
    """Yields those of the moves that win against any defence."""
    assert isinstance(state, TerritoryState)
    search = Search(state.engine, state.placed)
    return (move for move in moves if search.score_move(move, search.exact_pass, alpha=0, beta=1) > 0)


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
        if level.left > 1 and any(keys(state, greedy_moves(state))):
            continue
        found = list(islice(keys(state, state.legal_moves()), level.most_keys + 1))
        if 1 <= len(found) <= level.most_keys:
            return len(found), PuzzleData(number, field, pieces, state.moves)


def _of_level(number: int, fields: Iterable[str], rng: Random) -> list[PuzzleData]:
    """Finds a puzzle on each field. Those with the most keys come first."""
    found = [_find(number, field, rng) for field in fields]
    return [position for _, position in sorted(found, key=lambda pair: -pair[0])]


def main() -> None:
    positions: list[PuzzleData] = []
    for number in LEVELS:
        positions += _of_level(number, islice(cycle(SHAPES), FIRST_SET), Random(number))
    for number in LEVELS:
        seeds = range(1_000 * number, 1_000 * number + SECOND_SET[number])
        positions += _of_level(number, map(random_field, seeds), Random(f"second set {number}"))
    PUZZLES.write_bytes(msgspec.json.Encoder().encode_lines(positions))


if __name__ == "__main__":
    main()
