"""Formats the results of simulations and round robins for a terminal."""

from collections.abc import Iterator

from taisen.lab import Rate, Ratings, Results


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


def rating_lines(ratings: Ratings) -> Iterator[str]:
    yield f"{ratings.games:,} games of {ratings.game}, seed {ratings.seed}."
    if not ratings.games:
        return
    counted = "two-leg matches" if ratings.legs == 2 else "games"
    yield f"Elo ratings from {counted}, with 95% intervals in brackets.\n"
    yield f"{'rating':>6} {'':16} {'won-drawn-lost':>17}  bot"
    for each in ratings.ratings:
        interval = "(anchor)" if each.bot == ratings.anchor else f"({each.low} to {each.high})"
        score = f"{each.score.wins}-{each.score.draws}-{each.score.losses}"
        yield f"{each.rating:6} {interval:16} {score:>17}  {each.bot}"
    for each in ratings.ratings:
        if each.bot != ratings.anchor and each.score.games and each.score.rate in (0, 1):
            verb, end = ("won", "lower") if each.score.rate else ("lost", "upper")
            yield f"\n{each.bot} {verb} all its {counted}, so they tell only the {end} end of its interval."


def _rate_lines(heading: str, rates: list[tuple[str, Rate]]) -> Iterator[str]:
    if played := [(name, rate) for name, rate in rates if rate.games]:
        yield f"\n{heading}"
        yield from (f"{rate!s:>26} of {rate.games:<7,} {name}" for name, rate in played)
