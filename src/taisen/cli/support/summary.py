"""Formats a simulation's results for a terminal."""

from collections.abc import Iterator

from taisen.lab import Rate, Results


def summary_lines(results: Results) -> Iterator[str]:
    yield f"{results.games:,} games of {results.game}, seed {results.seed}."
    if not results.games:
        return
    yield "Win rates count a draw as half, with 95% intervals in brackets."
    yield from _rate_lines("Two-leg matches", list(zip(results.bots, results.by_match, strict=False)))
    yield from _rate_lines("Games", list(zip(results.bots, results.by_bot, strict=True)))
    yield from _rate_lines("Seats", list(zip(("first", "second"), results.by_seat, strict=True)))
    yield from _rate_lines("Decks", list(results.by_deck.items()))
    yield "\nendings: " + ", ".join(f"{end} {n / results.games:.1%}" for end, n in results.endings.items())
    for name, figure in results.figures.items():
        if isinstance(figure, int | float):
            yield f"{name.replace('_', ' ')}: {figure:.3g}"


def _rate_lines(heading: str, rates: list[tuple[str, Rate]]) -> Iterator[str]:
    if played := [(name, rate) for name, rate in rates if rate.games]:
        yield f"\n{heading}"
        yield from (f"{rate!s:>26} of {rate.games:<7,} {name}" for name, rate in played)
