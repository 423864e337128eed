"""Solves a position, on several threads if it is large enough to pay for them.

The most promising move is solved first, by solving the position after it in the same way. The threads then
test all the other moves against its margin, and a move that passes is solved in turn.
"""

from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from threading import get_ident

from taisen.territory.engine.lazy import Engine
from taisen.territory.engine.search.budget import MAX_WORK
from taisen.territory.engine.search.root import WIDTHS, Pass, Search, SearchResult
from taisen.territory.rules.options import GO

MIN_SHARED_PIECES = 5
"""With fewer pieces left, a position is solved in milliseconds."""


def solve(engine: Engine, placed: Sequence[int], threads: int | None) -> Generator[SearchResult, None, None]:
    """Yields the best result after each move that has been searched to the end.

    The number of threads makes no difference to the best move. `None` is one for each core.
    """
    search = Search(engine, placed)
    threads = (threads or _cores()) if _pieces_left(search) >= MIN_SHARED_PIECES else 1
    if threads > 1:
        with _Pool(threads) as pool:
            yield from _solve_shared(search, pool)
    else:
        yield from (result for result in search.deepen(_passes(search)) if result.pass_ == search.exact_pass)


def _cores() -> int:
    from joblib import cpu_count  # type: ignore[import-untyped]

    return int(cpu_count())


def _pieces_left(search: Search) -> int:
    return search.exact_pass.horizon - len(search.placed)


def _passes(search: Search) -> list[Pass]:
    """A selective pass only orders the moves here, which pays only in a large search."""
    return search.passes(WIDTHS[:1] if _pieces_left(search) > 6 else ())


class _Pool(ThreadPoolExecutor):
    """Threads that each keep their own search of a position, and all stop when the block is left."""

    def __init__(self, threads: int) -> None:
        super().__init__(threads)
        self._searches: dict[tuple[int, tuple[int, ...]], Search] = {}
        self._stopped = False

    def test(self, search: Search, move: str, margin: int) -> Future[bool]:
        """Starts to find out whether a move beats a margin."""

        def run() -> bool:
            key = get_ident(), tuple(search.placed)
            if key not in self._searches:
                self._searches[key] = Search(search.engine, search.placed)
            return not self._stopped and self._searches[key].beats(move, margin)

        return self.submit(run)

    def __exit__(self, *error: object) -> None:
        self._stopped = True
        for search in list(self._searches.values()):
            search.counter[MAX_WORK] = 0
        self.shutdown(cancel_futures=True)


def _solve_shared(search: Search, pool: _Pool) -> Iterator[SearchResult]:
    for _ in search.deepen(_passes(search)[:-1]):
        pass
    moves, best = search.progress.moves, None
    tests: dict[str, Future[bool]] = {}
    for done, move in enumerate(moves, 1):
        if best is None or tests[move].result():
            for test in tests.values():
                test.cancel()  # the margin to beat is about to rise
            result = _solve_move(search, move, pool)
            if best is None or result.margin > best.margin:
                best = result
            for later in moves[done:]:
                if later not in tests or _is_outdated(tests[later]):
                    tests[later] = pool.test(search, later, best.margin)
        yield best._replace(progress=done / len(moves))


def _is_outdated(test: Future[bool]) -> bool:
    """Whether a test against a lower margin cannot settle its move."""
    return test.cancelled() or (test.done() and test.result())


def _solve_move(search: Search, move: str, pool: _Pool) -> SearchResult:
    exact = search.exact_pass
    if move == GO or _pieces_left(search) <= MIN_SHARED_PIECES:
        margin = search.score_move(move, exact)
        return SearchResult(search.line_after(move, exact), margin, exact, progress=1)
    after = Search(search.engine, [*search.placed, search.engine.rules.placements[move]])
    *_, answer = _solve_shared(after, pool)
    return SearchResult([move, *answer.line], search.sign * after.sign * answer.margin, exact, progress=1)
