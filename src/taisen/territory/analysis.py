"""Evaluates and solves positions, as Red's cells minus Blue's."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, ValuesView
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from msgspec import Meta

from taisen.core import Budget, InvalidInput, State
from taisen.core.adapters.study import Analysis
from taisen.core.errors import validate
from taisen.territory.rules.options import Rules
from taisen.territory.state import TerritoryState

if TYPE_CHECKING:
    from taisen.territory.engine.kernel import IntArray

Threads = Annotated[int, Meta(ge=1, le=256)] | None


class Solution(NamedTuple):
    value: int
    """Red's cells minus Blue's with perfect play."""
    move: str | None
    """A move that reaches it, or `None` at the end."""


class _Margins(Mapping[str, int]):
    """A read-only mapping from moves to margins. Building a dict would take nearly as long as the growth."""

    __slots__ = ("_margins", "_placements", "_rules")

    def __init__(self, rules: Rules, placements: "IntArray", margins: list[int]) -> None:
        self._rules, self._placements, self._margins = rules, placements, margins

    def __getitem__(self, move: str) -> int:
        placement = self._rules.placements[move]
        index = bisect_left(self._placements.data, placement)
        if index == len(self._margins) or self._placements.item(index) != placement:
            raise KeyError(move)
        return self._margins[index]

    def __iter__(self) -> Iterator[str]:
        return map(self._rules.moves.__getitem__, self._placements.tolist())

    def __len__(self) -> int:
        return len(self._margins)

    def __repr__(self) -> str:
        return repr(dict(self))

    def values(self) -> ValuesView[int]:
        return _Values(self)


class _Values(ValuesView[int]):
    _mapping: _Margins

    def __iter__(self) -> Iterator[int]:
        return iter(self._mapping._margins)


def evaluate(state: State[Any]) -> Mapping[str, int]:
    """Returns, for each legal placement, Red's cells minus Blue's if growth began right after it."""
    state = _require_territory(state)
    if state.to_move is None:
        return {}
    rules, placed = state.rules, state.placed
    placements, margins = state.engine.growth.score_placements(placed, rules.hands_after(placed))
    return _Margins(rules, placements, margins.tolist())


def solve(
    state: State[Any],
    progress: Callable[[float, Solution], object] | None = None,
    *,
    threads: int | None = None,
) -> Solution:
    """Returns the result of perfect play, and a move that keeps to it. Ctrl-C stops the search.

    After each move that is searched to the end, `progress` gets the share of moves done and the best of them.
    A large search uses every core, unless `threads` says otherwise.
    """
    from taisen.territory.engine.search import solver  # it loads Numba

    state, threads = _require_territory(state), validate(threads, Threads, "threads")  # type: ignore[arg-type]
    if state.to_move is None:
        red, blue = state.scores
        return Solution(red - blue, None)
    sign = state.rules.signs[len(state.placed)]
    with closing(solver.solve(state.engine, state.placed, threads)) as results:
        for result in results:
            solution = Solution(sign * result.margin, result.move)
            if progress:
                progress(result.progress, solution)
    return solution


def analyse(state: State[Any], work: int = 10_000_000, checkpoint: Any = None) -> Analysis:
    """Values every legal move and finds the best line. With enough work, the values are exact."""
    from taisen.territory.engine.search import appraisal  # it loads Numba

    state, budget = _require_territory(state), Budget.of(1, work)
    if state.to_move is None:
        red, blue = state.scores
        return Analysis(
            values={}, exact=[], value=red - blue, line=[], proven=True, solved=True, depth=0, checkpoint=None
        )
    return appraisal.analyse(state.engine, state.placed, budget, checkpoint)


def _require_territory(state: State[Any]) -> TerritoryState:
    if not isinstance(state, TerritoryState):
        raise InvalidInput("This needs a game of Territory.")
    return state
